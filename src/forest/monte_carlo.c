/* Many walks. Each run has its own seed and its own slot, so threads cannot change the result. */
#include "base/parallel.h"
#include "forest/walk.h"
#include <dewdrop/random.h>

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { STEPS_BETWEEN_REPORTS = 1 << 18 };

struct dew_trial {
    int32_t runs, successes;
    int32_t steps[]; /* of each run, or -1; once all have run, of the successes alone */
};

typedef struct {
    const dew_trial_options *options;
    dew_trial *trial;
    dew_walk *walks[DEW_MAX_THREADS];
    int32_t batch;
    atomic_int_least32_t taken, finished;
    atomic_bool is_cancelled;
} trial_work;

static bool may_go_on(trial_work *work, int32_t thread) {
    const dew_trial_options *const options = work->options;
    if (thread == 0 && options->progress &&
        !options->progress(options->context, (double)work->finished / options->runs)) {
        work->is_cancelled = true;
    }
    return !work->is_cancelled;
}

static void run_walks(void *context, int32_t thread) {
    trial_work *const work = context;
    dew_walk *const walk = work->walks[thread];
    const int32_t runs = work->options->runs;
    int32_t first;
    while (may_go_on(work, thread) &&
           (first = atomic_fetch_add(&work->taken, work->batch)) < runs) {
        const int32_t end = DEW_MIN(first + work->batch, runs);
        for (int32_t run = first; run < end; run++) {
            dew_walk_restart(walk, dew_mix(dew_mix(work->options->seed) + (uint64_t)run));
            while (dew_walk_on(walk, STEPS_BETWEEN_REPORTS)) {
                if (!may_go_on(work, thread)) return;
            }
            work->trial->steps[run] = dew_walk_has_found(walk) ? dew_walk_steps(walk) : -1;
        }
        work->finished += end - first;
    }
    while (thread == 0 && work->finished < runs && may_go_on(work, thread)) dew_pause();
}

static dew_status run_all(const dew_forest *forest, const dew_trial_options *options,
                          dew_trial *trial, dew_error *error) {
    const int32_t threads = DEW_MIN(DEW_MIN(options->threads, options->runs), DEW_MAX_THREADS);
    trial_work work = {.options = options, .trial = trial};
    dew_status status = DEW_OK;
    for (int32_t i = 0; i < threads && status == DEW_OK; i++) {
        status = dew_walk_create(forest, options->walker, 0, &work.walks[i], error);
    }
    if (status == DEW_OK) {
        work.batch =
            1 + DEW_MIN(STEPS_BETWEEN_REPORTS / (forest->water + 1), options->runs / threads / 8);
        dew_run_in_parallel(threads, run_walks, &work);
        if (work.is_cancelled) status = DEW_FAIL(error, DEW_CANCELLED, "cancelled");
    }
    for (int32_t i = 0; i < threads; i++) dew_walk_free(work.walks[i]);
    return status;
}

dew_status dew_trial_run(const dew_forest *forest, const dew_trial_options *options,
                         dew_trial **trial, dew_error *error) {
    dew_trial_options chosen = DEW_TRIAL_OPTIONS_INIT;
    *trial = NULL;
    if (options) chosen = *options;
    if (chosen.runs < 1 || chosen.runs > DEW_MAX_RUNS || chosen.threads < 1) {
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "expected 1 to %d runs, on 1 thread or more",
                        DEW_MAX_RUNS);
    }
    dew_trial *const made = calloc(1, sizeof *made + (size_t)chosen.runs * sizeof *made->steps);
    if (!made) return DEW_OUT_OF_MEMORY(error);
    const dew_status status = run_all(forest, &chosen, made, error);
    if (status != DEW_OK) {
        free(made);
        return status;
    }
    made->runs = chosen.runs;
    for (int32_t run = 0; run < made->runs; run++) {
        if (made->steps[run] >= 0) made->steps[made->successes++] = made->steps[run];
    }
    *trial = made;
    return DEW_OK;
}

void dew_trial_free(dew_trial *trial) {
    free(trial);
}

int32_t dew_trial_successes(const dew_trial *trial) {
    return trial->successes;
}

void dew_trial_interval(const dew_trial *trial, double *low, double *high) {
    const double z = 1.959963984540054;
    const double runs = trial->runs;
    const double centre = trial->successes + z * z / 2;
    const double margin = z * sqrt(trial->successes * (runs - trial->successes) / runs + z * z / 4);
    *low = trial->successes == 0 ? 0 : (centre - margin) / (runs + z * z);
    *high = trial->successes == trial->runs ? 1 : (centre + margin) / (runs + z * z);
}

/* Bisecting on the value beats sorting, and needs no more memory. */
int32_t dew_trial_steps(const dew_trial *trial, int32_t percentile) {
    if (trial->successes == 0) return -1;
    const int64_t wanted = DEW_MAX(((int64_t)trial->successes * percentile + 99) / 100, 1);
    int32_t low = 0;
    int32_t high = 0;
    for (int32_t i = 0; i < trial->successes; i++) high = DEW_MAX(high, trial->steps[i]);
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        int32_t within = 0;
        for (int32_t i = 0; i < trial->successes; i++) within += trial->steps[i] <= middle;
        if (within >= wanted) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
