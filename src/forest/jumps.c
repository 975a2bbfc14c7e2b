/* Finds the ground that a search need not stop on: dead ends, and straight runs. */
#include "forest/router.h"

/* A shortest way enters a dead end only to start or finish there. Folding one spot may make a
 * dead end of the next, so a maze without loops shrinks to a single spot. */
static void fold_dead_ends(uint32_t marks[], int32_t spot_count, int32_t stride) {
    uint32_t mark = DEW_FIRST_DEAD_END;
    for (int32_t first = 0; first < spot_count; first++) {
        for (int32_t spot = first; dew_is_core(marks[spot]); mark += DEW_MARK_UNIT) {
            uint32_t exits = 0;
            for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
                exits |= (uint32_t)dew_is_core(marks[spot + dew_spot_step(stride, way)]) << way;
            }
            if (exits == 0 || (exits & (exits - 1)) != 0) break;
            const int32_t way = __builtin_ctz(exits);
            marks[spot] = mark | (uint32_t)way;
            spot += dew_spot_step(stride, way);
        }
    }
}

/* Of two equal routes, the one that goes up or down sooner is enough. So a route leaves a row only
 * just past a corner, and leaves a column only for a row that has such a corner. */
static inline bool may_turn(const dew_router *router, int32_t from, int32_t to, dew_direction way) {
    const uint8_t *const jumps = router->jumps[to];
    if (way < DEW_LEFT) return (jumps[DEW_LEFT] | jumps[DEW_RIGHT]) & DEW_JUMP_TURNS;
    const uint32_t *const marks = router->marks;
    const int32_t stride = router->stride;
    const bool opens_up = dew_is_core(marks[to - stride]) > dew_is_core(marks[from - stride]);
    const bool opens_down = dew_is_core(marks[to + stride]) > dew_is_core(marks[from + stride]);
    return opens_up || opens_down;
}

/* The sweep runs against `way`, so that each jump extends that of the next spot. */
static inline void measure_jumps(dew_router *router, dew_direction way) {
    const int32_t step = dew_spot_step(router->stride, way);
    const int32_t first = router->stride + 1;
    const int32_t last = router->spot_count - 1 - first;
    for (int32_t i = 0; i <= last - first; i++) {
        const int32_t spot = step < 0 ? first + i : last - i;
        const int32_t next = spot + step;
        const int32_t onward =
            may_turn(router, spot, next, way) ? DEW_JUMP_TURNS : router->jumps[next][way];
        const int32_t jump = onward + ((onward & DEW_LONGEST_JUMP) < DEW_LONGEST_JUMP);
        router->jumps[spot][way] = (uint8_t)(jump * dew_is_core(router->marks[next]));
    }
}

void dew_router_chart(dew_router *router, const dew_forest *forest) {
    for (int32_t spot = 0; spot < router->spot_count; spot++) {
        router->marks[spot] = forest->ground[spot] == DEW_TREE ? DEW_TREE_MARK : 0;
    }
    fold_dead_ends(router->marks, router->spot_count, router->stride);
    /* Rows first, as the columns' jumps depend on them. */
    measure_jumps(router, DEW_LEFT);
    measure_jumps(router, DEW_RIGHT);
    measure_jumps(router, DEW_UP);
    measure_jumps(router, DEW_DOWN);
}
