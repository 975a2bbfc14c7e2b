#include "cli/forest.h"
#include "cli/progress.h"
#include "picture/picture.h"

/* The plot goes past the bottle, and on to a likely success where that is quick to work out. */
static dew_status trace_curve(dew_odds *odds, odds_curve *curve, dew_error *error) {
    enum { QUICK_WATER = 500000 };
    int64_t most = MIN(MAX(10, curve->bottle + curve->bottle / INT64_C(4)), DEW_MAX_WATER);
    dew_chance chance;
    for (;; most += most / 2) {
        TRY(dew_odds_chance(odds, (int32_t)most, &chance, error));
        if (chance.probability >= 0.9 || most >= QUICK_WATER || !curve->has_route) break;
    }
    for (int32_t i = 0; i <= CURVE_POINTS; i++) {
        curve->waters[i] = (int32_t)(most * i / CURVE_POINTS);
        TRY(dew_odds_chance(odds, curve->waters[i], &chance, error));
        curve->chances[i] = chance.probability;
    }
    return dew_odds_chance(odds, curve->bottle, &curve->bottle_chance, error);
}

static void plot(const cli_call *call, const char *output) {
    dew_forest *const forest = load_forest(call, DEW_NEEDS_ALL);
    progress_line line = begin_progress("working out the odds", 1);
    odds_curve curve = {.bottle = dew_forest_water(forest),
                        .has_route = shortest_way(forest) != DEW_NO_ROUTE};
    dew_odds *odds;
    dew_error error;
    dew_status status = dew_odds_create(forest, show_progress, &line, &odds, &error);
    if (status == DEW_OK) status = trace_curve(odds, &curve, &error);
    end_progress(&line, status);
    insist(status, call->operands[0], &error);
    draw_odds(&curve, output);
    dew_odds_free(odds);
    dew_forest_free(forest);
}

static void chart(const cli_call *call, const char *output) {
    const bool has_walker = has_option(call, "walker");
    const bool has_route = has_option(call, "route");
    const dew_walker walker = (dew_walker)choice_option(call, "walker", walker_name_at);
    const uint64_t seed = seed_option(call);
    dew_forest *const forest = load_forest(call, has_walker  ? DEW_NEEDS_ALL
                                                 : has_route ? DEW_NEEDS_BOTANIST | DEW_NEEDS_FLOWER
                                                             : 0);
    dew_cell *route = NULL;
    int32_t length = DEW_NO_ROUTE;
    dew_walk *walk = NULL;
    uint32_t *visits = NULL;
    dew_error error;
    if (has_route)
        insist(dew_forest_route(forest, &route, &length, &error), call->operands[0], &error);
    if (has_walker) {
        insist(dew_walk_create(forest, walker, seed, &walk, &error), call->operands[0], &error);
        visits = need(calloc((size_t)forest_area(forest), sizeof *visits));
        do visits[index_of(dew_walk_position(walk), dew_forest_cols(forest))]++;
        while (dew_walk_step(walk));
    }
    draw_map(&(forest_picture){forest, has_route, route, length,
                               has_walker ? dew_walker_name(walker) : NULL, walk, visits},
             output);
    if (has_walker) report_seed(call, seed);
    free(visits);
    dew_walk_free(walk);
    dew_free(route);
    dew_forest_free(forest);
}

static int draw(const cli_call *call) {
    const char *const output = picture_option(call);
    forbid_together(call, "odds", "route");
    forbid_together(call, "odds", "walker");
    (has_option(call, "odds") ? plot : chart)(call, output);
    return 0;
}

const cli_command FOREST_DRAW = {
    .name = "draw",
    .operands = "FILE -o OUT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Draw the map, a route, a walk or the odds",
    .example = "dewdrop forest draw init.csv --route --walker backtrack -o walk.png",
    .run = draw,
    .options = {PICTURE_OPTION,
                {"route", NULL, "with the shortest way", 0},
                {"walker", "NAME", "with a walk by backtrack, " WALKER_NAMES, 0},
                {"odds", NULL, "instead, plot the chance against the water", 0},
                MAP_OPTIONS,
                SEED_OPTION},
};
