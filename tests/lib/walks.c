#include "forest_testing.h"

#include <math.h>

static dew_walk *start_walk(const dew_forest *forest, int walker, int seed) {
    dew_walk *walk;
    assert_ok(dew_walk_create(forest, (dew_walker)walker, (uint64_t)seed, &walk, NULL));
    return walk;
}

static bool is_walled_in(const dew_forest *forest) {
    int trees = 0;
    for (int way = 0; way < 4; way++)
        trees += dew_forest_at(forest, dew_neighbour(forest->botanist, way)) == DEW_TREE;
    return trees == 4;
}

TEST(every_trail_keeps_the_rules) {
    dew_random random = {1};
    for (int round = 0; round < 2000; round++) {
        dew_forest *const forest = random_forest(&random, 12);
        const int walker = round % 5;
        const int shortest = shortest_way(forest);
        dew_walk *const walk = start_walk(forest, walker, round);
        int steps = 0;
        for (dew_cell at = forest->botanist; dew_walk_step(walk);
             at = dew_walk_position(walk), steps++) {
            assert_int_equal(dew_forest_at(forest, at), DEW_OPEN);
            assert_step(forest, at, dew_walk_position(walk));
        }
        const bool has_found = dew_walk_has_found(walk);
        assert_int_equal(dew_walk_steps(walk), steps);
        assert_int_equal(has_found, dew_forest_at(forest, dew_walk_position(walk)) == DEW_FLOWER);
        if (walker == DEW_SHORTEST) {
            assert_int_equal(steps, DEW_MIN(DEW_MAX(shortest, 0), forest->water));
        } else if (!has_found) {
            assert_int_equal(steps, is_walled_in(forest) ? 0 : forest->water);
        }
        if ((walker == DEW_BACKTRACK || walker == DEW_FRONTIER) &&
            forest->water >= 2 * forest->rows * forest->cols) {
            assert_int_equal(has_found, shortest >= 0);
        }
        dew_walk_free(walk);
        dew_forest_free(forest);
    }
}

TEST(ground_that_he_has_not_seen_makes_no_difference) {
    dew_random random = {2};
    for (int round = 0; round < 400; round++) {
        dew_forest *const forest = random_forest(&random, 20);
        dew_forest *seen;
        assert_ok(dew_forest_create(forest->rows, forest->cols, &seen, NULL));
        assert_ok(dew_forest_set_botanist(seen, forest->botanist, NULL));
        assert_ok(dew_forest_set_water(seen, forest->water, NULL));
        for (int spot = 0; spot < forest->rows * forest->cols; spot++) {
            assert_ok(dew_forest_set_ground(
                seen, (dew_cell){spot / forest->cols, spot % forest->cols}, DEW_FLOWER, NULL));
        }
        dew_walk *const walk = start_walk(forest, round % 4, round);
        do {
            const dew_cell at = dew_walk_position(walk);
            for (int way = -1; way < 4; way++) {
                const dew_cell cell = way < 0 ? at : dew_neighbour(at, way);
                dew_forest_set_ground(seen, cell, dew_forest_at(forest, cell), NULL);
            }
        } while (dew_walk_step(walk));
        if (seen->flower_count > 0) {
            dew_walk *const twin = start_walk(seen, round % 4, round);
            while (dew_walk_step(twin)) continue;
            assert_int_equal(dew_walk_steps(twin), dew_walk_steps(walk));
            assert_true(dew_same_cell(dew_walk_position(twin), dew_walk_position(walk)));
            dew_walk_free(twin);
        }
        dew_walk_free(walk);
        dew_forest_free(seen);
        dew_forest_free(forest);
    }
}

TEST(the_wall_walker_keeps_the_trees_on_his_left) {
    dew_forest *const forest = read_forest("99\n3,5\n..B.F\n.....\n.....");
    dew_walk *const walk = start_walk(forest, DEW_WALL, 0);
    while (dew_walk_step(walk)) continue;
    assert_int_equal(dew_walk_steps(walk), 2);
    dew_walk_free(walk);
    dew_forest_free(forest);
}

TEST(trials_match_the_odds_on_any_number_of_threads) {
    dew_forest *const forest = plant(7, 9, DEW_BRAID, 4);
    dew_trial_options options = DEW_TRIAL_OPTIONS_INIT;
    dew_trial *trials[2];
    options.walker = DEW_FORGETFUL;
    options.runs = 40000;
    for (int i = 0; i < 2; i++, options.threads = 5)
        assert_ok(dew_trial_run(forest, &options, &trials[i], NULL));
    assert_int_equal(dew_trial_successes(trials[0]), dew_trial_successes(trials[1]));
    assert_int_equal(dew_trial_steps(trials[0], 50), dew_trial_steps(trials[1], 50));
    assert_int_equal(dew_trial_steps(trials[0], 0), shortest_way(forest));

    dew_odds *odds;
    dew_chance chance;
    double low;
    double high;
    assert_ok(dew_odds_create(forest, NULL, NULL, &odds, NULL));
    assert_ok(dew_odds_chance(odds, forest->water, &chance, NULL));
    dew_trial_interval(trials[0], &low, &high);
    const double spread = sqrt(chance.probability * (1 - chance.probability) / options.runs);
    assert_true(fabs((low + high) / 2 - chance.probability) < 4 * spread);
    assert_true(fabs((high - low) / spread - 2 * 1.96) < 0.2);
    dew_odds_free(odds);
    for (int i = 0; i < 2; i++) dew_trial_free(trials[i]);
    dew_forest_free(forest);
}

TEST(new_forests_of_any_size_can_be_won) {
    for (int i = 3; i < 3 * 12 * 12; i++) {
        dew_forest *const forest = plant(1 + i / 3 % 12, 1 + i / 36, i % 3, i);
        char *csv;
        assert_ok(dew_forest_write(forest, &csv, NULL));
        dew_forest *const again = read_forest(csv);
        assert_memory_equal(again, forest, sizeof *forest + (size_t)dew_spot_count(forest));
        assert_in_range(shortest_way(forest), 1, forest->water);
        dew_free(csv);
        dew_forest_free(again);
        dew_forest_free(forest);
    }
}

TEST(levels_grow_can_be_won_and_read_back) {
    for (int level = 1, area = 0; level <= 12; level++) {
        dew_forest_state *game;
        dew_cell *path;
        int32_t length;
        assert_ok(dew_state_at_level(INT64_MAX, level, &game, NULL));
        assert_true(dew_spot_count(game->forest) > area);
        area = dew_spot_count(game->forest);
        assert_ok(dew_forest_route(game->forest, &path, &length, NULL));
        assert_int_equal(dew_state_knows(game, path[length]) == DEW_SEEN,
                         dew_state_sees(game, path[length]));
        for (int i = 0; i < length; i++)
            assert_ok(dew_state_step(game, dew_way_between(path[i], path[i + 1]), NULL));
        assert_int_equal(dew_state_fate(game), DEW_FOUND);
        assert_int_equal(dew_state_step(game, 0, NULL), DEW_ILLEGAL_MOVE);

        char *record;
        dew_forest_file file;
        assert_ok(dew_state_write(game, &record, NULL));
        assert_ok(dew_forest_file_read(record, strlen(record), &file, NULL));
        assert_true(file.record->seed == INT64_MAX && file.record->level == level);
        assert_int_equal(file.forest->water, game->forest->water - length);
        assert_memory_equal(file.record->knowledge, game->knowledge, (size_t)area);
        dew_state_free(file.record);
        dew_forest_free(file.forest);
        dew_free(record);
        dew_free(path);
        dew_state_free(game);
    }
}

static int32_t scent_steps_in_maze(int32_t side) {
    dew_forest *const forest = plant(side, side, 0, 1);
    dew_walk *walk;
    assert_ok(dew_forest_set_water(forest, DEW_MAX_WATER, NULL));
    assert_ok(dew_walk_create(forest, DEW_SCENT, 1, &walk, NULL));
    for (dew_cell from = dew_walk_position(walk); dew_walk_step(walk);
         from = dew_walk_position(walk))
        assert_step(forest, from, dew_walk_position(walk));
    assert_true(dew_walk_has_found(walk));
    const int32_t steps = dew_walk_steps(walk);
    dew_walk_free(walk);
    dew_forest_free(forest);
    return steps;
}

TEST(the_scent_walker_plans_afresh_until_his_allowance_is_spent) {
    assert_int_equal(scent_steps_in_maze(200), 10837); /* as in release 1.1 */
    assert_int_equal(scent_steps_in_maze(1000), 186282);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_trail_keeps_the_rules),
        cmocka_unit_test(ground_that_he_has_not_seen_makes_no_difference),
        cmocka_unit_test(the_wall_walker_keeps_the_trees_on_his_left),
        cmocka_unit_test(trials_match_the_odds_on_any_number_of_threads),
        cmocka_unit_test(new_forests_of_any_size_can_be_won),
        cmocka_unit_test(the_scent_walker_plans_afresh_until_his_allowance_is_spent),
        cmocka_unit_test(levels_grow_can_be_won_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
