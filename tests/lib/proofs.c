/* What the solver calls optimal is what plain brute force finds.
 * With an argument, it tries that many random boards under each rule set, and all rules on 3 x 3.
 */
#include "testing.h"

static long random_boards = 500;
static int rule_sets_on_3x3 = 1;

typedef struct {
    int64_t score;
    int left;
} ending;

static ending ending_of(const dew_game *game) {
    return (ending){dew_game_score(game), dew_game_bubbles_left(game)};
}

static bool is_better(ending a, ending b, bool clears) {
    return clears && a.left != b.left ? a.left < b.left : a.score > b.score;
}

static ending brute_force(const dew_game *game, bool clears) {
    dew_cell *moves;
    int32_t count;
    assert_ok(dew_game_legal_moves(game, &moves, &count, NULL));
    ending best = ending_of(game);
    for (int i = 0; i < count; i++) {
        dew_game *next;
        assert_ok(dew_game_copy(game, &next, NULL));
        assert_ok(dew_game_play(next, moves[i], NULL, NULL));
        const ending found = brute_force(next, clears);
        if (i == 0 || is_better(found, best, clears)) best = found;
        dew_game_free(next);
    }
    dew_free(moves);
    return best;
}

/* Frees the game. */
static void expect_true_proof(dew_game *game, bool clears) {
    dew_solve_options options = {
        .seed = 7, .effort = 1000, .threads = 1, .megabytes = 64, .clears = clears};
    dew_solution *solution;
    assert_ok(dew_solve(game, &options, &solution, NULL));
    const ending found = ending_of(dew_solution_game(solution));
    if (!dew_solution_is_optimal(solution) || is_better(brute_force(game, clears), found, clears))
        fail_msg("%s under %s%s", spell(dew_game_board(game)), dew_rules_name(dew_game_rules(game)),
                 clears ? ", to clear" : "");
    dew_solution_free(solution);
    dew_game_free(game);
}

TEST(a_board_that_is_cleared_for_no_points_is_seen) {
    for (int clears = 0; clears < 2; clears++)
        expect_true_proof(read_game("__b_\n_rrr\nrbgg\n", "samegame"), clears);
}

TEST(every_board_of_3x3_in_three_colours) {
    for (int rules = 0; rules < rule_sets_on_3x3; rules++) {
        for (int number = 0; number < 19683; number++) {
            char text[] = "...\n...\n...\n";
            for (int i = 0, digits = number; i < 9; i++, digits /= 3)
                text[i + i / 3] = "rgb"[digits % 3];
            expect_true_proof(read_game(text, dew_rules_name(rules_without_refills(rules))), false);
        }
    }
}

TEST(random_small_boards_under_each_rule_set) {
    dew_random random = {2};
    for (int seed = 0; seed < random_boards * count_without_refills(); seed++) {
        const int rows = 2 + dew_random_below(&random, 3);
        const int cols = 3 + dew_random_below(&random, 2);
        dew_game *game =
            deal(rules_without_refills(seed), rows, cols, 2 + dew_random_below(&random, 3), seed);
        dew_cell move;
        if (seed % 3 == 0 && pick_move(game, &random, &move))
            assert_ok(dew_game_play(game, move, NULL, NULL));
        expect_true_proof(game, seed % 4 == 0);
    }
}

int main(int argc, char *argv[]) {
    if (argc > 1) {
        random_boards = strtol(argv[1], NULL, 10);
        rule_sets_on_3x3 = count_without_refills();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_that_is_cleared_for_no_points_is_seen),
        cmocka_unit_test(every_board_of_3x3_in_three_colours),
        cmocka_unit_test(random_small_boards_under_each_rule_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
