/* The botanist's ways of searching: one walk a step at a time, or many at once. */
#ifndef DEWDROP_WALK_H
#define DEWDROP_WALK_H

#include <dewdrop/forest.h>

typedef enum {
    DEW_BACKTRACK,
    DEW_FORGETFUL,
    DEW_WALL,
    DEW_FRONTIER,
    DEW_SHORTEST,
    DEW_SCENT
} dew_walker;

/* Borrowed for good. NULL past the last walker. */
DEW_API const char *dew_walker_name(dew_walker walker);

typedef struct dew_walk dew_walk;

/* The forest must outlive the walk, unchanged. */
DEW_API dew_status dew_walk_create(const dew_forest *forest, dew_walker walker, uint64_t seed,
                                   dew_walk **walk, dew_error *error);
DEW_API void dew_walk_free(dew_walk *walk);

/* Takes one step. False, and no step, once he has found a flower or fainted. */
DEW_API bool dew_walk_step(dew_walk *walk);

DEW_API dew_cell dew_walk_position(const dew_walk *walk);
DEW_API int32_t dew_walk_steps(const dew_walk *walk);
DEW_API bool dew_walk_has_found(const dew_walk *walk);
/* He has found a flower, or has no water or no step left. */
DEW_API bool dew_walk_is_over(const dew_walk *walk);

enum { DEW_MAX_RUNS = 100000000 };

typedef struct {
    uint64_t seed;
    dew_walker walker;
    int32_t runs;
    int32_t threads;       /* the result is the same for any number */
    dew_progress progress; /* or NULL */
    void *context;
} dew_trial_options;
#define DEW_TRIAL_OPTIONS_INIT                                                                     \
    { 0, DEW_BACKTRACK, 1000, 1, NULL, NULL }

/* The results of many walks. */
typedef struct dew_trial dew_trial;

DEW_API dew_status dew_trial_run(const dew_forest *forest, const dew_trial_options *options,
                                 dew_trial **trial, dew_error *error);
DEW_API void dew_trial_free(dew_trial *trial);

DEW_API int32_t dew_trial_successes(const dew_trial *trial);
/* Wilson's 95% interval for the rate of success. */
DEW_API void dew_trial_interval(const dew_trial *trial, double *low, double *high);
/* The fewest steps within which that percentage of the successes came: 50 gives the median.
 * -1 where there were none. */
DEW_API int32_t dew_trial_steps(const dew_trial *trial, int32_t percentile);

#endif
