#include "cli/searching.h"

#include "system/system.h"

#include <inttypes.h>

static double read_stopwatch(void *context, int64_t best_score) {
    stopwatch *const watch = context;
    const double spent = watch->seconds > 0 ? (seconds_now() - watch->start) / watch->seconds : -1;
    snprintf(watch->label, sizeof watch->label, "best so far: %" PRId64, best_score);
    return show_progress(&watch->progress, MIN(spent, 1)) ? MAX(spent, 0) : 1;
}

dew_solve_options solve_options(const cli_call *call, double usual_seconds, stopwatch *watch) {
    forbid_together(call, "time", "effort");
    *watch = (stopwatch){.seconds = has_option(call, "effort")
                                        ? 0
                                        : decimal_option(call, "time", 0.001, 1e7, usual_seconds)};
    dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
    options.effort = number_option(call, "effort", 1, INT64_C(1000000000000), 0);
    options.threads = threads_option(call);
    options.megabytes =
        (int32_t)number_option(call, "memory", DEW_LEAST_MEGABYTES, INT32_MAX, options.megabytes);
    options.seed = seed_option(call);
    options.timer = read_stopwatch;
    options.context = watch;
    return options;
}

void start_stopwatch(stopwatch *watch) {
    watch->start = seconds_now();
    watch->progress = begin_progress(watch->label, 0.2);
}
