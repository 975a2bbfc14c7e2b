#include "bubbles/solver/series.h"

dew_status dew_series_begin(dew_series *series, const dew_solve_options *options,
                            dew_error *error) {
    *series = (dew_series){.whole = DEW_SOLVE_OPTIONS_INIT, .best_score = INT64_MIN};
    DEW_TRY(dew_take_options(&series->whole, options, error));
    if (series->whole.effort < 0 || (series->whole.effort == 0 && !series->whole.timer))
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "expected an effort above 0, or a timer");
    if (series->whole.threads < 1)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "expected at least 1 thread");
    if (series->whole.megabytes < DEW_LEAST_MEGABYTES)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "expected at least %d MB of memory",
                        DEW_LEAST_MEGABYTES);
    return DEW_OK;
}

static double time_part(void *context, int64_t best_score) {
    dew_series *const series = context;
    series->best_score = DEW_MAX(series->best_score, best_score);
    series->time_spent = series->whole.timer(series->whole.context, series->best_score);
    if (!(series->time_spent < 1) || !(series->part_start < 1)) return 1;
    return (series->time_spent - series->part_start) / ((1 - series->part_start) * series->share);
}

dew_solve_options dew_series_part(dew_series *series, double share) {
    dew_solve_options part = series->whole;
    series->part_start = series->time_spent;
    series->share = share;
    if (part.effort > 0)
        part.effort =
            DEW_MAX(1, (int64_t)(((double)part.effort - (double)series->nodes / 1000) * share));
    part.timer = part.timer ? time_part : NULL;
    part.context = series;
    part.improves = false;
    return part;
}
