/* A case's map, and where a right botanist can go on it. */
#ifndef BOTANIST_MAP_H
#define BOTANIST_MAP_H

#include "common/macros.h"

enum { MOST_SIDE = 50, MOST_CELLS = MOST_SIDE * MOST_SIDE };
enum { OUTSIDE = '\0', NO_WAY = 1 << 20 };

typedef struct {
    const char *name;
    int32_t rows, cols;
    const char *cells; /* row by row: '#', '.' and 'F' */
    dew_cell start, flower;
    int32_t water;            /* that it has unless a check gives it another bottle */
    const int32_t *distances; /* from the start, by measure_map */
} map_case;

/* A breadth-first search. `distances` has room for every cell. */
void measure_map(const map_case *map, int32_t distances[]);

/* '#', '.', 'F' or OUTSIDE. */
char ground_at(const map_case *map, dew_cell cell);
bool is_open(const map_case *map, dew_cell cell);
/* The fewest steps from his start, or NO_WAY. */
int32_t distance_to(const map_case *map, dew_cell cell);
/* Whether some right walk with that water faints on that cell. */
bool can_faint_on(const map_case *map, int32_t water, dew_cell cell);

static inline int32_t steps_between(dew_cell a, dew_cell b) {
    return abs(a.row - b.row) + abs(a.col - b.col);
}

#endif
