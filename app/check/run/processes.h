/* All the processes that a program started, found through Linux's /proc. Elsewhere, only its
 * process group is known. `leader` is our child, and leads a session of its own. */
#ifndef PROCESSES_H
#define PROCESSES_H

#include <stdint.h>
#include <sys/types.h>

/* From now on, a process that outlives its parent becomes our child. */
void adopt_orphans(void);
/* The session of `leader` is not counted or killed with any other, until it is itself killed. That
 * lets a fork server wait while other programs run. */
void set_apart(pid_t leader);

typedef struct {
    int64_t bytes; /* resident: a limit on address space would stop Java, Go and the sanitizers */
    int32_t processes;
    double seconds; /* of processor time */
} usage;

usage measure_offspring(pid_t leader);
void kill_offspring(pid_t leader);

/* How many processes and threads the whole system has, or 0 where that is not known. */
int64_t count_tasks(void);

#endif
