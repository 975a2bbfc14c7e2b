/* The router's insides. docs/forest.md explains the method. */
#ifndef DEW_ROUTER_H
#define DEW_ROUTER_H

#include "forest/map.h"

#include <dewdrop/route.h>

enum { DEW_LANDMARKS = 8 };

/* A spot's distance from each landmark of its region. */
typedef int16_t dew_bearings
    __attribute__((vector_size(DEW_LANDMARKS * sizeof(int16_t)), aligned(2)));

/* A spot's mark is a number above two bits for a way. On open ground, the number is that of the
 * last search to visit it, and the way leads back. A dead end has the number DEW_FIRST_DEAD_END
 * or higher, and the way leads out, to a higher number or to open ground. So one comparison
 * tells a search what it may enter, and nothing is cleared between searches. */
enum { DEW_WAY_BITS = 3, DEW_MARK_UNIT = 4 };
#define DEW_FIRST_DEAD_END UINT32_C(0x80000000)
#define DEW_TREE_MARK UINT32_MAX

typedef struct {
    int16_t row, col;
    int32_t estimate_and_way;
} dew_lead;

typedef struct {
    dew_lead *items;
    int32_t count, capacity;
} dew_lead_stack;

struct dew_router {
    int32_t rows, cols, stride, spot_count;
    uint32_t *marks;
    uint32_t search;        /* the mark of the latest one */
    int64_t visited;        /* by all searches so far */
    int32_t *regions;       /* NULL until it is prepared */
    dew_bearings *bearings; /* likewise */
    dew_lead_stack now, later;
    dew_cell_list path, tail;
};

/* Folds the dead ends away, and measures what is left from landmarks. False without memory. */
bool dew_router_prepare(dew_router *router);

/* Returns a mark higher than that of all open ground. */
static inline uint32_t dew_router_new_search(dew_router *router) {
    if (router->search + DEW_MARK_UNIT == DEW_FIRST_DEAD_END) {
        for (int32_t spot = 0; spot < router->spot_count; spot++) {
            if (router->marks[spot] < DEW_FIRST_DEAD_END) router->marks[spot] = 0;
        }
        router->search = 0;
    }
    return router->search += DEW_MARK_UNIT;
}

#endif
