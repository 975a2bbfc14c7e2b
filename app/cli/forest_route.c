#include "cli/forest.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static json_t *json_length(int32_t length) {
    return json_pack("{so}", "length", length == DEW_NO_ROUTE ? json_null() : json_integer(length));
}

static void warn_of_tree(const dew_forest *forest, const char *path, int32_t line, const char *end,
                         dew_cell cell) {
    if (dew_forest_at(forest, cell) != DEW_TREE) return;
    fprintf(stderr, "%s:%d: warning: the %s (x %d, y %d) is on a tree, so there is no way\n", path,
            line, end, cell.col, cell.row);
}

static void route_scenario(const cli_call *call, const char *path) {
    forbid_together(call, "scen", "from");
    forbid_together(call, "scen", "to");
    if (strcmp(path, "-") == 0 && strcmp(call->operands[0], "-") == 0) {
        wrong_call(call, "the map and --scen cannot both be standard input");
    }
    dew_forest *const forest = load_forest(call, 0);
    const file_content content = read_file(path);
    const bool is_json = has_option(call, "json");
    dew_query *queries;
    int32_t count;
    dew_router *router;
    dew_error error;
    insist(dew_scenario_read(content.bytes, content.size, forest, &queries, &count, &error), path,
           &error);
    free(content.bytes);
    insist(dew_router_create(forest, &router, &error), path, &error);
    for (const dew_query *query = queries; query < queries + count; query++) {
        warn_of_tree(forest, path, query->line, "start", query->start);
        warn_of_tree(forest, path, query->line, "goal", query->goal);
        const dew_cell *cells;
        int32_t length;
        insist(dew_router_find(router, query->start, query->goal, &cells, &length, &error), path,
               &error);
        if (is_json) {
            print_json_with_cells(json_length(length), "path", cells, length + 1);
        } else if (printf("%d\n", length) < 0) {
            flush_output();
        }
    }
    dew_router_free(router);
    dew_free(queries);
    dew_forest_free(forest);
}

/* The first of `room` places along a side of the map, with those from `low` to `high` in the
 * middle. */
static int32_t first_shown(int32_t low, int32_t high, int32_t room, int32_t side) {
    return MAX(0, MIN(low - (room - (high - low + 1)) / 2, side - room));
}

/* All of the map, or in too small a terminal, as much of the way from its start as fits. */
static map_part part_to_show(const dew_forest *forest, const dew_cell path[], int32_t length) {
    enum { OTHER_LINES = 6 }; /* the sentences below the map, and the prompt */
    const dew_cell size = {dew_forest_rows(forest), dew_forest_cols(forest)};
    const dew_cell start = dew_forest_botanist(forest);
    struct winsize screen;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &screen) != 0 || screen.ws_row == 0 || screen.ws_col == 0)
        return (map_part){{0, 0}, size};
    const int32_t rows = size.row <= screen.ws_row ? size.row : MAX(screen.ws_row - OTHER_LINES, 1);
    const int32_t cols = MIN(size.col, (screen.ws_col + 1) / 2);
    dew_cell low = start;
    dew_cell high = start;
    for (int32_t i = 0; i <= length; i++) {
        const dew_cell lower = {MIN(low.row, path[i].row), MIN(low.col, path[i].col)};
        const dew_cell higher = {MAX(high.row, path[i].row), MAX(high.col, path[i].col)};
        if (higher.row - lower.row >= rows || higher.col - lower.col >= cols) break;
        low = lower;
        high = higher;
    }
    return (map_part){{first_shown(low.row, high.row, rows, size.row),
                       first_shown(low.col, high.col, cols, size.col)},
                      {rows, cols}};
}

static void report(const dew_forest *forest, const dew_cell path[], int32_t length) {
    bool *const trail = need(calloc((size_t)forest_area(forest), sizeof *trail));
    for (int32_t i = 0; i < length; i++) trail[index_of(path[i], dew_forest_cols(forest))] = true;
    const map_part part = part_to_show(forest, path, length);
    print_map_part(forest, trail, part);
    free(trail);
    if (part.size.row < dew_forest_rows(forest) || part.size.col < dew_forest_cols(forest)) {
        printf("This is rows %d to %d and columns %d to %d. A pipe or a file gets all %dx%d.\n",
               part.corner.row, part.corner.row + part.size.row - 1, part.corner.col,
               part.corner.col + part.size.col - 1, dew_forest_rows(forest),
               dew_forest_cols(forest));
    }
    if (length == DEW_NO_ROUTE) {
        printf("There is no way from (%d,%d) to a flower.\n", dew_forest_botanist(forest).row,
               dew_forest_botanist(forest).col);
        return;
    }
    printf("The shortest way from (%d,%d) to (%d,%d) is %d step%s.\n", path[0].row, path[0].col,
           path[length].row, path[length].col, length, length == 1 ? "" : "s");
    if (dew_forest_water(forest) >= length) {
        printf("His %d ml suffice, with %d ml left.\n", dew_forest_water(forest),
               dew_forest_water(forest) - length);
    } else if (dew_forest_water(forest) != DEW_NO_WATER_GIVEN) {
        printf("His %d ml do not suffice: he lacks %d ml.\n", dew_forest_water(forest),
               length - dew_forest_water(forest));
    }
}

static int route(const cli_call *call) {
    if (has_option(call, "scen")) {
        route_scenario(call, text_option(call, "scen"));
        return 0;
    }
    dew_forest *const forest = load_forest(call, DEW_NEEDS_BOTANIST | DEW_NEEDS_FLOWER);
    dew_cell *path;
    int32_t length;
    dew_error error;
    insist(dew_forest_route(forest, &path, &length, &error), call->operands[0], &error);
    if (has_option(call, "json")) {
        json_t *const object = need(json_length(length));
        const bool has_answer =
            length != DEW_NO_ROUTE && dew_forest_water(forest) != DEW_NO_WATER_GIVEN;
        json_object_set_new(object, "water_left",
                            has_answer ? json_integer(dew_forest_water(forest) - length)
                                       : json_null());
        print_json_with_cells(object, "path", path, length + 1);
    } else {
        report(forest, path, length);
    }
    dew_free(path);
    dew_forest_free(forest);
    return 0;
}

const cli_command FOREST_ROUTE = {
    .name = "route",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Show the shortest way, and whether the water suffices",
    .example = "dewdrop forest route init.csv --water 15",
    .run = route,
    .options = {MAP_OPTIONS,
                {"scen", "FILE",
                 "print the length of each query in a Moving AI .scen file; -1 for none", 0},
                JSON_OPTION},
};
