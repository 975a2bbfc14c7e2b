#include "check/exercise/group_model.h"

#define HAS(slips, which) (((slips)&SLIP_BIT(which)) != 0)

static const uint64_t EDGES[DEW_DIRECTIONS] = {
    UINT64_C(0x00000000000000FF), UINT64_C(0xFF00000000000000), UINT64_C(0x0101010101010101),
    UINT64_C(0x8080808080808080)};

/* ---- The model ---- */

static uint64_t shift(uint64_t cells, dew_direction way) {
    switch (way) {
    case DEW_UP: return cells >> SIDE;
    case DEW_DOWN: return cells << SIDE;
    case DEW_LEFT: return (cells & ~EDGES[DEW_LEFT]) >> 1;
    default: return (cells & ~EDGES[DEW_RIGHT]) << 1;
    }
}

/* The neighbours that only a slip adds. */
static uint64_t extra_neighbours(uint64_t cells, uint32_t slips) {
    enum { LAST = SIDE - 1 };
    const uint64_t vertical = shift(cells, DEW_UP) | shift(cells, DEW_DOWN);
    uint64_t extra = 0;
    if (HAS(slips, SLIP_DIAGONALS)) extra |= shift(vertical, DEW_LEFT) | shift(vertical, DEW_RIGHT);
    if (HAS(slips, SLIP_WRAPS_ROWS)) {
        const uint64_t from = HAS(slips, SLIP_DIAGONALS) ? cells | vertical : cells;
        extra |= (from & EDGES[DEW_LEFT]) >> 1 | (from & EDGES[DEW_RIGHT]) << 1;
    }
    if (HAS(slips, SLIP_WRAPS_AROUND))
        extra |= cells << LAST * SIDE | cells >> LAST * SIDE | (cells & EDGES[DEW_LEFT]) << LAST |
                 (cells & EDGES[DEW_RIGHT]) >> LAST;
    return extra;
}

/* A bound that is off by one may be tested on arrival, so that nothing in that edge goes. Or it is
 * tested before a step, and bars only the step into the edge. That gives the most. */
static uint64_t spread(uint64_t start, uint64_t colour, uint32_t slips, bool is_most) {
    if (HAS(slips, SLIP_FIRST_CORNER)) colour &= ~UINT64_C(1);
    if (HAS(slips, SLIP_LAST_CORNER)) colour &= ~(UINT64_C(1) << (AREA - 1));
    for (dew_direction way = 0; way < DEW_DIRECTIONS && !is_most; way++) {
        if (HAS(slips, SLIP_SHORT + way)) colour &= ~EDGES[way];
    }
    uint64_t group = is_most ? start : start & colour;
    uint64_t rays[DEW_DIRECTIONS] = {group, group, group, group};
    for (uint64_t before = 0; group != before;) {
        before = group;
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
            if (HAS(slips, SLIP_NEVER + way)) continue;
            rays[way] = shift(HAS(slips, SLIP_STRAIGHT_ONLY) ? rays[way] : before, way) & colour;
            if (HAS(slips, SLIP_SHORT + way)) rays[way] &= ~EDGES[way];
            group |= rays[way];
        }
        if (is_most) group |= extra_neighbours(before, slips) & colour;
        if (HAS(slips, SLIP_NEIGHBOURS_ONLY)) break;
    }
    return HAS(slips, SLIP_WHOLE_COLOUR) ? colour : group;
}

dew_cell model_start(dew_cell selected, uint32_t slips) {
    if (HAS(slips, SLIP_SWAPPED)) selected = (dew_cell){selected.col, selected.row};
    if (HAS(slips, SLIP_FROM_ONE)) selected = (dew_cell){selected.row - 1, selected.col - 1};
    return selected;
}

group_bounds model_group(const char cells[AREA], dew_cell selected, uint32_t slips) {
    const dew_cell cell = model_start(selected, slips);
    if (!dew_is_inside(cell, SIDE, SIDE)) return (group_bounds){0, UINT64_MAX};
    if (HAS(slips, SLIP_NONE_GO)) return (group_bounds){0, 0};
    const uint64_t start = UINT64_C(1) << index_of(cell, SIDE);
    uint64_t colour = 0;
    for (int32_t i = 0; i < AREA; i++)
        colour |= (uint64_t)(cells[i] == cells[index_of(cell, SIDE)]) << i;
    group_bounds group = {spread(start, colour, slips, false), spread(start, colour, slips, true)};
    if (HAS(slips, SLIP_LONE_STAYS) && group.least == start) group.least = 0;
    if (HAS(slips, SLIP_LONE_STAYS) && (group.most | spread(start, colour, 0, true)) == start)
        group.most = 0;
    if (HAS(slips, SLIP_FIRST_STAYS))
        group = (group_bounds){group.least & ~start, group.most & ~start};
    return group;
}

/* ---- The search ---- */

enum { LEAVES_SOME = 1, TAKES_OTHERS = 3 }; /* how badly a deletion speaks against the slips */

static int32_t misfit(const deletion *d, uint32_t slips) {
    const group_bounds group = model_group(d->cells, d->selected, slips);
    if (d->deleted & ~group.most & d->shown) return TAKES_OTHERS;
    return group.least & ~d->deleted & d->shown ? LEAVES_SOME : 0;
}

bool fits(const deletion *d, uint32_t slips) {
    return misfit(d, slips) == 0;
}

/* Stops adding at `enough`. */
static int32_t total_misfit(const deletion all[], int32_t count, uint32_t slips, int32_t enough) {
    int32_t total = 0;
    for (int32_t i = 0; i < count && total < enough; i++) total += misfit(&all[i], slips);
    return total;
}

/* A slip that adds neighbours could also stand in for those that another takes away. So it is
 * believed only where a bubble outside the true group has gone. */
static bool is_believable(const deletion all[], int32_t count, uint32_t slips) {
    const uint32_t adding =
        SLIP_BIT(SLIP_DIAGONALS) | SLIP_BIT(SLIP_WRAPS_ROWS) | SLIP_BIT(SLIP_WRAPS_AROUND);
    const uint32_t moving = SLIP_BIT(SLIP_SWAPPED) | SLIP_BIT(SLIP_FROM_ONE);
    for (int32_t i = 0; slips & adding && i < count; i++) {
        if (misfit(&all[i], slips & moving) == TAKES_OTHERS) return true;
    }
    return !(slips & adding);
}

/* The next larger set with as many members, by Gosper's method. */
static uint32_t next_set(uint32_t set) {
    const uint32_t carried = set + (set & -set);
    return carried | (set ^ carried) >> (__builtin_ctz(set) + 2);
}

/* Where nothing explains all, a slip is named only if it explains several cases and none speaks
 * against it. A bubble that went in spite of it would. */
static uint32_t find_partial_slips(const deletion all[], int32_t count) {
    enum { MOST_SLIPS = 3, CASES_FOR_A_SLIP = 4 };
    uint32_t best = 0;
    int32_t best_cost = total_misfit(all, count, 0, INT32_MAX);
    for (int32_t size = 1; size <= MOST_SLIPS; size++) {
        for (uint32_t set = SLIP_BIT(size) - 1; set < SLIP_BIT(SLIP_COUNT); set = next_set(set)) {
            const int32_t cost = size * CASES_FOR_A_SLIP + total_misfit(all, count, set, best_cost);
            bool is_refuted = cost >= best_cost;
            for (int32_t i = 0; i < count && !is_refuted; i++)
                is_refuted = misfit(&all[i], set) == TAKES_OTHERS;
            if (is_refuted || !is_believable(all, count, set)) continue;
            best = set;
            best_cost = cost;
        }
    }
    return best;
}

uint32_t find_slips(const deletion all[], int32_t count) {
    enum { MOST_SLIPS = 6 };
    if (total_misfit(all, count, 0, 1) == 0) return 0;
    for (int32_t size = 1; size <= MOST_SLIPS; size++) {
        for (uint32_t set = SLIP_BIT(size) - 1; set < SLIP_BIT(SLIP_COUNT); set = next_set(set)) {
            if (total_misfit(all, count, set, 1) == 0 && is_believable(all, count, set)) return set;
        }
    }
    return find_partial_slips(all, count);
}
