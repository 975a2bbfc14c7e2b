/* Runs someone's program within limits, and clears up after it. */
#ifndef RUNNER_H
#define RUNNER_H

#include "system/system.h"

enum { MOST_MEGABYTES = 512, MOST_OUTPUT_MEGABYTES = 4, MOST_ARGUMENTS = 24 };

typedef struct {
    const char *arguments[MOST_ARGUMENTS]; /* NULL after the last */
    const char *variables[4];              /* NAME=VALUE, likewise */
    const char *folder;                    /* to run in */
    const char *writable;                  /* the one folder that it may change */
    const char *typed;                     /* its standard input, or NULL */
    double seconds;
    int32_t most_file_megabytes;
} launch;

typedef struct {
    enum {
        EXITED,
        CRASHED,
        TIMED_OUT,
        USED_TOO_MUCH_MEMORY,
        PRINTED_TOO_MUCH,
        NEVER_STARTED
    } ending;
    int32_t code; /* the exit status, or the signal */
    double seconds;
    char *output, *errors; /* without any NULs */
} run_result;

/* From now on, runs are confined by bubblewrap. Returns false where that does not work. */
bool confine_runs(void);
run_result run_program(const launch *l);
void clear_run(run_result *run);

#endif
