#include "forest_testing.h"

#include "common/wording.h"

#include <math.h>

/* The reference: chances[n] for each n up to `water`, a step at a time, in extra precision. */
static long double *step_plainly(const dew_forest *forest, int water) {
    const int spots = dew_spot_count(forest);
    const int stride = dew_stride(forest);
    long double *const chances = calloc((size_t)water + 1, sizeof *chances);
    long double *const vectors = calloc(2 * (size_t)spots, sizeof *vectors);
    for (int n = 0; n <= water; n++) {
        long double *const now = vectors + n % 2 * spots;
        const long double *const before = vectors + (n + 1) % 2 * spots;
        for (int spot = 0; spot < spots; spot++) {
            now[spot] = forest->ground[spot] == DEW_FLOWER;
            if (forest->ground[spot] != DEW_OPEN) continue;
            int exits = 0;
            for (int way = 0; way < 4; way++) {
                exits += forest->ground[spot + dew_spot_step(stride, way)] != DEW_TREE;
                now[spot] += before[spot + dew_spot_step(stride, way)];
            }
            if (exits > 0) now[spot] /= exits;
        }
        chances[n] = now[dew_spot(stride, forest->botanist)];
    }
    free(vectors);
    return chances;
}

static void assert_within_bound(dew_chance chance, long double truth) {
    if (fabsl(chance.probability - truth) > chance.error_bound || chance.error_bound >= 1e-9) {
        fail_msg("%.17g +- %g, where the truth is %.17Lg", chance.probability, chance.error_bound,
                 truth);
    }
}

static void check_curve(const dew_forest *forest, int most, int gap) {
    long double *const truth = step_plainly(forest, most);
    dew_odds *odds;
    assert_ok(dew_odds_create(forest, NULL, NULL, &odds, NULL));
    for (int water = most; water >= 0; water -= gap) {
        dew_chance chance;
        assert_ok(dew_odds_chance(odds, water, &chance, NULL));
        assert_within_bound(chance, truth[water]);
        assert_within_bound(round_chance(chance), truth[water]);
        if (truth[water] == 0) assert_true(chance.probability == 0 && chance.error_bound == 0);
    }
    dew_odds_free(odds);
    free(truth);
}

TEST(small_bottles_agree_with_plain_stepping) {
    dew_random random = {1};
    for (int round = 0; round < 150; round++) {
        dew_forest *const forest = random_forest(&random, round % 10 ? 12 : 70);
        check_curve(forest, 120, 1);
        dew_forest_free(forest);
    }
}

TEST(large_bottles_agree_with_plain_stepping) {
    for (int style = 0; style < 3; style++) {
        dew_forest *const forest = plant(15, 22, style, style);
        check_curve(forest, 30000, 333);
        dew_forest_free(forest);
    }
}

/* On a road of n steps, the chance of not yet arriving is a known sum of cosines. */
TEST(the_bound_holds_for_huge_bottles) {
    enum { STEPS = 4000 };
    const long double pi = acosl(-1);
    dew_forest *forest;
    dew_odds *odds;
    assert_ok(dew_forest_create(1, STEPS + 1, &forest, NULL));
    assert_ok(dew_forest_set_botanist(forest, (dew_cell){0, 0}, NULL));
    assert_ok(dew_forest_set_flower(forest, (dew_cell){0, STEPS}, NULL));
    assert_ok(dew_odds_create(forest, NULL, NULL, &odds, NULL));
    for (int water = 100000; water <= DEW_MAX_WATER / 10; water *= 10) {
        long double failing = 0;
        for (int j = 0; j < STEPS; j++) {
            const long double angle = (2 * j + 1) * pi / (2 * STEPS);
            failing += (j % 2 ? -1 : 1) * powl(cosl(angle), water) / tanl(angle / 2) / STEPS;
        }
        dew_chance chance;
        assert_ok(dew_odds_chance(odds, water, &chance, NULL));
        assert_true(fabsl(chance.probability - (1 - failing)) <= chance.error_bound);
        assert_true(water > 1000000 || round_chance(chance).error_bound < 1e-9);
    }
    dew_odds_free(odds);
    dew_forest_free(forest);
}

TEST(the_least_water_is_exact_at_ties_and_limits) {
    static const struct {
        const char *map;
        double probability;
        int water;
    } CASES[] = {{".BF", 0.5, 1}, {".BF", 0.75, 3}, {".BF", 0.76, 5}, {".BF", 1, -1},
                 {"BF.", 1, 1},   {"B#F", 0.1, -1}, {"B#F", 0, 0},    {"B..F", 1e-30, 3}};
    FOR_EACH_CASE (i, CASES, CASES[i].map) {
        dew_forest *const forest = read_forest(CASES[i].map);
        dew_odds *odds;
        int32_t least;
        int32_t enough;
        assert_ok(dew_odds_create(forest, NULL, NULL, &odds, NULL));
        assert_ok(dew_odds_water(odds, CASES[i].probability, &least, &enough, NULL));
        assert_int_equal(least, CASES[i].water);
        assert_int_equal(enough, CASES[i].water);
        dew_odds_free(odds);
        dew_forest_free(forest);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_bottles_agree_with_plain_stepping),
        cmocka_unit_test(large_bottles_agree_with_plain_stepping),
        cmocka_unit_test(the_bound_holds_for_huge_bottles),
        cmocka_unit_test(the_least_water_is_exact_at_ties_and_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
