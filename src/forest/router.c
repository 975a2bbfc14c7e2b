/* A* on two stacks. A step changes every lower bound on the distance by exactly 1, so it leaves
 * the estimated total as it is or adds 2: a lead is for now or for later, and needs no heap. */
#include "forest/router.h"

#include <stdlib.h>
#include <string.h>

dew_status dew_router_create(const dew_forest *forest, dew_router **router, dew_error *error) {
    const int32_t spot_count = dew_spot_count(forest);
    uint32_t *const marks = malloc((size_t)spot_count * sizeof *marks);
    *router = marks ? malloc(sizeof **router) : NULL;
    if (!*router) {
        free(marks);
        return DEW_OUT_OF_MEMORY(error);
    }
    for (int32_t spot = 0; spot < spot_count; spot++) {
        marks[spot] = forest->ground[spot] == DEW_TREE ? DEW_TREE_MARK : 0;
    }
    **router =
        (dew_router){forest->rows, forest->cols, dew_stride(forest), spot_count, .marks = marks};
    return DEW_OK;
}

void dew_router_free(dew_router *router) {
    if (!router) return;
    free(router->marks);
    free(router->regions);
    free(router->bearings);
    free(router->now.items);
    free(router->later.items);
    free(router->path.items);
    free(router->tail.items);
    free(router);
}

static uint32_t mark_at(const dew_router *router, dew_cell cell) {
    return router->marks[dew_spot(router->stride, cell)];
}

static dew_cell follow_mark(const dew_router *router, dew_cell cell) {
    return dew_neighbour(cell, (int32_t)(mark_at(router, cell) & DEW_WAY_BITS));
}

static int32_t open_distance(dew_cell a, dew_cell b) {
    return abs(a.row - b.row) + abs(a.col - b.col);
}

/* By how much a landmark is farther from `a` than from `b`, at most. */
static int32_t largest_lead(const dew_router *router, dew_cell a, dew_cell b) {
    int32_t largest = 0;
    for (int32_t lane = 0; router->bearings && lane < DEW_LANDMARKS; lane++) {
        largest = DEW_MAX(largest, router->bearings[dew_spot(router->stride, a)][lane] -
                                       router->bearings[dew_spot(router->stride, b)][lane]);
    }
    return largest;
}

static inline bool are_all_within(const dew_bearings *a, const dew_bearings *b, int32_t limit) {
    const int16_t most = (int16_t)DEW_MIN(limit, INT16_MAX);
    const dew_bearings gap = *a - *b;
    const dew_bearings beyond = (gap > most) | (-gap > most);
    uint64_t words[sizeof beyond / sizeof(uint64_t)];
    uint64_t any = 0;
    memcpy(words, &beyond, sizeof words);
    for (int32_t i = 0; i < DEW_COUNT(words); i++) any |= words[i];
    return any == 0;
}

static inline bool make_room(dew_lead_stack *stack) {
    if (stack->count + 4 <= stack->capacity) return true;
    dew_lead *const items =
        dew_grow(stack->items, &stack->capacity, stack->count + 4, sizeof *items);
    if (items) stack->items = items;
    return items != NULL;
}

static inline void push(dew_lead_stack *stack, dew_cell cell, int32_t estimate,
                        dew_direction way_back) {
    stack->items[stack->count++] = (dew_lead){(int16_t)cell.row, (int16_t)cell.col,
                                              estimate * DEW_MARK_UNIT + (int32_t)way_back};
}

/* Leaves marks that lead from `goal` back to `start`, if it sets `is_found`. */
static bool search(dew_router *router, dew_cell start, dew_cell goal, int32_t estimate,
                   bool *is_found) {
    const uint32_t this_search = dew_router_new_search(router);
    const int32_t stride = router->stride;
    const dew_bearings *const bearings = router->bearings;
    const int32_t goal_spot = dew_spot(stride, goal);
    uint32_t *const marks = router->marks;
    router->now.count = router->later.count = 0;
    if (!make_room(&router->now)) return false;
    push(&router->now, start, estimate, 0);
    while (router->now.count + router->later.count > 0 && !*is_found) {
        if (router->now.count == 0) {
            const dew_lead_stack spent = router->now;
            router->now = router->later;
            router->later = spent;
        }
        const dew_lead lead = router->now.items[--router->now.count];
        const dew_cell cell = {lead.row, lead.col};
        const int32_t spot = dew_spot(stride, cell);
        if (marks[spot] >= this_search) continue;
        if (!make_room(&router->now) || !make_room(&router->later)) return false;
        marks[spot] = this_search | (uint32_t)(lead.estimate_and_way & DEW_WAY_BITS);
        router->visited++;
        *is_found = spot == goal_spot;
        const int32_t nearer = (lead.estimate_and_way >> 2) - 1;
#pragma GCC unroll 4
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
            const int32_t next_spot = spot + dew_spot_step(stride, way);
            if (marks[next_spot] >= this_search) continue;
            const dew_cell next = dew_neighbour(cell, way);
            if (open_distance(next, goal) <= nearer &&
                (!bearings || are_all_within(&bearings[next_spot], &bearings[goal_spot], nearer))) {
                push(&router->now, next, nearer, way ^ 1);
            } else {
                push(&router->later, next, nearer + 2, way ^ 1);
            }
        }
    }
    return true;
}

/* Each end of the route grows towards the other: `path` from the start, `tail` from the goal. */
typedef struct {
    dew_cell_list *cells;
    dew_cell tip;
} route_end;

static bool advance(const dew_router *router, route_end *end) {
    if (!dew_cell_list_add(end->cells, end->tip)) return false;
    end->tip = follow_mark(router, end->tip);
    return true;
}

/* The deeper end always moves, so two ends in one dead end cannot miss each other. */
static bool leave_dead_ends(const dew_router *router, route_end ends[2]) {
    while (!dew_same_cell(ends[0].tip, ends[1].tip)) {
        const uint32_t depths[] = {mark_at(router, ends[0].tip) - DEW_FIRST_DEAD_END,
                                   mark_at(router, ends[1].tip) - DEW_FIRST_DEAD_END};
        const bool deeper = depths[1] < depths[0];
        if (depths[deeper] >= DEW_FIRST_DEAD_END) break;
        if (!advance(router, &ends[deeper])) return false;
    }
    return true;
}

static bool join_ends(dew_router *router, route_end ends[2], bool *is_found) {
    const dew_cell a = ends[0].tip;
    const dew_cell b = ends[1].tip;
    *is_found = dew_same_cell(a, b);
    if (*is_found || (router->regions && router->regions[dew_spot(router->stride, a)] !=
                                             router->regions[dew_spot(router->stride, b)])) {
        return true;
    }
    /* A landmark beyond the goal draws the search on; one behind the start merely drives it off. */
    const int32_t leads[] = {largest_lead(router, a, b), largest_lead(router, b, a)};
    const bool from = leads[1] > leads[0];
    const int32_t estimate = DEW_MAX(leads[from], open_distance(a, b));
    if (!search(router, ends[from].tip, ends[!from].tip, estimate, is_found)) return false;
    while (*is_found && !dew_same_cell(ends[0].tip, ends[1].tip)) {
        if (!advance(router, &ends[!from])) return false;
    }
    return true;
}

static bool is_open(const dew_router *router, dew_cell cell) {
    return dew_is_inside(cell, router->rows, router->cols) &&
           mark_at(router, cell) != DEW_TREE_MARK;
}

dew_status dew_router_find(dew_router *router, dew_cell from, dew_cell to, const dew_cell **path,
                           int32_t *length, dew_error *error) {
    *path = NULL;
    *length = DEW_NO_ROUTE;
    if (!is_open(router, from) || !is_open(router, to)) return DEW_OK;
    /* Only a router that has been kept busy pays for preparation. */
    if (!router->regions && router->visited > router->spot_count / 2 &&
        !dew_router_prepare(router)) {
        return DEW_OUT_OF_MEMORY(error);
    }
    dew_cell_list *const cells = &router->path;
    route_end ends[] = {{cells, from}, {&router->tail, to}};
    bool is_found;
    cells->count = router->tail.count = 0;
    if (!leave_dead_ends(router, ends) || !join_ends(router, ends, &is_found) ||
        !dew_cell_list_reserve(cells, cells->count + 1 + router->tail.count)) {
        return DEW_OUT_OF_MEMORY(error);
    }
    if (!is_found) return DEW_OK;
    cells->items[cells->count++] = ends[0].tip;
    for (int32_t i = router->tail.count - 1; i >= 0; i--)
        cells->items[cells->count++] = router->tail.items[i];
    *path = cells->items;
    *length = cells->count - 1;
    return DEW_OK;
}
