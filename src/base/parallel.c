#define _XOPEN_SOURCE 700
#include "base/parallel.h"

#ifdef DEW_HAS_THREADS

#include <pthread.h>
#include <time.h>

typedef struct {
    pthread_t thread;
    void (*job)(void *context, int32_t index);
    void *context;
    int32_t index;
} helper;

static void *run_helper(void *argument) {
    const helper *const self = argument;
    self->job(self->context, self->index);
    return NULL;
}

int32_t dew_run_in_parallel(int32_t threads, void (*job)(void *context, int32_t index),
                            void *context) {
    helper helpers[DEW_MAX_THREADS];
    int32_t count = 1;
    for (; count < DEW_MIN(threads, DEW_MAX_THREADS); count++) {
        helpers[count] = (helper){.job = job, .context = context, .index = count};
        if (pthread_create(&helpers[count].thread, NULL, run_helper, &helpers[count]) != 0) break;
    }
    job(context, 0);
    for (int32_t i = 1; i < count; i++) pthread_join(helpers[i].thread, NULL);
    return count;
}

void dew_pause(void) {
    nanosleep(&(struct timespec){0, 1000000}, NULL);
}

#else

int32_t dew_run_in_parallel(int32_t threads, void (*job)(void *context, int32_t index),
                            void *context) {
    (void)threads;
    job(context, 0);
    return 1;
}

void dew_pause(void) {
}

#endif
