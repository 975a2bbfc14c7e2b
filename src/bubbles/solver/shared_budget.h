/* Several searches that share one effort or one timer. */
#ifndef DEW_SHARED_BUDGET_H
#define DEW_SHARED_BUDGET_H

#include "base/base.h"

#include <dewdrop/solve.h>

typedef struct {
    dew_solve_options whole;
    int64_t nodes;
    double time_spent;        /* as a share of the whole */
    double part_start, share; /* of the search that is running */
    int64_t best_score;       /* to tell the timer */
} dew_budget;

dew_status dew_budget_begin(dew_budget *budget, const dew_solve_options *options, dew_error *error);
/* The options for a search that gets that share of what is left. Add its nodes to the budget after
 * it. */
dew_solve_options dew_budget_part(dew_budget *budget, double share);

#endif
