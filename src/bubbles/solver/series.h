/* Several searches that share one effort or one timer. */
#ifndef DEW_SERIES_H
#define DEW_SERIES_H

#include "base/base.h"

#include <dewdrop/solve.h>

typedef struct {
    dew_solve_options whole;
    int64_t nodes;
    double time_spent;        /* as a share of the whole */
    double part_start, share; /* of the search that is running */
    int64_t best_score;       /* to tell the timer */
} dew_series;

dew_status dew_series_begin(dew_series *series, const dew_solve_options *options, dew_error *error);
/* The options for a search that gets that share of what is left. Add its nodes to the series after
 * it. */
dew_solve_options dew_series_part(dew_series *series, double share);

#endif
