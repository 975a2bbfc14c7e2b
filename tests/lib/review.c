#include "testing.h"

#include <time.h>

static int64_t best_by_brute_force(dew_game *game) {
    dew_cell *moves;
    int32_t count;
    assert_ok(dew_game_legal_moves(game, &moves, &count, NULL));
    int64_t best = count > 0 ? INT64_MIN : dew_game_score(game);
    for (int i = 0; i < count; i++) {
        assert_ok(dew_game_play(game, moves[i], NULL, NULL));
        const int64_t reached = best_by_brute_force(game);
        best = DEW_MAX(best, reached);
        dew_game_undo(game);
    }
    dew_free(moves);
    return best;
}

static dew_review *play_and_review(dew_game *game, int most_moves, int effort) {
    dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
    dew_review *review;
    dew_random random = {3};
    dew_cell move;
    for (int i = 0; i < most_moves && pick_move(game, &random, &move); i++)
        assert_ok(dew_game_play(game, move, NULL, NULL));
    options.effort = effort;
    assert_ok(dew_review_game(game, &options, &review, NULL));
    return review;
}

TEST(on_small_boards_it_is_exact) {
    for (int seed = 0; seed < 70; seed++) {
        dew_game *game = deal(rules_without_refills(seed), 4, 4 + seed % 2, 2 + seed % 3, seed);
        dew_review *review = play_and_review(game, seed % 4 ? 99 : 2, 1000);
        assert_true(dew_review_is_proved(review));
        for (int i = dew_game_move_count(game) - 1; i >= 0; i--) {
            const dew_reviewed_move *m = dew_review_move(review, i);
            assert_int_equal(m->best - m->loss, best_by_brute_force(game));
            dew_game_undo(game);
            assert_int_equal(m->best, best_by_brute_force(game));
            if (m->loss == 0) continue;
            assert_ok(dew_game_play(game, m->better, NULL, NULL));
            assert_int_equal(m->best, best_by_brute_force(game));
            dew_game_undo(game);
        }
        dew_review_free(review);
        dew_game_free(game);
    }
}

TEST(estimated_losses_add_up_to_the_gap) {
    for (int r = 0; dew_rules_at(r); r += 2) {
        dew_game *game = deal(dew_rules_at(r), 9, 10, 5, r);
        dew_review *review = play_and_review(game, 999, 60);
        int64_t left = dew_game_score(dew_review_best_game(review));
        const dew_reviewed_move *m;
        for (int i = 0; (m = dew_review_move(review, i)); left -= m->loss, i++)
            assert_true(m->best == left && m->loss >= 0 && !dew_same_cell(m->better, m->move));
        assert_int_equal(left, dew_game_score(game));
        assert_false(dew_review_is_proved(review));
        dew_review_free(review);
        dew_game_free(game);
    }
}

TEST(the_solver_plays_on_through_new_columns) {
    for (int colours = 1; colours <= 5; colours += 2) {
        dew_game *game =
            deal(dew_rules_named(colours == 3 ? "megashift" : "continuous"), 6, 6, colours, 1);
        dew_solution *solution;
        assert_ok(dew_solve(game, &(dew_solve_options){1, 50, 1, 64, NULL, NULL, false, false},
                            &solution, NULL));
        const dew_game *played = dew_solution_game(solution);
        assert_true(dew_game_is_over(played) || dew_game_move_count(played) >= 1000);
        assert_true(dew_game_is_same_puzzle(game, played) && !dew_solution_is_optimal(solution));
        dew_solution_free(solution);
        dew_game_free(game);
    }
}

/* The time is up at the second reading. */
static double hasty_timer(void *readings, int64_t best_score) {
    (void)best_score;
    return ++*(int32_t *)readings > 1;
}

TEST(a_long_game_is_not_replayed_once_the_time_is_up) {
    enum { MOVES = 10000, MOST_SECONDS = 10 }; /* a replay for each move takes minutes */
    dew_game *game = deal(dew_rules_named("continuous"), 12, 12, 2, 1);
    dew_random random = {3};
    dew_cell move;
    while (dew_game_move_count(game) < MOVES && pick_move(game, &random, &move))
        assert_ok(dew_game_play(game, move, NULL, NULL));
    assert_int_equal(dew_game_move_count(game), MOVES);
    dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
    int32_t readings = 0;
    options.effort = 0;
    options.timer = hasty_timer;
    options.context = &readings;
    dew_review *review;
    const clock_t start = clock();
    assert_ok(dew_review_game(game, &options, &review, NULL));
    assert_true(clock() - start < MOST_SECONDS * CLOCKS_PER_SEC);
    const dew_reviewed_move *const first = dew_review_move(review, 0);
    assert_int_equal(first->best, dew_game_score(dew_review_best_game(review)));
    assert_true(first->loss == 0 && !first->is_proved);
    dew_review_free(review);
    dew_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_small_boards_it_is_exact),
        cmocka_unit_test(estimated_losses_add_up_to_the_gap),
        cmocka_unit_test(a_long_game_is_not_replayed_once_the_time_is_up),
        cmocka_unit_test(the_solver_plays_on_through_new_columns)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
