/* A* over jump points. A step changes every lower bound on the distance by exactly 1, so a jump of
 * n steps adds one of 0, 2 ... 2n to the estimated total: a ring of stacks does a heap's work. */
#include "forest/router.h"

#include <stdlib.h>

dew_status dew_router_create(const dew_forest *forest, dew_router **router, dew_error *error) {
    const int32_t spot_count = dew_spot_count(forest);
    uint32_t *const marks = malloc((size_t)spot_count * sizeof *marks);
    dew_jumps *const jumps = calloc((size_t)spot_count, sizeof *jumps);
    *router = marks && jumps ? malloc(sizeof **router) : NULL;
    if (!*router) {
        free(marks);
        free(jumps);
        return DEW_OUT_OF_MEMORY(error);
    }
    **router = (dew_router){forest->rows, forest->cols,   dew_stride(forest),
                            spot_count,   .marks = marks, .jumps = jumps};
    dew_router_chart(*router, forest);
    return DEW_OK;
}

void dew_router_free(dew_router *router) {
    if (!router) return;
    free(router->marks);
    free(router->jumps);
    free(router->regions);
    free(router->bearings);
    for (int32_t i = 0; i < DEW_STACKS; i++) free(router->stacks[i].items);
    free(router->path.items);
    free(router->tail.items);
    free(router);
}

static uint32_t mark_at(const dew_router *router, dew_cell cell) {
    return router->marks[dew_spot(router->stride, cell)];
}

static inline dew_bearings gaps_between(const dew_router *router, dew_cell a, dew_cell b) {
    if (!router->bearings) return (dew_bearings){0};
    return router->bearings[dew_spot(router->stride, a)] -
           router->bearings[dew_spot(router->stride, b)];
}

/* The largest gap either way. GCC makes vector code of the loop, unless it unrolls it first. */
static inline int32_t lower_bound(const dew_router *router, dew_cell a, dew_cell b) {
    const dew_bearings gaps = gaps_between(router, a, b);
    int16_t largest = 0;
#pragma GCC unroll 1
    for (int32_t lane = 0; lane < DEW_LANDMARKS; lane++) {
        const int16_t size = (int16_t)DEW_MAX(gaps[lane], (int16_t)-gaps[lane]);
        largest = (int16_t)DEW_MAX(largest, size);
    }
    return DEW_MAX(largest, abs(a.row - b.row) + abs(a.col - b.col));
}

typedef struct {
    dew_router *router;
    dew_cell goal;
    uint32_t now;    /* the stack with the lowest total */
    int32_t waiting; /* leads on all stacks */
} search;

static inline bool push(search *s, uint32_t detour, dew_lead lead) {
    dew_lead_stack *const stack = &s->router->stacks[(s->now + detour / 2) % DEW_STACKS];
    if (stack->count == stack->capacity) {
        dew_lead *const items =
            dew_grow(stack->items, &stack->capacity, stack->count + 1, sizeof *items);
        if (!items) return false;
        stack->items = items;
    }
    stack->items[stack->count++] = lead;
    s->waiting++;
    return true;
}

/* The steps worth taking from `cell`, or 0. Jumps know nothing of the goal, so this cuts them
 * short on it, and on its row. */
static inline int32_t steps_of(uint8_t jump, dew_cell cell, dew_direction way, dew_cell goal) {
    const int32_t steps = jump & DEW_LONGEST_JUMP;
    const int32_t reach = steps == DEW_LONGEST_JUMP ? DEW_MAX_SIDE : steps;
    const dew_cell step = dew_neighbour((dew_cell){0, 0}, way);
    const int32_t ahead = (goal.row - cell.row) * step.row + (goal.col - cell.col) * step.col;
    const bool can_meet = way < DEW_LEFT || cell.row == goal.row;
    if (can_meet && ahead > 0 && ahead <= reach) return DEW_MIN(steps, ahead);
    return jump & DEW_JUMP_TURNS ? steps : 0;
}

/* Pushes the jumps from a lead, with the two ways along the axis of `first` at the bottom. */
__attribute__((always_inline)) static inline bool push_jumps(search *s, dew_lead lead,
                                                             dew_direction first) {
    const dew_router *const router = s->router;
    const dew_cell cell = {lead.row, lead.col};
    const int32_t spot = dew_spot(router->stride, cell);
    const dew_direction way_back = lead.back & DEW_WAY_BITS;
    const int32_t behind = way_back == DEW_LEFT ? spot - 1 : spot + 1;
#pragma GCC unroll 4
    for (uint32_t i = 0; i < DEW_DIRECTIONS; i++) {
        const dew_direction way = first ^ i;
        if (way == way_back && lead.back != 0) continue;
        /* As good a route leaves the row a step sooner. */
        if (way < DEW_LEFT && way_back >= DEW_LEFT && router->jumps[behind][way] != 0) continue;
        const int32_t steps = steps_of(router->jumps[spot][way], cell, way, s->goal);
        const int32_t next_spot = spot + steps * dew_spot_step(router->stride, way);
        /* This also drops a jump of 0 steps, as the lead's own spot is marked. */
        if (router->marks[next_spot] >= router->search) continue;
        __builtin_prefetch(router->jumps[next_spot]);
        const dew_cell step = dew_neighbour((dew_cell){0, 0}, way);
        const dew_cell next = {cell.row + steps * step.row, cell.col + steps * step.col};
        const int32_t estimate = lower_bound(router, next, s->goal);
        const uint16_t back = (uint16_t)(steps * DEW_MARK_UNIT + (way ^ 1));
        const dew_lead onward = {(int16_t)next.row, (int16_t)next.col, (uint16_t)estimate, back};
        if (!push(s, (uint32_t)(steps + estimate - lead.estimate), onward)) return false;
    }
    return true;
}

/* Leaves marks that lead from `goal` back to `start`, if it sets `is_found`. */
static bool run_search(dew_router *router, dew_cell start, dew_cell goal, bool *is_found) {
    const uint32_t this_search = dew_router_new_search(router);
    dew_lead_stack *const stacks = router->stacks;
    search s = {router, goal, 0, 0};
    const uint16_t estimate = (uint16_t)lower_bound(router, start, goal);
    for (int32_t i = 0; i < DEW_STACKS; i++) stacks[i].count = 0;
    bool has_memory = push(&s, 0, (dew_lead){(int16_t)start.row, (int16_t)start.col, estimate, 0});
    while (has_memory && s.waiting > 0 && !*is_found) {
        while (stacks[s.now].count == 0) s.now = (s.now + 1) % DEW_STACKS;
        const dew_lead lead = stacks[s.now].items[--stacks[s.now].count];
        const int32_t spot = dew_spot(router->stride, (dew_cell){lead.row, lead.col});
        s.waiting--;
        if (router->marks[spot] >= this_search) continue;
        router->marks[spot] = this_search | lead.back;
        router->visited++;
        *is_found = lead.estimate == 0;
        /* Closing the wider gap first keeps two ways towards the goal open, so that a lone tree
         * seldom forces a retreat. */
        const bool is_steep = abs(goal.row - lead.row) >= abs(goal.col - lead.col);
        has_memory = is_steep ? push_jumps(&s, lead, DEW_LEFT) : push_jumps(&s, lead, DEW_UP);
    }
    return has_memory;
}

/* Each end of the route grows towards the other: `path` from the start, `tail` from the goal. */
typedef struct {
    dew_cell_list *cells;
    dew_cell tip;
} route_end;

/* Takes the steps in the way of the tip's mark. */
static inline bool advance(const dew_router *router, route_end *end, int32_t steps) {
    const dew_direction way = mark_at(router, end->tip) & DEW_WAY_BITS;
    for (int32_t i = 0; i < steps; i++) {
        if (!dew_cell_list_add(end->cells, end->tip)) return false;
        end->tip = dew_neighbour(end->tip, way);
    }
    return true;
}

/* The deeper end always moves, so two ends in one dead end cannot miss each other. */
static bool leave_dead_ends(const dew_router *router, route_end ends[2]) {
    while (!dew_same_cell(ends[0].tip, ends[1].tip)) {
        const uint32_t depths[] = {mark_at(router, ends[0].tip) - DEW_FIRST_DEAD_END,
                                   mark_at(router, ends[1].tip) - DEW_FIRST_DEAD_END};
        const bool deeper = depths[1] < depths[0];
        if (depths[deeper] >= DEW_FIRST_DEAD_END) break;
        if (!advance(router, &ends[deeper], 1)) return false;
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
    assert(dew_is_core(mark_at(router, a)) && dew_is_core(mark_at(router, b)));
    /* A landmark beyond the goal draws the search on; one behind the start merely drives it off. */
    const dew_bearings gaps = gaps_between(router, a, b);
    int32_t widest = 0;
    for (int32_t lane = 0; lane < DEW_LANDMARKS; lane++) {
        if (abs(gaps[lane]) > abs(widest)) widest = gaps[lane];
    }
    const bool from = widest < 0;
    if (!run_search(router, ends[from].tip, ends[!from].tip, is_found)) return false;
    while (*is_found && !dew_same_cell(ends[0].tip, ends[1].tip)) {
        const uint32_t back = mark_at(router, ends[!from].tip) - router->search;
        assert(back >= DEW_MARK_UNIT && back < DEW_SEARCH_UNIT);
        if (!advance(router, &ends[!from], (int32_t)(back / DEW_MARK_UNIT))) return false;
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
    /* Only a router that has been kept busy pays for landmarks. */
    if (!router->regions && router->visited > router->spot_count / 4 &&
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
    assert(dew_same_cell(cells->items[0], from) && dew_same_cell(cells->items[*length], to));
    return DEW_OK;
}
