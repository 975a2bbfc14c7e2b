#include "testing.h"

#include "bubbles/solver/search.h"

#include <math.h>

static dew_puzzle puzzle;

static dew_game *after(const dew_game *game, dew_cell move) {
    dew_game *next;
    assert_ok(dew_game_copy(game, &next, NULL));
    assert_ok(dew_game_play(next, move, NULL, NULL));
    return next;
}

/* Counts the games of that many moves, and finds the best finished one, with the plain engine. */
static int64_t plain_perft(const dew_game *game, int depth, int64_t *best) {
    dew_cell *moves;
    int32_t count;
    if (depth == 0) return 1;
    assert_ok(dew_game_legal_moves(game, &moves, &count, NULL));
    if (count == 0) *best = DEW_MAX(*best, dew_game_score(game));
    int64_t total = 0;
    for (int i = 0; i < count; i++) {
        dew_game *next = after(game, moves[i]);
        total += plain_perft(next, depth - 1, best);
        dew_game_free(next);
    }
    dew_free(moves);
    return total;
}

static int64_t kernel_perft(const dew_kernel *kernel, dew_position *position, int depth) {
    static dew_move_list lists[4];
    if (depth == 0) return 1;
    int64_t total = 0;
    kernel->list_moves(position, &lists[depth]);
    for (int i = 0; i < lists[depth].count; i++) {
        kernel->play_listed(&puzzle, position, &lists[depth], i,
                            dew_position_at(kernel, position, 1));
        total += kernel_perft(kernel, dew_position_at(kernel, position, 1), depth - 1);
    }
    return total;
}

TEST(kernels_count_the_plain_engines_moves) {
    for (int r = 0; r < 7; r++) {
        dew_game *game = deal(dew_rules_at(r), 16 - r, 10 + r, 4 + r % 3, r);
        const dew_kernel *kernels[] = {&dew_large_kernel, &dew_small_kernel,
                                       dew_kernel_for(dew_game_board(game))};
        int64_t best = 0;
        const int64_t wanted = plain_perft(game, 3, &best);
        assert_true(wanted > 5000);
        assert_ok(dew_puzzle_set(&puzzle, game, false, NULL));
        for (int k = 0; k < 3; k++) {
            dew_position *positions = dew_positions_create(kernels[k], 4);
            kernels[k]->start(&puzzle, positions);
            assert_int_equal(kernel_perft(kernels[k], positions, 3), wanted);
            free(positions);
        }
        dew_game_free(game);
    }
}

static void expect_same_view(const dew_kernel *fast, const dew_position *a, const dew_position *b,
                             dew_activations *reused) {
    dew_evaluation evaluations[2];
    uint32_t hashes[2][DEW_LANES];
    memset(evaluations, 0, sizeof evaluations);
    const dew_saving saving = {a->cells % 3 - 1, a->cells % 2};
    dew_large_kernel.evaluate(&puzzle, a, saving, &(dew_activations){0}, &evaluations[0]);
    fast->evaluate(&puzzle, b, saving, reused, &evaluations[1]);
    assert_memory_equal(&evaluations[0], &evaluations[1], sizeof evaluations[0]);
    assert_true(isfinite(dew_points_to_come(evaluations)));
    assert_int_equal(dew_large_kernel.hash(a), fast->hash(b));
    const int32_t cols = dew_large_kernel.hash_columns(a, hashes[0]);
    assert_int_equal(fast->hash_columns(b, hashes[1]), cols);
    assert_memory_equal(hashes[0], hashes[1], (size_t)cols * sizeof hashes[0][0]);
}

TEST(kernels_play_random_games_as_the_plain_engine_does) {
    dew_random random = {1};
    for (int seed = 0; seed < 350; seed++) {
        const int most = seed % 10 == 0 ? 32 : 16;
        dew_game *game = deal(rules_without_refills(seed), most - seed % 16, most - seed / 2 % 15,
                              2 + seed % 8, seed);
        const dew_kernel *fast =
            most == 16 && seed % 3 ? &dew_small_kernel : dew_kernel_for(dew_game_board(game));
        dew_activations reused = {0};
        dew_position *a = dew_positions_create(&dew_large_kernel, 1);
        dew_position *b = dew_positions_create(fast, 1);
        assert_ok(dew_puzzle_set(&puzzle, game, false, NULL));
        if (seed % 2) dew_puzzle_use(&puzzle, &dew_standard_network);
        dew_large_kernel.start(&puzzle, a);
        fast->start(&puzzle, b);
        for (;;) {
            static dew_move_list lists[2];
            dew_cell *moves;
            int32_t count;
            assert_ok(dew_game_legal_moves(game, &moves, &count, NULL));
            dew_free(moves);
            dew_large_kernel.list_moves(a, &lists[0]);
            fast->list_moves(b, &lists[1]);
            assert_true(lists[0].count == count && lists[1].count == count);
            assert_memory_equal(lists[0].options, lists[1].options,
                                (size_t)count * sizeof(dew_option));
            for (int i = 0; i < count; i++) {
                const dew_group_facts facts[] = {dew_large_kernel.describe_listed(a, &lists[0], i),
                                                 fast->describe_listed(b, &lists[1], i)};
                assert_memory_equal(&facts[0], &facts[1], sizeof *facts);
            }
            assert_int_equal(a->cells, dew_game_bubbles_left(game));
            expect_same_view(fast, a, b, &reused);
            if (count == 0) break;
            const dew_move move = lists[0].options[dew_random_below(&random, count)].move;
            assert_ok(dew_game_play(game, dew_move_cell(game, move), NULL, NULL));
            dew_large_kernel.play(&puzzle, a, move, a);
            fast->play(&puzzle, b, move, b);
        }
        if (dew_game_move_count(game) > 0)
            assert_int_equal(dew_final_score(&puzzle, b), dew_game_score(game));
        free(a);
        free(b);
        dew_game_free(game);
    }
}

static dew_solution *solve(const dew_kernel *kernel, const dew_game *game, int effort,
                           int threads) {
    const dew_solve_options options = {7, effort, threads, 64, NULL, NULL, false, false};
    dew_solution *solution;
    assert_ok(kernel
                  ? dew_search(kernel, game, dew_game_move_count(game), &options, &solution, NULL)
                  : dew_solve(game, &options, &solution, NULL));
    assert_true(dew_game_is_over(dew_solution_game(solution)));
    return solution;
}

TEST(small_boards_are_solved_as_brute_force_solves_them) {
    dew_random random = {2};
    for (int seed = 0; seed < 210; seed++) {
        dew_game *game = deal(rules_without_refills(seed), 3 + seed % 3, 4, 2 + seed / 3 % 3, seed);
        dew_cell move;
        if (seed % 2 && pick_move(game, &random, &move))
            assert_ok(dew_game_play(game, move, NULL, NULL));
        int64_t best = INT64_MIN;
        plain_perft(game, 100, &best);
        dew_solution *solution = solve(seed % 4 ? NULL : &dew_large_kernel, game, 1000, 1);
        assert_int_equal(dew_game_score(dew_solution_game(solution)), best);
        assert_true(dew_solution_is_optimal(solution));
        dew_solution_free(solution);
        dew_game_free(game);
    }
}

/* The fewest left, and then the most points, as one number. */
static int64_t best_clearing(const dew_game *game) {
    dew_cell *moves;
    int32_t count;
    assert_ok(dew_game_legal_moves(game, &moves, &count, NULL));
    int64_t best =
        count > 0 ? INT64_MIN : dew_game_score(game) - 100000 * dew_game_bubbles_left(game);
    for (int i = 0; i < count; i++) {
        dew_game *next = after(game, moves[i]);
        const int64_t reached = best_clearing(next);
        best = DEW_MAX(best, reached);
        dew_game_free(next);
    }
    dew_free(moves);
    return best;
}

TEST(clearing_comes_first_when_asked_and_a_record_is_improved) {
    for (int seed = 0; seed < 105; seed++) {
        dew_game *game = deal(rules_without_refills(seed), 4, 4 + seed % 2, 2 + seed % 3, seed);
        const int64_t wanted = best_clearing(game);
        dew_cell move;
        for (int i = 0; i < seed % 9 && pick_move(game, &(dew_random){1}, &move); i++)
            assert_ok(dew_game_play(game, move, NULL, NULL));
        dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
        dew_solution *solution;
        options.clears = options.improves = true;
        assert_ok(dew_solve(game, &options, &solution, NULL));
        assert_int_equal(best_clearing(dew_solution_game(solution)), wanted);
        assert_true(dew_solution_is_optimal(solution));
        dew_solution_free(solution);
        dew_game_free(game);
    }
}

TEST(a_brief_search_keeps_the_game_to_beat) {
    dew_game *game = deal(dew_rules_named("breaker"), 12, 11, 5, 1);
    dew_solution *good = solve(NULL, game, 300, 1);
    dew_solution *brief;
    assert_ok(dew_solve(dew_solution_game(good),
                        &(dew_solve_options){1, 1, 1, 64, NULL, NULL, false, true}, &brief, NULL));
    assert_true(dew_game_score(dew_solution_game(brief)) >=
                dew_game_score(dew_solution_game(good)));
    dew_solution_free(brief);
    dew_solution_free(good);
    dew_game_free(game);
}

/* The effort is well under a second's work. */
TEST(five_by_five_is_proved) {
    for (int seed = 0; seed < 50; seed++) {
        dew_game *game = deal(NULL, 5, 5, 3, seed);
        dew_solution *solution = solve(NULL, game, 200, 1);
        assert_true(dew_solution_is_optimal(solution));
        dew_solution_free(solution);
        dew_game_free(game);
    }
}

TEST(a_proof_is_never_beaten) {
    for (int seed = 0; seed < 42; seed++) {
        dew_game *game = deal(rules_without_refills(seed), 5, 6, 3 + seed % 2, seed);
        dew_solution *full = solve(NULL, game, 3000, 1);
        assert_true(dew_solution_is_optimal(full));
        for (int effort = 1; effort <= 64; effort *= 4) {
            dew_solution *brief = solve(NULL, game, effort, 1);
            const int64_t gap =
                dew_game_score(dew_solution_game(full)) - dew_game_score(dew_solution_game(brief));
            assert_true(dew_solution_is_optimal(brief) ? gap == 0 : gap >= 0);
            dew_solution_free(brief);
        }
        dew_solution_free(full);
        dew_game_free(game);
    }
}

TEST(an_effort_gives_one_game_on_any_kernel_and_threads) {
    for (int r = 0; r < 7; r += 3) {
        dew_game *game = deal(dew_rules_at(r), 15, 15, 5, r);
        dew_solution *wanted = solve(&dew_large_kernel, game, 150, 1);
        const dew_game *a = dew_solution_game(wanted);
        assert_false(dew_solution_is_optimal(wanted));
        assert_in_range(dew_solution_nodes(wanted), 100000, 220000);
        for (int threads = 1; threads <= 5; threads += 2) {
            dew_solution *got = solve(threads == 3 ? &dew_small_kernel : NULL, game, 150, threads);
            const dew_game *b = dew_solution_game(got);
            assert_int_equal(dew_solution_nodes(got), dew_solution_nodes(wanted));
            assert_int_equal(dew_game_move_count(a), dew_game_move_count(b));
            assert_memory_equal(dew_game_moves(a), dew_game_moves(b),
                                (size_t)dew_game_move_count(a) * sizeof(dew_cell));
            dew_solution_free(got);
        }
        dew_solution_free(wanted);
        dew_game_free(game);
    }
}

/* A change here is a change in behaviour, not only in speed. Every platform must agree. */
TEST(the_signature_holds) {
    int64_t score = 0;
    for (int seed = 0; seed < 4; seed++) {
        dew_game *game = deal(dew_rules_at(seed / 3 * 5), 15, 15, 5, seed);
        dew_solution *solution = solve(NULL, game, 200, 2);
        score += dew_game_score(dew_solution_game(solution));
        dew_solution_free(solution);
        dew_game_free(game);
    }
    assert_int_equal(score, 10602);
}

static double stop_after(void *calls, int64_t best_score) {
    assert_true(best_score > 0);
    return --*(int *)calls > 0 ? 0.5 : 1;
}

TEST(a_timer_stops_it_with_a_whole_game) {
    for (int wanted = 1; wanted < 30; wanted += 20) {
        int calls = wanted;
        dew_game *game = deal(NULL, 32, 32, 9, 1);
        const dew_solve_options options = {1, 0, 2, 8, stop_after, &calls, false, false};
        dew_solution *solution;
        assert_ok(dew_solve(game, &options, &solution, NULL));
        assert_true(dew_game_is_over(dew_solution_game(solution)));
        assert_false(dew_solution_is_optimal(solution));
        assert_int_equal(dew_game_move_count(game), 0);
        dew_solution_free(solution);
        dew_game_free(game);
    }
}

TEST(what_it_cannot_do_is_refused) {
    dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
    dew_solution *solution;
    dew_error error;
    dew_game *wide = deal(NULL, 2, 33, 3, 1);
    dew_game *gaudy = read_game("01234\n56789\n", NULL);
    assert_int_not_equal(dew_solve(wide, &options, &solution, &error), DEW_OK);
    assert_contains(error.message, "2x33");
    assert_int_not_equal(dew_solve(gaudy, &options, &solution, &error), DEW_OK);
    assert_contains(error.message, "10 colours");
    options.effort = 0;
    assert_int_equal(dew_solve(wide, &options, &solution, &error), DEW_BAD_ARGUMENT);
    assert_null(solution);
    dew_game_free(wide);
    dew_game_free(gaudy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kernels_count_the_plain_engines_moves),
        cmocka_unit_test(kernels_play_random_games_as_the_plain_engine_does),
        cmocka_unit_test(small_boards_are_solved_as_brute_force_solves_them),
        cmocka_unit_test(clearing_comes_first_when_asked_and_a_record_is_improved),
        cmocka_unit_test(a_brief_search_keeps_the_game_to_beat),
        cmocka_unit_test(five_by_five_is_proved),
        cmocka_unit_test(a_proof_is_never_beaten),
        cmocka_unit_test(an_effort_gives_one_game_on_any_kernel_and_threads),
        cmocka_unit_test(the_signature_holds),
        cmocka_unit_test(a_timer_stops_it_with_a_whole_game),
        cmocka_unit_test(what_it_cannot_do_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
