#ifndef DEW_MAP_H
#define DEW_MAP_H

#include "base/base.h"

#include <dewdrop/forest.h>

enum { DEW_BOTANIST = 'B', DEW_UNREACHED = -1 };

/* The ground has a border of trees around it, so that no step needs a test for the edge.
 * A "spot" is an index into it. */
struct dew_forest {
    int32_t rows, cols;
    int32_t water;
    int32_t flower_count;
    dew_cell botanist;
    char ground[];
};

static inline int32_t dew_stride(const dew_forest *forest) {
    return forest->cols + 2;
}

static inline int32_t dew_spot_count(const dew_forest *forest) {
    return (forest->rows + 2) * dew_stride(forest);
}

static inline int32_t dew_spot(int32_t stride, dew_cell cell) {
    return (cell.row + 1) * stride + cell.col + 1;
}

static inline dew_cell dew_spot_cell(int32_t stride, int32_t spot) {
    return (dew_cell){spot / stride - 1, spot % stride - 1};
}

/* What dew_neighbour does to a spot. */
static inline int32_t dew_spot_step(int32_t stride, dew_direction way) {
    const dew_cell step = dew_neighbour((dew_cell){0, 0}, way);
    return step.row * stride + step.col;
}

/* The set of dew_needs that it does not meet. */
uint32_t dew_forest_lacks(const dew_forest *forest);
/* Adds them to the list. False without memory. */
bool dew_list_flowers(const dew_forest *forest, dew_cell_list *flowers);
dew_status dew_check_water(int32_t water, dew_error *error);

/* The ground, or DEW_BOTANIST where he stands off the flowers. */
char dew_forest_mark(const dew_forest *forest, dew_cell cell);

/* A breadth-first search from the botanist, which does not go on past a flower. */
typedef struct {
    int32_t *distances; /* by spot, or DEW_UNREACHED */
    int32_t *reached;   /* spots, the nearest first */
    int32_t count;
    int32_t nearest_flower; /* a spot, or DEW_UNREACHED */
} dew_flood;

dew_status dew_flood_forest(const dew_forest *forest, bool ends_at_first_flower, dew_flood *flood,
                            dew_error *error);
void dew_flood_clear(dew_flood *flood);

#endif
