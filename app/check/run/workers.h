/* Does many jobs side by side, each in a process of its own. A process rather than a thread can
 * tell the programs that it started from those of the others, and needs to free nothing. */
#ifndef WORKERS_H
#define WORKERS_H

#include "system/system.h"

typedef struct {
    void (*work)(const void *context, int32_t index);
    const void *context;
    int32_t count;
} job_list;

/* A job's temporary folders go when it ends. One that fails or crashes costs no other: the caller
 * sees that its result is missing. If we are told to stop, this stops them all and gives up. */
void run_workers(const job_list *jobs, int32_t most_at_once, dew_progress progress,
                 void *progress_context);

#endif
