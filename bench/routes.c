/* Whole .scen files: the router, with its preparation, against a tight queue BFS and libtcod. */
#include "forest/file.h"
#include "system/system.h"

#include <dewdrop/dewdrop.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#ifdef HAS_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

typedef struct {
    dew_query *items;
    int32_t count;
} query_list;

/* Each method returns the sum of the lengths of every `nth` query. */
typedef int64_t (*route_method)(const dew_forest *forest, const query_list *list, int32_t nth);

static int64_t by_router(const dew_forest *forest, const query_list *list, int32_t nth) {
    dew_router *router;
    dew_error error;
    int64_t total = 0;
    insist(dew_router_create(forest, &router, &error), "router", &error);
    for (int32_t i = 0; i < list->count; i += nth) {
        const dew_cell *path;
        int32_t length;
        insist(dew_router_find(router, list->items[i].start, list->items[i].goal, &path, &length,
                               &error),
               "router", &error);
        total += length;
    }
    dew_router_free(router);
    return total;
}

/* Gives the length alone, and stops at the goal. */
static int32_t breadth_first(char *ground, int32_t *queue, int32_t stride, int32_t from,
                             int32_t to) {
    int32_t count = 1;
    queue[0] = from;
    ground[from] = DEW_TREE;
    for (int32_t i = 0, distance = 0; i < count; distance++) {
        if (ground[to] == DEW_TREE) return distance;
        for (const int32_t end = count; i < end; i++) {
            const int32_t around[] = {queue[i] - stride, queue[i] + stride, queue[i] - 1,
                                      queue[i] + 1};
            for (int32_t way = 0; way < 4; way++) {
                if (ground[around[way]] == DEW_TREE) continue;
                ground[around[way]] = DEW_TREE;
                queue[count++] = around[way];
            }
        }
    }
    return DEW_NO_ROUTE;
}

static int64_t by_queue(const dew_forest *forest, const query_list *list, int32_t nth) {
    const size_t spots = (size_t)dew_spot_count(forest);
    const int32_t stride = dew_stride(forest);
    char *const ground = need(malloc(spots));
    int32_t *const queue = need(malloc(spots * sizeof *queue));
    int64_t total = 0;
    for (int32_t i = 0; i < list->count; i += nth) {
        memcpy(ground, forest->ground, spots);
        total += breadth_first(ground, queue, stride, dew_spot(stride, list->items[i].start),
                               dew_spot(stride, list->items[i].goal));
    }
    free(ground);
    free(queue);
    return total;
}

#ifdef HAS_LIBTCOD
static int64_t by_libtcod(const dew_forest *forest, const query_list *list, int32_t nth) {
    TCOD_Map *const map = need(TCOD_map_new(forest->cols, forest->rows));
    for (dew_cell cell = {0, 0}; cell.row < forest->rows; cell.row++) {
        for (cell.col = 0; cell.col < forest->cols; cell.col++) {
            TCOD_map_set_properties(map, cell.col, cell.row, true,
                                    dew_forest_at(forest, cell) != DEW_TREE);
        }
    }
    TCOD_path_t path = need(TCOD_path_new_using_map(map, 0));
    int64_t total = 0;
    for (int32_t i = 0; i < list->count; i += nth) {
        const dew_cell end[] = {list->items[i].start, list->items[i].goal};
        total += TCOD_path_compute(path, end[0].col, end[0].row, end[1].col, end[1].row)
                     ? TCOD_path_size(path)
                     : DEW_NO_ROUTE;
    }
    TCOD_path_delete(path);
    TCOD_map_delete(map);
    return total;
}
#endif

static double microseconds(route_method method, const dew_forest *forest, const query_list *list,
                           int32_t nth) {
    const int32_t queries = (list->count + nth - 1) / nth;
    const double start = seconds_now();
    const int64_t total = method(forest, list, nth);
    const double seconds = seconds_now() - start;
    if (total != by_router(forest, list, nth)) fail("routes", "two methods disagree");
    return 1e6 * seconds / queries;
}

/* Returns how many times as fast as the queue the router is. */
static double compare(const char *map_path) {
    char *const scenario_path = format_text("%s.scen", map_path);
    const file_content map = read_file(map_path);
    const file_content scenario = read_file(scenario_path);
    dew_forest *forest;
    query_list list;
    dew_error error;
    insist(dew_forest_read(map.bytes, map.size, &forest, &error), map_path, &error);
    insist(
        dew_scenario_read(scenario.bytes, scenario.size, forest, &list.items, &list.count, &error),
        scenario_path, &error);
    const double router = microseconds(by_router, forest, &list, 1);
    const double queue = microseconds(by_queue, forest, &list, 1);
    printf("%-22s %8.1f %8.0f %7.1f",
           strrchr(map_path, '/') ? strrchr(map_path, '/') + 1 : map_path, router, queue,
           queue / router);
#ifdef HAS_LIBTCOD
    const double libtcod = microseconds(by_libtcod, forest, &list, 1 + list.count / 100);
    printf(" %9.0f %7.0f", libtcod, libtcod / router);
#endif
    putchar('\n');
    free(list.items);
    dew_forest_free(forest);
    free(scenario.bytes);
    free(map.bytes);
    free(scenario_path);
    return queue / router;
}

int main(int argc, char *argv[]) {
    if (argc < 2) fail("routes", "expected .map files, each with its .map.scen beside it");
    puts("Routes, in microseconds a query\nmap                      router      BFS   ratio   "
         "libtcod   ratio");
    double logarithms = 0;
    for (int32_t i = 1; i < argc; i++) logarithms += log(compare(argv[i]));
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("Geometric mean: %.1f times as fast as the BFS. Peak memory: %.0f MB.\n",
           exp(logarithms / (argc - 1)), (double)usage.ru_maxrss / 1024);
    return 0;
}
