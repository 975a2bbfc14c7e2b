/* What the commands that run the solver share. */
#ifndef SEARCHING_H
#define SEARCHING_H

#include "cli/options.h"
#include "cli/progress.h"

#define SEARCH_OPTIONS                                                                             \
    {"effort", "N", "instead, about N thousand positions: the same result anywhere", 0},           \
        THREADS_OPTION, {"memory", "MB", "the most memory to use (default: 1024)", 0}, SEED_OPTION

typedef struct {
    double start, seconds; /* 0 seconds: no limit */
    progress_line progress;
    char label[48];
} stopwatch;

/* From those and --time. Its timer reads the watch, and shows the progress. */
dew_solve_options solve_options(const cli_call *call, double usual_seconds, stopwatch *watch);
void start_stopwatch(stopwatch *watch);

#endif
