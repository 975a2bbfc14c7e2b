#include "forest_testing.h"

#include "forest/router.h"

/* Written apart from the library: grows the reached set a ring at a time. */
static int plain_distance(const dew_forest *forest, dew_cell from, const dew_cell *to) {
    const int cols = forest->cols;
    int *const distances = calloc((size_t)dew_spot_count(forest), sizeof *distances);
    dew_cell *const queue = calloc((size_t)dew_spot_count(forest), sizeof *queue);
    int count = dew_forest_at(forest, from) != DEW_TREE;
    int found = DEW_NO_ROUTE;
    queue[0] = from;
    distances[from.row * cols + from.col] = 1;
    for (int i = 0; i < count && found < 0; i++) {
        const int here = distances[queue[i].row * cols + queue[i].col];
        if (to ? dew_same_cell(queue[i], *to) : dew_forest_at(forest, queue[i]) == DEW_FLOWER)
            found = here - 1;
        for (int way = 0; way < 4; way++) {
            const dew_cell next = dew_neighbour(queue[i], way);
            if (dew_forest_at(forest, next) == DEW_TREE || distances[next.row * cols + next.col])
                continue;
            distances[next.row * cols + next.col] = here + 1;
            queue[count++] = next;
        }
    }
    free(distances);
    free(queue);
    return found;
}

static void check_queries(const dew_forest *forest, dew_router *router, dew_random *random,
                          int count) {
    for (int query = 0; query < count; query++) {
        const dew_cell from = any_cell(forest, random);
        const dew_cell to = any_cell(forest, random);
        const dew_cell *path;
        int32_t length;
        assert_ok(dew_router_find(router, from, to, &path, &length, NULL));
        assert_int_equal(length, plain_distance(forest, from, &to));
        if (length >= 0)
            assert_true(dew_same_cell(path[0], from) && dew_same_cell(path[length], to));
        for (int i = 0; i < length; i++) assert_step(forest, path[i], path[i + 1]);
    }
}

TEST(a_route_reaches_the_nearest_flower) {
    dew_random random = {1};
    for (int round = 0; round < 500; round++) {
        dew_forest *const forest = random_forest(&random, 25);
        dew_cell *path;
        int32_t length;
        assert_ok(dew_forest_route(forest, &path, &length, NULL));
        assert_int_equal(length, plain_distance(forest, forest->botanist, NULL));
        if (length >= 0) assert_int_equal(dew_forest_at(forest, path[length]), DEW_FLOWER);
        for (int i = 0; i < length; i++) assert_step(forest, path[i], path[i + 1]);
        dew_free(path);
        dew_forest_free(forest);
    }
}

/* Few walls on wide ground, so that some runs are longer than the longest jump. */
static dew_forest *walled_field(dew_random *random) {
    dew_forest *forest;
    const int32_t rows = 1 + dew_random_below(random, 200);
    assert_ok(dew_forest_create(rows, 1 + dew_random_below(random, 200), &forest, NULL));
    for (int32_t walls = dew_random_below(random, 40); walls > 0; walls--) {
        dew_cell cell = any_cell(forest, random);
        const dew_direction way = dew_random_below(random, DEW_DIRECTIONS);
        for (int32_t left = dew_random_below(random, 100); left >= 0; left--) {
            dew_forest_set_ground(forest, cell, DEW_TREE, NULL);
            cell = dew_neighbour(cell, way);
        }
    }
    return forest;
}

TEST(the_router_agrees_with_a_plain_search_before_and_after_it_prepares) {
    dew_random random = {2};
    int prepared = 0;
    for (int round = 0; round < 300; round++) {
        dew_forest *const forest = round % 2   ? random_forest(&random, 40)
                                   : round % 4 ? walled_field(&random)
                                               : plant(21, 30, round % 3, round);
        dew_router *router;
        assert_ok(dew_router_create(forest, &router, NULL));
        router->search =
            DEW_FIRST_DEAD_END - DEW_SEARCH_UNIT * (1 + (uint32_t)round); /* soon to wrap */
        check_queries(forest, router, &random, 1);
        assert_null(router->regions);
        check_queries(forest, router, &random, 80);
        prepared += router->regions != NULL;
        assert_true(router->regions || dew_router_prepare(router));
        check_queries(forest, router, &random, 20);
        dew_router_free(router);
        dew_forest_free(forest);
    }
    assert_in_range(prepared, 100, 300);
}

TEST(distances_past_16_bits_are_right) {
    enum { SIDE = 501 };
    dew_random random = {3};
    dew_forest *forest;
    dew_router *router;
    assert_ok(dew_forest_create(SIDE, SIDE, &forest, NULL));
    /* A winding road two cells wide, so that none of it folds away. */
    for (int row = 2; row < SIDE; row += 3) {
        for (int col = 0; col < SIDE - 2; col++) {
            assert_ok(dew_forest_set_ground(forest, (dew_cell){row, col + 2 * (row % 2)}, DEW_TREE,
                                            NULL));
        }
    }
    assert_ok(dew_router_create(forest, &router, NULL));
    assert_true(dew_router_prepare(router));
    check_queries(forest, router, &random, 60);
    dew_router_free(router);
    dew_forest_free(forest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_reaches_the_nearest_flower),
        cmocka_unit_test(the_router_agrees_with_a_plain_search_before_and_after_it_prepares),
        cmocka_unit_test(distances_past_16_bits_are_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
