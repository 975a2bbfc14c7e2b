#ifndef FOREST_TESTING_H
#define FOREST_TESTING_H

#include "testing.h"

#include "forest/file.h"

static inline dew_forest *read_forest(const char *text) {
    dew_forest *forest;
    dew_error error;
    if (dew_forest_read(text, strlen(text), &forest, &error)) {
        fail_msg("%s: line %d: %s", text, error.line, error.message);
    }
    return forest;
}

static inline dew_cell any_cell(const dew_forest *forest, dew_random *random) {
    const int index = dew_random_below(random, forest->rows * forest->cols);
    return (dew_cell){index / forest->cols, index % forest->cols};
}

/* Any shape, any density, up to three flowers, which may be out of reach. */
static inline dew_forest *random_forest(dew_random *random, int most_side) {
    dew_forest *forest;
    const int rows = 1 + dew_random_below(random, most_side);
    assert_ok(dew_forest_create(rows, 1 + dew_random_below(random, most_side), &forest, NULL));
    assert_ok(dew_forest_set_botanist(forest, any_cell(forest, random), NULL));
    for (int trees = dew_random_below(random, rows * forest->cols * 2 / 3 + 1); trees > 0;
         trees--) {
        dew_forest_set_ground(forest, any_cell(forest, random), DEW_TREE, NULL);
    }
    for (int flowers = dew_random_below(random, 3); flowers >= 0; flowers--) {
        assert_ok(dew_forest_set_ground(forest, any_cell(forest, random), DEW_FLOWER, NULL));
    }
    assert_ok(dew_forest_set_water(forest, dew_random_below(random, 400), NULL));
    return forest;
}

static inline dew_forest *plant(int rows, int cols, int style, int seed) {
    const dew_plant_options options = {(uint64_t)seed, rows, cols, (dew_forest_style)style};
    dew_forest *forest;
    assert_ok(dew_forest_plant(&options, &forest, NULL));
    return forest;
}

static inline int shortest_way(const dew_forest *forest) {
    dew_cell *path;
    int32_t length;
    assert_ok(dew_forest_route(forest, &path, &length, NULL));
    dew_free(path);
    return length;
}

static inline void assert_step(const dew_forest *forest, dew_cell from, dew_cell to) {
    assert_int_equal(abs(from.row - to.row) + abs(from.col - to.col), 1);
    assert_int_not_equal(dew_forest_at(forest, to), DEW_TREE);
}

#endif
