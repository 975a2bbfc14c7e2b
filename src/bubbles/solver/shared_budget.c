#include "bubbles/solver/shared_budget.h"

dew_status dew_budget_begin(dew_budget *budget, const dew_solve_options *options,
                            dew_error *error) {
    *budget = (dew_budget){.whole = DEW_SOLVE_OPTIONS_INIT, .best_score = INT64_MIN};
    if (options) budget->whole = *options;
    if (budget->whole.effort < 0 || (budget->whole.effort == 0 && !budget->whole.timer))
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "expected an effort above 0, or a timer");
    if (budget->whole.threads < 1)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "expected at least 1 thread");
    if (budget->whole.megabytes < DEW_LEAST_MEGABYTES)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "expected at least %d MB of memory",
                        DEW_LEAST_MEGABYTES);
    return DEW_OK;
}

static double time_part(void *context, int64_t best_score) {
    dew_budget *const budget = context;
    budget->best_score = DEW_MAX(budget->best_score, best_score);
    budget->time_spent = budget->whole.timer(budget->whole.context, budget->best_score);
    if (!(budget->time_spent < 1) || !(budget->part_start < 1)) return 1;
    return (budget->time_spent - budget->part_start) / ((1 - budget->part_start) * budget->share);
}

dew_solve_options dew_budget_part(dew_budget *budget, double share) {
    dew_solve_options part = budget->whole;
    budget->part_start = budget->time_spent;
    budget->share = share;
    if (part.effort > 0)
        part.effort =
            DEW_MAX(1, (int64_t)(((double)part.effort - (double)budget->nodes / 1000) * share));
    part.timer = part.timer ? time_part : NULL;
    part.context = budget;
    part.improves = false;
    return part;
}
