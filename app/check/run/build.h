/* Builds a student's sources, trying again where another dialect or more of their files help. */
#ifndef BUILD_H
#define BUILD_H

#include "check/run/compiler_messages.h"
#include "check/run/dialect.h"
#include "check/run/tools.h"

enum { MOST_UNITS = 16 };

typedef struct {
    const char *name; /* as the compiler and addr2line call it */
    const char *text;
} source_unit;

/* The transcript's pool owns all its texts. */
typedef struct {
    transcript *t;
    workplace place;
    source_unit units[MOST_UNITS]; /* the main source first */
    int32_t unit_count;
    dialect dialect;
    const char *preprocessed;
    const char *executable; /* NULL where it does not build */
} build;

/* Fills in all that the transcript says of the source. `sources` must outlive the build. */
build build_program(transcript *t, const compiler *cc, const source_files *sources);
/* Another executable, with garbage in its unset variables; or NULL. */
const char *build_with_garbage(const build *b, bool is_sanitized);
/* NULL if the compiler sees none. */
const compiler_message *warn_of_unset_variable(const build *b);

#endif
