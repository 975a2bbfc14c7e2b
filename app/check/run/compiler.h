/* Builds a student's sources with $CC: in one lenient dialect, whichever compiler that is, under
 * the sanitizers where it has them, and with our shim. */
#ifndef COMPILER_H
#define COMPILER_H

#include "check/run/program.h"

typedef struct {
    char *support_folder;
    bool is_clang;
    int32_t version;
    bool has_sanitizers;
    bool can_fill_variables;
} compiler;

typedef struct {
    const char *folder;      /* that has them all, and is all that the compiler sees */
    const char *main_source; /* its path */
    char *const *others;     /* without a main, to be linked in if it cannot do without them */
    int32_t other_count;
} source_files;

typedef struct {
    const compiler *cc;
    source_files sources;
    char *folder;
    char **units; /* copies of the sources that are compiled */
    int32_t unit_count;
    char *executable; /* with ZEROS; NULL where it does not compile */
    char *messages;
} build;

/* Finds what $CC can do, or fails. */
compiler find_compiler(void);
build build_program(const compiler *cc, const source_files *sources);

/* These four return texts that are the caller's, or NULL where they cannot. */
char *rebuild_with_garbage(const build *b);
char *preprocess(const build *b);
/* The warnings of an optimised build, which follows the flow of values. */
char *analyse(const build *b);
/* FILE:LINE for each address in the executable, a line each. */
char *locate_addresses(const build *b, const uint64_t addresses[], int32_t count);

/* What the compiler and the sanitizers call the main source. The text is the caller's. */
char *name_in_messages(const char *path);

#endif
