#include "testing.h"

#include "bubbles/board_set.h"
#include "bubbles/deal.h"

TEST(each_rule_set_moves_and_scores_in_its_own_way) {
    static const struct {
        const char *rules, *start, *moves, *after;
        int score;
    } CASES[] = {
        {"samegame", "grb\ngrr\nbrg", "0,1", "g__/gb_/bg_", 4},
        {"samegame", "rr\nrr", "0,0", "__/__", 1004},
        {"samegame", "bgbgbgbrr", "0,8", "bgbgbgb__", 0},
        {"samegame-penalty", "bgbgbgbrr", "0,8", "bgbgbgb__", -5},
        {"samegame-penalty", "rr\nrr", "0,0", "__/__", 1004},
        {"tatham1", "rr\nrr", "0,0", "__/__", 9},
        {"tatham2", "rr\nrr", "0,0", "__/__", 4},
        {"clickomania", "grb\ngrr\nbrg", "0,1", "g__/gb_/bg_", 4},
        {"breaker", "grb\ngrr\nbrg", "0,1", "_g_/_gb/_bg", 12},
        {"shifter", "grb\ngrr\nbrg", "0,1", "__g/_gb/_bg", 12},
        {"samegame", "b_r\n___\n__g", "", "___/_r_/bg_", 0},
        {"samegame", "__", "", "__", 0},
    };
    FOR_EACH_CASE (i, CASES, CASES[i].start) {
        dew_game *const game = read_game(CASES[i].start, CASES[i].rules);
        assert_ok(dew_game_play_text(game, CASES[i].moves, NULL));
        assert_string_equal(spell(dew_game_board(game)), CASES[i].after);
        assert_int_equal(dew_game_score(game), CASES[i].score);
        assert_int_equal(
            dew_rules_points(dew_game_rules(game), dew_rules_least_group(dew_game_rules(game)) - 1),
            0);
        assert_true(*dew_rules_summary(dew_game_rules(game)));
        dew_game_free(game);
    }
}

/* Every bubble is either removed or new, or comes from a place of its own, in its own colour. */
static void assert_conserved(dew_board *before, const dew_board *after, const dew_change *change) {
    for (int i = 0; i < dew_board_area(after); i++) {
        if (after->cells[i] == DEW_BLANK) continue;
        const dew_cell origin =
            dew_change_origin(change, (dew_cell){i / after->cols, i % after->cols});
        if (origin.col < 0) continue;
        assert_int_equal(dew_board_at(before, origin), after->cells[i]);
        before->cells[dew_board_index(before, origin)] = DEW_BLANK;
    }
    for (int i = 0; i < dew_change_removed_count(change); i++) {
        assert_int_not_equal(dew_board_at(before, dew_change_removed(change)[i]), DEW_BLANK);
        before->cells[dew_board_index(before, dew_change_removed(change)[i])] = DEW_BLANK;
    }
    for (int i = 0; i < dew_board_area(before); i++) assert_int_equal(before->cells[i], DEW_BLANK);
}

static void assert_same_position(const dew_game *a, const dew_game *b) {
    const dew_board *const board = dew_game_board(a);
    assert_memory_equal(board, dew_game_board(b), sizeof *board + (size_t)dew_board_area(board));
    assert_ptr_equal(dew_game_rules(a), dew_game_rules(b));
    assert_int_equal(dew_game_score(a), dew_game_score(b));
    assert_int_equal(dew_game_move_count(a), dew_game_move_count(b));
    assert_int_equal(dew_game_bubbles_left(a), dew_game_bubbles_left(b));
}

/* The first new column is the one that was previewed, and the rest is as under the plain rules. */
static void check_refill(const dew_game *before, const dew_game *after, dew_cell move) {
    const dew_rules *const rules = dew_game_rules(before);
    const dew_board *const board = dew_game_board(after);
    char coming[DEW_SOLVER_MAX_SIDE];
    const int height = dew_game_next_column(before, coming);
    assert_in_range(height, !!rules->without_refills, rules->without_refills ? board->rows : 0);
    if (height == 0) return;
    dew_game *plain;
    assert_ok(dew_game_create(dew_game_board(before), rules->without_refills, &plain, NULL));
    assert_ok(dew_game_play(plain, move, NULL, NULL));
    int col = board->cols - 1;
    while (col >= 0 &&
           dew_board_at(dew_game_board(plain), (dew_cell){board->rows - 1, col}) != DEW_BLANK)
        col--;
    for (int i = 0; i < dew_board_area(board); i++) {
        const char kept = dew_game_board(plain)->cells[i];
        const int level = board->rows - 1 - i / board->cols;
        if (kept != DEW_BLANK || col < 0) assert_int_equal(board->cells[i], kept);
        if (level == 0) assert_int_not_equal(board->cells[i], DEW_BLANK);
        if (i % board->cols == col && !rules->slides_right)
            assert_int_equal(board->cells[i], level < height ? coming[level] : DEW_BLANK);
    }
    dew_game_free(plain);
}

static void check_move(dew_game *game, dew_cell move) {
    dew_game *before;
    dew_game *settled;
    dew_change *change;
    assert_false(dew_game_is_over(game));
    assert_ok(dew_game_copy(game, &before, NULL));
    assert_ok(dew_game_play(game, move, NULL, NULL));
    assert_true(dew_game_undo(game));
    assert_same_position(game, before);
    assert_ok(dew_game_redo(game, &change, NULL));
    assert_int_equal(dew_game_redo(game, NULL, NULL), DEW_ILLEGAL_MOVE);

    check_refill(before, game, move);
    dew_board *const old = dew_board_clone(dew_game_board(before));
    assert_conserved(old, dew_game_board(game), change);
    assert_ok(dew_game_create(dew_game_board(game), dew_game_rules(game), &settled, NULL));
    assert_memory_equal(dew_game_board(settled)->cells, dew_game_board(game)->cells,
                        dew_board_area(old));
    dew_board_free(old);
    dew_change_free(change);
    dew_game_free(settled);
    dew_game_free(before);
}

TEST(random_games_conserve_undo_and_read_back) {
    dew_random random = {1};
    for (int seed = 0; seed < 9 * 40; seed++) {
        const int rows = 1 + dew_random_below(&random, 12);
        const int cols = 1 + dew_random_below(&random, 12);
        dew_game *const game = deal(any_rules(seed), rows, cols, 2 + seed % 4, seed);
        for (dew_cell move; dew_game_move_count(game) < 100 && pick_move(game, &random, &move);)
            check_move(game, move);
        assert_true(dew_game_is_over(game) || dew_game_rules(game)->without_refills);

        char *record;
        assert_ok(dew_game_write(game, &record, NULL));
        dew_game *const read = read_game(record, NULL);
        do {
            assert_same_position(game, read);
        } while (dew_game_undo(game) && dew_game_undo(read));
        dew_free(record);
        dew_game_free(read);
        dew_game_free(game);
    }
}

TEST(a_clearable_boards_own_solution_clears_it) {
    dew_random random = {2};
    for (int i = 0; i < 7 * 9 * 8; i++) {
        const int rows = 1 + dew_random_below(&random, 20);
        dew_board *const board =
            dew_board_blank(rows, 1 + (rows == 1) + dew_random_below(&random, 20));
        dew_cell_list solution = {0};
        dew_game *game;
        assert_ok(dew_fill_clearable(board, rules_without_refills(i), 1 + i % 9, &random, &solution,
                                     NULL));
        assert_ok(dew_game_create(board, rules_without_refills(i), &game, NULL));
        assert_int_equal(dew_game_bubbles_left(game), dew_board_area(board));
        for (int move = 0; move < solution.count; move++) {
            assert_ok(dew_game_play(game, solution.items[move], NULL, NULL));
        }
        assert_int_equal(dew_game_bubbles_left(game), 0);
        free(solution.items);
        dew_game_free(game);
        dew_board_free(board);
    }
}

TEST(clearable_boards_have_about_as_many_pairs_as_random_ones) {
    dew_random random = {3};
    dew_board *const board = dew_board_blank(15, 15);
    for (int colours = 2; colours <= 6; colours++) {
        int pairs = 0;
        for (int round = 0; round < 20; round++) {
            assert_ok(dew_fill_clearable(board, dew_rules_at(0), colours, &random, NULL, NULL));
            for (int i = 0; i < 15 * 14; i++) {
                pairs += board->cells[i] == board->cells[i + 15];
                pairs += board->cells[i + i / 14] == board->cells[i + i / 14 + 1];
            }
        }
        /* Three colours leave the generator the least choice. */
        const int least = colours == 3 ? 70 : 80;
        assert_in_range(100 * pairs * colours / (20 * 2 * 15 * 14), least, 120);
    }
    dew_board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_set_moves_and_scores_in_its_own_way),
        cmocka_unit_test(random_games_conserve_undo_and_read_back),
        cmocka_unit_test(a_clearable_boards_own_solution_clears_it),
        cmocka_unit_test(clearable_boards_have_about_as_many_pairs_as_random_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
