#include "play/stars.h"
#include "testing.h"

enum { MOST_SIDE = 80, SIGHT_SQUARED = 10 };

/* Written apart from the library's: breadth first to the nearest unseen cell, or to the flower once
 * seen. */
static bool mower_wins(const dew_forest *forest) {
    static bool is_seen[MOST_SIDE][MOST_SIDE], is_queued[MOST_SIDE][MOST_SIDE];
    static dew_cell queue[MOST_SIDE * MOST_SIDE], first_steps[MOST_SIDE * MOST_SIDE];
    const int rows = dew_forest_rows(forest), cols = dew_forest_cols(forest);
    dew_cell here = dew_forest_botanist(forest);
    bool has_seen_flower = false;
    memset(is_seen, 0, sizeof is_seen);
    for (int water = dew_forest_water(forest);
         water > 0 && dew_forest_at(forest, here) != DEW_FLOWER; water--) {
        for (int i = 0; i < 49; i++) {
            const dew_cell cell = {here.row + i / 7 - 3, here.col + i % 7 - 3};
            if (!dew_is_inside(cell, rows, cols) ||
                (i / 7 - 3) * (i / 7 - 3) + (i % 7 - 3) * (i % 7 - 3) > SIGHT_SQUARED)
                continue;
            is_seen[cell.row][cell.col] = true;
            has_seen_flower |= dew_forest_at(forest, cell) == DEW_FLOWER;
        }
        memset(is_queued, 0, sizeof is_queued);
        queue[0] = here;
        int at = 0;
        for (int count = 1; has_seen_flower ? dew_forest_at(forest, queue[at]) != DEW_FLOWER
                                            : is_seen[queue[at].row][queue[at].col];
             at++) {
            for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
                const dew_cell next = dew_neighbour(queue[at], way);
                if (!dew_is_inside(next, rows, cols) || is_queued[next.row][next.col] ||
                    (is_seen[next.row][next.col] && dew_forest_at(forest, next) == DEW_TREE))
                    continue;
                is_queued[next.row][next.col] = true;
                first_steps[count] = at == 0 ? next : first_steps[at];
                queue[count++] = next;
            }
        }
        here = first_steps[at];
    }
    return dew_forest_at(forest, here) == DEW_FLOWER;
}

static bool scent_wins(const dew_forest *forest, uint64_t seed) {
    dew_walk *walk;
    assert_ok(dew_walk_create(forest, DEW_SCENT, seed, &walk, NULL));
    while (dew_walk_step(walk))
        assert_int_not_equal(dew_forest_at(forest, dew_walk_position(walk)), DEW_TREE);
    const bool has_found = dew_walk_has_found(walk);
    dew_walk_free(walk);
    return has_found;
}

static void count_wins(int first_level, int levels, int maps, int *scent, int *mower) {
    *scent = *mower = 0;
    for (int seed = 0; seed < maps; seed++) {
        dew_forest *forest;
        assert_ok(dew_forest_at_level((uint64_t)seed, first_level + seed % levels, &forest, NULL));
        *scent += scent_wins(forest, (uint64_t)seed);
        *mower += mower_wins(forest);
        dew_forest_free(forest);
    }
    print_message("levels %d to %d: of %d maps, scent wins %d and the mower %d\n", first_level,
                  first_level + levels - 1, maps, *scent, *mower);
}

TEST(reasoning_wins_where_mowing_does_not) {
    int scent, mower;
    count_wins(5, 6, 200, &scent, &mower);
    assert_true(scent >= 180 && mower <= 66);
    count_wins(1, 1, 50, &scent, &mower);
    assert_true(scent == 50 && mower == 50);
    count_wins(DEW_MAX_LEVEL - 2, 3, 6, &scent, &mower);
    assert_true(scent >= 5);
}

TEST(three_stars_are_rare_even_for_the_scent_walker) {
    enum { LEVELS = 12, MAPS = 240 };
    int wins[DEW_MOST_STARS + 1] = {0};
    for (int seed = 0; seed < MAPS; seed++) {
        dew_forest *forest;
        dew_walk *walk;
        dew_cell *route;
        int32_t shortest;
        assert_ok(dew_forest_at_level((uint64_t)seed, 1 + seed % LEVELS, &forest, NULL));
        assert_ok(dew_forest_route(forest, &route, &shortest, NULL));
        assert_ok(dew_walk_create(forest, DEW_SCENT, (uint64_t)seed, &walk, NULL));
        while (dew_walk_step(walk)) continue;
        if (dew_walk_has_found(walk))
            wins[dew_count_stars(dew_walk_steps(walk), shortest, dew_forest_water(forest))]++;
        dew_free(route);
        dew_walk_free(walk);
        dew_forest_free(forest);
    }
    print_message("of %d maps, one star on %d, two on %d and three on %d\n", MAPS, wins[1], wins[2],
                  wins[3]);
    assert_in_range(wins[3], MAPS / 10, MAPS / 3);
}

TEST(the_scent_leads_to_one_of_several_flowers) {
    static const char MAP[] = "200\n3,30\nF.............B..............F\n........................."
                              ".....\n.........................F....\n";
    dew_forest *forest;
    assert_ok(dew_forest_read(MAP, strlen(MAP), &forest, NULL));
    for (uint64_t seed = 0; seed < 20; seed++) assert_true(scent_wins(forest, seed));
    dew_forest_free(forest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reasoning_wins_where_mowing_does_not),
        cmocka_unit_test(three_stars_are_rare_even_for_the_scent_walker),
        cmocka_unit_test(the_scent_leads_to_one_of_several_flowers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
