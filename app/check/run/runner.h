/* Runs a process within limits, and clears up after it.
 *
 * Time is processor time, so that a busy machine changes no mark. A far longer limit on the clock
 * stands behind it, for a program that sleeps or blocks. */
#ifndef RUNNER_H
#define RUNNER_H

#include "check/run/support/protocol.h"
#include "system/system.h"

#include <sys/types.h>

enum { MOST_MEGABYTES = 512, MOST_OUTPUT_MEGABYTES = 4, MOST_ARGUMENTS = 64 };

typedef struct {
    const char *arguments[MOST_ARGUMENTS];       /* NULL after the last */
    const char *variables[4];                    /* NAME=VALUE, likewise */
    const char *folder;                          /* to run in */
    const char *writable;                        /* the one folder that it may change */
    const char *readable[3];                     /* what else it needs; NULL after the last */
    enum { ALL_OF_OURS, TOOLS, LIBRARIES } sees; /* of the rest of the system */
    const char *typed;                           /* its standard input, or NULL */
    double seconds;
    int32_t most_file_megabytes;
} launch;

typedef enum {
    NOT_RUN,
    EXITED,
    CRASHED,
    TIMED_OUT,
    BLOCKED, /* The limit on the clock ended it. */
    STUCK,   /* It threw the dice far more often than a walk needs. */
    USED_TOO_MUCH_MEMORY,
    USED_TOO_MUCH_DISK,
    PRINTED_TOO_MUCH,
    NEVER_STARTED
} ending;

typedef struct {
    ending ending;
    int32_t code; /* the exit status, or the signal */
    double seconds;
    char *output, *errors; /* with a space for each NUL, as a console shows it */
    bool has_read_keys;
    library_use use; /* of a program with our shim */
} run_result;

run_result run_process(const launch *l);
bool has_succeeded(const run_result *run);
void clear_run(run_result *run);

/* ---- The parts of run_process, for the fork server ---- */

enum { STANDARD_STREAMS = 3 };

/* Standard input, output and error are files without names. */
void open_streams(int streams[STANDARD_STREAMS]);
void reset_streams(const int streams[STANDARD_STREAMS], const char *typed);
void collect_streams(const int streams[STANDARD_STREAMS], const launch *l, run_result *run);
/* The descriptors become its 0, 1, 2 and so on. It leads a session of its own. */
pid_t start_process(const launch *l, const int descriptors[], int32_t count);
/* NOT_RUN, or the limit that its processes have passed since `start`. */
ending check_limits(const launch *l, pid_t leader, double start);
run_result read_status(int status);

#endif
