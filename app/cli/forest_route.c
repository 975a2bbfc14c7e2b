#include "cli/forest.h"

#include <string.h>

static json_t *json_length(int32_t length) {
    return json_pack("{so}", "length", length == DEW_NO_ROUTE ? json_null() : json_integer(length));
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
    dew_cell_list ends;
    dew_router *router;
    dew_error error;
    insist(dew_scenario_read(content.bytes, content.size, forest, &ends, &error), path, &error);
    free(content.bytes);
    insist(dew_router_create(forest, &router, &error), path, &error);
    for (int32_t i = 0; i < ends.count; i += 2) {
        const dew_cell *cells;
        int32_t length;
        insist(dew_router_find(router, ends.items[i], ends.items[i + 1], &cells, &length, &error),
               path, &error);
        if (is_json) {
            print_json_with_cells(json_length(length), "path", cells, length + 1);
        } else if (printf("%d\n", length) < 0) {
            flush_output();
        }
    }
    dew_router_free(router);
    free(ends.items);
    dew_forest_free(forest);
}

static void report(const dew_forest *forest, const dew_cell path[], int32_t length) {
    bool *const trail = need(calloc((size_t)dew_spot_count(forest), sizeof *trail));
    for (int32_t i = 0; i < length; i++) trail[dew_spot(dew_stride(forest), path[i])] = true;
    print_map(forest, trail);
    free(trail);
    if (length == DEW_NO_ROUTE) {
        printf("There is no way from (%d,%d) to a flower.\n", forest->botanist.row,
               forest->botanist.col);
        return;
    }
    printf("The shortest way from (%d,%d) to (%d,%d) is %d step%s.\n", path[0].row, path[0].col,
           path[length].row, path[length].col, length, length == 1 ? "" : "s");
    if (forest->water >= length) {
        printf("His %d ml suffice, with %d ml left.\n", forest->water, forest->water - length);
    } else if (forest->water != DEW_NO_WATER_GIVEN) {
        printf("His %d ml do not suffice: he lacks %d ml.\n", forest->water,
               length - forest->water);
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
        const bool has_answer = length != DEW_NO_ROUTE && forest->water != DEW_NO_WATER_GIVEN;
        json_object_set_new(object, "water_left",
                            has_answer ? json_integer(forest->water - length) : json_null());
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
