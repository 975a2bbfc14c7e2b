/* Decides which beam to run next. At first they start afresh, and each founds a lineage. Later
 * ones search again from some way into a lineage's best game, among ever fewer of the best. */
#ifndef DEW_PLAN_H
#define DEW_PLAN_H

#include "bubbles/solver/beam.h"
#include <dewdrop/random.h>

enum { DEW_LINEAGES = 32 };

typedef struct {
    dew_line line;
    dew_saving saving;
    dew_edge edge; /* of its best beam */
    int64_t name;
} dew_lineage;

typedef struct {
    const dew_kernel *kernel;
    const dew_puzzle *puzzle;
    dew_position *start, *scratch;
    dew_random random;
    int32_t most_width;
    dew_lineage lineages[DEW_LINEAGES + 1]; /* the best first */
    int32_t lineage_count;
    int32_t best_saving[DEW_SOLVER_MAX_COLOURS]; /* the best score with each as the saved colour */
    double unit_cost;                            /* nodes for each unit of a fresh beam's width */
    int32_t cells_exhausted; /* the most at which a later beam saw every ending */
    int64_t job_count, nodes;
    bool is_proved;
} dew_plan;

typedef struct {
    dew_beam_task task;
    dew_beam_result result;
    int64_t lineage; /* its name */
    int32_t cells;   /* after the opening, for a later beam */
    double cost;     /* the nodes that it should take */
} dew_job;

/* Plays one quick game, so that there is always a best. The moves `to_beat`, if any, start another.
 * False without memory; end the plan in either case. */
bool dew_plan_begin(dew_plan *plan, const dew_kernel *kernel, const dew_puzzle *puzzle,
                    uint64_t seed, int32_t most_width, const dew_line *to_beat);
void dew_plan_end(dew_plan *plan);

/* `budget` is the nodes that one thread has in the whole search, and `done` the share spent. */
void dew_plan_job(dew_plan *plan, double budget, double done, dew_job *job);
void dew_plan_learn(dew_plan *plan, const dew_job *job);

#endif
