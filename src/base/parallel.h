#ifndef DEW_PARALLEL_H
#define DEW_PARALLEL_H

#include "base/base.h"

/* Calls job(context, 0) on this thread and job(context, 1 ... threads - 1) on others, and waits.
 * A job whose thread cannot start is left out, so the jobs must draw on one pool of work.
 * Returns how many ran. */
int32_t dew_run_in_parallel(int32_t threads, void (*job)(void *context, int32_t index),
                            void *context);

/* Lets a job that has run out of work wait a millisecond for the others. */
void dew_pause(void);

#endif
