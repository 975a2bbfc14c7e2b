/* Where a botanist can go on a case's map. */
#ifndef FOREST_MAP_H
#define FOREST_MAP_H

#include "check/exercise/test_case.h"

/* With so much water, a random walk all but never misses the flower on our small maps. */
enum { PLENTY = 900 };
enum { OUTSIDE = '\0', NO_WAY = -1 };

/* What a faulty botanist never does. A right one has none of these. */
typedef struct {
    bool lacks_way[DEW_DIRECTIONS];
    bool avoids_edge[DEW_DIRECTIONS];
} restrictions;

/* '#', '.', 'F' or OUTSIDE. */
char ground_at(const test_case *c, dew_cell cell);
bool is_open(const test_case *c, dew_cell cell);
/* The edge is the one that `side` leads to. */
bool is_in_edge(const test_case *c, dew_cell cell, dew_direction side);
bool is_edge_open(const test_case *c, dew_direction side);
/* Whether he can come to an edge, where only a test in the program holds him on the map. */
bool can_reach_edge(const test_case *c);
bool can_step(const test_case *c, const restrictions *limits, dew_cell from, dew_direction way);
/* The fewest steps from his start, or NO_WAY. */
int32_t distance_to(const test_case *c, const restrictions *limits, dew_cell cell);
/* Whether some right walk with that water ends so. */
bool is_possible_ending(const test_case *c, int32_t water, dew_cell cell, bool has_found);
/* All the right cries, as a text that is the caller's. */
char *write_right_cries(const test_case *c);

static inline int32_t steps_between(dew_cell a, dew_cell b) {
    return abs(a.row - b.row) + abs(a.col - b.col);
}

#endif
