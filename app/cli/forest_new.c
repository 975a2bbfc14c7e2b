#include "cli/forest.h"
#include "system/atomic_file.h"

#include <string.h>

static const char *style_name_at(int32_t index) {
    static const char *const NAMES[] = {
        [DEW_MAZE] = "maze", [DEW_BRAID] = "braid", [DEW_WOODS] = "woods"};
    return index < COUNT(NAMES) ? NAMES[index] : NULL;
}

static int new_forest(const cli_call *call) {
    dew_plant_options options = DEW_PLANT_OPTIONS_INIT;
    dew_cell size = {options.rows, options.cols};
    pair_option(call, "size", 1, DEW_MAX_SIDE, &size);
    options.rows = size.row;
    options.cols = size.col;
    options.style = (dew_forest_style)choice_option(call, "style", style_name_at);
    options.seed = seed_option(call);
    const int32_t level = (int32_t)number_option(call, "level", 1, DEW_MAX_LEVEL, 0);
    forbid_together(call, "level", "size");
    forbid_together(call, "level", "style");

    dew_forest *forest;
    char *csv;
    dew_error error;
    const dew_status status = level > 0 ? dew_forest_at_level(options.seed, level, &forest, &error)
                                        : dew_forest_plant(&options, &forest, &error);
    if (status == DEW_BAD_ARGUMENT) wrong_call(call, "%s", error.message);
    insist(status, call->path, &error);
    insist(dew_forest_write(forest, &csv, &error), call->path, &error);
    write_file("-", csv, strlen(csv));
    report_seed(call, options.seed);
    dew_free(csv);
    dew_forest_free(forest);
    return 0;
}

const cli_command FOREST_NEW = {
    .name = "new",
    .operands = "",
    .summary = "Print a random init.csv whose flower can be reached",
    .example = "dewdrop forest new --size 15x31 --style braid > init.csv",
    .run = new_forest,
    .options = {{"size", "RxC", "rows and columns (default: 21x31)", 0},
                {"style", "NAME", "maze (default), braid (a maze with loops) or woods", 0},
                {"level", "N", "instead, that level of the game", 0},
                SEED_OPTION},
};
