/* The router's insides. docs/forest.md explains the method. */
#ifndef DEW_ROUTER_H
#define DEW_ROUTER_H

#include "forest/map.h"

#include <dewdrop/route.h>

#include <assert.h>

enum { DEW_LANDMARKS = 8 };

/* A spot's distance from each landmark of its region. */
typedef int16_t dew_bearings
    __attribute__((vector_size(DEW_LANDMARKS * sizeof(int16_t)), aligned(2)));

/* A spot's mark ends in two bits for a way. On open ground, it is the number of the last search to
 * stop there, above the length and the way of the jump back. A dead end has the mark
 * DEW_FIRST_DEAD_END or higher, and the way leads out, to a higher mark or to open ground. So one
 * comparison tells a search where it may stop, and nothing is cleared between searches. */
enum { DEW_WAY_BITS = 3, DEW_MARK_UNIT = 4, DEW_SEARCH_UNIT = 256 };
#define DEW_FIRST_DEAD_END UINT32_C(0x80000000)
#define DEW_TREE_MARK UINT32_MAX

/* A jump is the number of steps to the next spot where a route may have to turn, plus
 * DEW_JUMP_TURNS; or, if there is no such spot, to the last open one. DEW_LONGEST_JUMP stands for
 * that many steps or more, and is also their mask. */
enum { DEW_LONGEST_JUMP = 63, DEW_JUMP_TURNS = 64, DEW_STACKS = DEW_LONGEST_JUMP + 1 };
typedef uint8_t dew_jumps[DEW_DIRECTIONS];

/* A spot that the search has yet to go on from. */
typedef struct {
    int16_t row, col;
    uint16_t estimate; /* of the steps from here to the goal */
    uint16_t back;     /* the low bits of its mark */
} dew_lead;

typedef struct {
    dew_lead *items;
    int32_t count, capacity;
} dew_lead_stack;

struct dew_router {
    int32_t rows, cols, stride, spot_count;
    uint32_t *marks;
    dew_jumps *jumps;
    uint32_t search;        /* the mark of the latest one */
    int64_t visited;        /* by all searches so far */
    int32_t *regions;       /* NULL until it is prepared */
    dew_bearings *bearings; /* likewise */
    dew_lead_stack stacks[DEW_STACKS];
    dew_cell_list path, tail;
};

/* Fills in the marks and the jumps. */
void dew_router_chart(dew_router *router, const dew_forest *forest);

/* Labels the regions, and measures them from landmarks. False without memory. */
bool dew_router_prepare(dew_router *router);

/* The core is the open ground that is in no dead end. */
static inline bool dew_is_core(uint32_t mark) {
    return mark < DEW_FIRST_DEAD_END;
}

/* Returns a mark higher than that of all open ground. */
static inline uint32_t dew_router_new_search(dew_router *router) {
    assert(dew_is_core(router->search) && router->search % DEW_SEARCH_UNIT == 0);
    if (router->search + DEW_SEARCH_UNIT == DEW_FIRST_DEAD_END) {
        for (int32_t spot = 0; spot < router->spot_count; spot++) {
            if (dew_is_core(router->marks[spot])) router->marks[spot] = 0;
        }
        router->search = 0;
    }
    return router->search += DEW_SEARCH_UNIT;
}

#endif
