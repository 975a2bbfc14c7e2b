/* Runs a process within limits, and clears up after it.
 *
 * Time is processor time, so that a busy machine changes no mark. A far longer limit on the clock
 * stands behind it, for a program that sleeps or blocks. */
#ifndef RUNNER_H
#define RUNNER_H

#include "check/run/ending.h"
#include "check/run/launch.h"

#include <sys/types.h>

typedef struct {
    ending ending;
    int32_t code;          /* the exit status, or the signal */
    char *output, *errors; /* with a space for each NUL, as a console shows it */
    bool has_read_keys;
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
/* Both ends are closed on exec. */
void open_pipe(int ends[2]);
/* The descriptors become its 0, 1, 2 and so on. It leads a session of its own. */
pid_t start_process(const launch *l, const int descriptors[], int32_t count);
/* Waits until `descriptor` can be read or the leader has ended, and then gives NOT_ENDED. Or else
 * gives the limit that its processes have passed. */
ending await_process(const launch *l, pid_t leader, int descriptor);
run_result read_status(int status);

#endif
