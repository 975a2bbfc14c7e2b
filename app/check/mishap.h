/* What went wrong in a run, whatever it printed: a crash, a hang, or a stray use of memory. */
#ifndef MISHAP_H
#define MISHAP_H

#include "check/exercise.h"
#include "check/runner.h"

enum { MEMORY, CRASH, HANG, OUT_OF_MEMORY, STOPS, MISHAP_KINDS };
extern const slip MISHAPS[MISHAP_KINDS];

typedef struct {
    const slip *kind; /* NULL where nothing did */
    char text[256];
    int32_t line;  /* of the source, or 0 */
    bool is_fatal; /* there is no answer to judge */
} mishap;

/* `source_name` is NULL for an executable. */
mishap find_mishap(const run_result *run, const char *source_name);

#endif
