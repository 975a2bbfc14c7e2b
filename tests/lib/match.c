#include "shelf_testing.h"

#define STRIPES "rgr\nrgr\nrgr\n"

static const dew_deal_options DEAL = {.seed = 11, NULL, 6, 7, 3, false};

static dew_match *open_text(dew_shelf *shelf, const char *text) {
    dew_game *game = read_game(text, NULL);
    dew_match *match;
    assert_ok(dew_match_open(shelf, game, "Şule's \"board\".txt", &match, NULL));
    dew_game_free(game);
    return match;
}

static dew_match *deal_match(dew_shelf *shelf, dew_beginning how) {
    dew_match *match;
    assert_ok(dew_match_deal(shelf, &DEAL, how, &match, NULL));
    return match;
}

static dew_match *reload(dew_shelf *shelf, dew_match *match) {
    dew_match *again;
    assert_ok(dew_match_resume(shelf, dew_match_state(match)->name, &again, NULL));
    dew_match_free(match);
    return again;
}

static int moves_of(const dew_match *match) {
    return dew_game_move_count(dew_match_state(match)->game);
}

static void play(dew_match *match, int moves) {
    dew_cell move;
    for (; moves > 0 && pick_move(dew_match_state(match)->game, &(dew_random){1}, &move); moves--)
        assert_ok(dew_match_play(match, move, NULL, NULL));
}

static void answer(dew_match *match) {
    char *text;
    assert_ok(dew_think(dew_match_state(match)->question, NULL, &text, NULL));
    assert_ok(dew_match_answer(match, text, NULL));
    dew_free(text);
}

static void take_hint(dew_match *match) {
    assert_ok(dew_match_ask(match, DEW_HINT, NULL));
    answer(match);
    assert_true(dew_match_state(match)->has_advice);
}

TEST(an_opened_board_is_kept_at_once_beside_the_others) {
    dew_match *own = deal_match(*state, DEW_AFRESH);
    assert_int_equal(dew_match_list(*state), 0);
    play(own, 2);
    dew_match_free(open_text(*state, STRIPES));
    dew_match *opened = open_text(*state, STRIPES);
    play(opened, 1);
    assert_int_equal(dew_match_list(*state), 2);
    assert_string_equal(dew_shelf_game(*state, 0)->title, "Şule's \"board\".txt");
    assert_int_equal(dew_shelf_game(*state, 1)->moves, 2);
    play(opened, 99);
    assert_true(dew_match_list(*state) == 2 && dew_shelf_game(*state, 1)->is_over);
    dew_shelf_delete(*state, dew_shelf_game(*state, 0)->name);
    assert_int_equal(dew_match_list(*state), 1);
    dew_match_free(opened);
    dew_match_free(own);
}

TEST(two_windows_keep_both_their_games) {
    dew_match *first = deal_match(*state, DEW_AFRESH);
    play(first, 1);
    dew_match *older = deal_match(*state, DEW_RESUMING);
    assert_int_equal(moves_of(older), 1);
    play(first, 3);
    take_hint(older);
    dew_cell other_move = {0, 0};
    assert_true(pick_move(dew_match_state(older)->game, &(dew_random){2}, &other_move));
    assert_ok(dew_match_play(older, other_move, NULL, NULL));
    assert_int_equal(dew_match_list(*state), 2);
    first = reload(*state, first);
    older = reload(*state, older);
    assert_true(moves_of(first) == 4 && moves_of(older) == 2);
    dew_match_free(first);
    dew_match_free(older);
}

TEST(a_restart_can_be_redone_after_a_reload) {
    dew_match *match = deal_match(*state, DEW_AFRESH);
    play(match, 3);
    assert_true(dew_match_restart(match));
    match = reload(*state, match);
    assert_true(moves_of(match) == 0 && dew_match_state(match)->deal->seed == DEAL.seed);
    for (int i = 0; i < 3; i++) assert_ok(dew_match_redo(match, NULL, NULL));
    assert_int_equal(dew_match_redo(match, NULL, NULL), DEW_ILLEGAL_MOVE);
    dew_match_free(match);
}

TEST(a_hint_marks_the_board_for_good) {
    dew_match *other_window = deal_match(*state, DEW_AFRESH);
    dew_match *match = deal_match(*state, DEW_AFRESH);
    take_hint(match);
    match = reload(*state, match);
    assert_true(dew_match_state(match)->is_helped);
    dew_shelf_delete(*state, dew_match_state(match)->name);
    dew_match_free(match);
    match = deal_match(*state, DEW_AFRESH);
    assert_true(dew_match_state(match)->is_helped);
    play(other_window, 99);
    assert_true(dew_match_high_score(other_window, 0)->is_helped);
    dew_match_free(match);
    dew_match_free(other_window);
}

TEST(a_record_is_help_unless_it_is_the_players_own) {
    char *record;
    dew_match *match = open_text(
        *state, "dewdrop bubbles 1\nrules samegame\nboard 1x4\nrggr\nmoves\n0,1 0,0\nend\n");
    assert_null(dew_match_high_score(match, 0));
    assert_true(dew_match_undo(match));
    assert_ok(dew_match_redo(match, NULL, NULL));
    assert_true(dew_match_high_score(match, 0)->is_helped);
    dew_match_free(match);

    match = deal_match(*state, DEW_AFRESH);
    play(match, 1);
    assert_ok(dew_game_write(dew_match_state(match)->game, &record, NULL));
    play(match, 1);
    dew_match_free(match);
    match = open_text(*state, record);
    assert_false(dew_match_state(match)->is_helped);
    dew_match_free(match);
    dew_free(record);
}

static bool is_opened_as_help(dew_shelf *shelf, const char *record) {
    dew_match *match = open_text(shelf, record);
    const bool is_helped = dew_match_state(match)->is_helped;
    dew_match_free(match);
    return is_helped;
}

TEST(ones_own_record_is_no_help_however_the_game_went_on) {
    char *kept, *written;
    dew_match *match = deal_match(*state, DEW_AFRESH);
    play(match, 2);
    assert_ok(dew_game_write(dew_match_state(match)->game, &kept, NULL));
    play(match, 1);
    assert_ok(dew_match_write(match, &written, NULL));
    assert_true(dew_match_restart(match));
    assert_false(is_opened_as_help(*state, kept));
    while (dew_match_list(*state) > 0) dew_shelf_delete(*state, dew_shelf_game(*state, 0)->name);
    assert_false(is_opened_as_help(*state, written));
    assert_null(stored("helped.txt"));
    assert_string_equal(stored("written.txt"), store_sample("sample", "written-1.txt"));
    dew_match_free(match);
    dew_free(kept);
    dew_free(written);
}

TEST(no_board_is_dealt_already_over) {
    for (int seed = 0; seed < 200; seed++) {
        dew_game *game = deal(NULL, 1 + seed % 3, 2, 9, seed);
        assert_false(dew_game_is_over(game));
        dew_game_free(game);
    }
    dew_game_free(deal(NULL, 1, 1, 9, 0));
}

/* For 1003 points from column 0, or 1017 from column 1. */
static dew_match *finish_stripes(dew_shelf *shelf, int first_col) {
    dew_match *match = open_text(shelf, STRIPES);
    assert_ok(dew_match_play(match, (dew_cell){2, first_col}, NULL, NULL));
    while (dew_match_play(match, (dew_cell){2, 0}, NULL, NULL) == DEW_OK) continue;
    return match;
}

TEST(a_new_best_beats_every_other_game_in_any_window) {
    dew_match *other_table = deal_match(*state, DEW_AFRESH);
    dew_match *matches[3];
    for (int i = 0; i < 3; i++) {
        matches[i] = finish_stripes(*state, i > 0);
        assert_int_equal(dew_match_state(matches[i])->is_new_best, i == 1);
    }
    dew_match_reread_scores(matches[0]);
    assert_true(dew_match_high_score(matches[0], 2)->is_own);
    dew_match_reread_scores(other_table);
    assert_null(dew_match_high_score(other_table, 0));
    assert_int_equal(dew_match_other_score(other_table, 2)->rows, 3);
    for (int i = 0; i < 3; i++) dew_match_free(matches[i]);
    dew_match_free(other_table);
}

TEST(a_reloaded_ending_enters_the_scores_once) {
    dew_match *match = reload(*state, finish_stripes(*state, 0));
    assert_true(dew_match_undo(match));
    assert_ok(dew_match_redo(match, NULL, NULL));
    assert_null(dew_match_high_score(match, 1));
    dew_match_free(match);
}

TEST(every_finished_game_is_kept) {
    enum { GAMES = 40 };
    for (int i = 0; i < GAMES; i++) {
        dew_match *match = deal_match(*state, DEW_AFRESH);
        play(match, 99);
        dew_match_free(match);
        assert_int_equal(dew_match_list(*state), i + 1);
    }
}

TEST(a_fork_has_its_own_high_score) {
    dew_match *first = finish_stripes(*state, 0);
    dew_match *second;
    assert_ok(dew_match_resume(*state, dew_match_state(first)->name, &second, NULL));
    assert_true(dew_match_restart(second));
    assert_ok(dew_match_play(second, (dew_cell){2, 1}, NULL, NULL));
    play(second, 99);
    dew_match_reread_scores(first);
    assert_true(dew_match_high_score(second, 0)->is_own);
    assert_true(dew_match_high_score(first, 1)->is_own);
    assert_int_equal(dew_match_high_score(first, 1)->points, 1003);
    dew_match_free(first);
    dew_match_free(second);
}

TEST(a_fork_is_kept_only_while_it_has_moves_of_its_own) {
    dew_match *match = finish_stripes(*state, 0);
    for (int i = 0; i < 3; i++) {
        match = reload(*state, match);
        assert_true(dew_match_undo(match));
        assert_int_equal(dew_match_list(*state), 1);
    }
    assert_true(dew_match_restart(match));
    assert_ok(dew_match_play(match, (dew_cell){2, 1}, NULL, NULL));
    assert_int_equal(dew_match_list(*state), 2);
    assert_true(dew_match_undo(match));
    assert_int_equal(dew_match_list(*state), 2);
    assert_ok(dew_match_play(match, (dew_cell){2, 0}, NULL, NULL));
    assert_int_equal(dew_match_list(*state), 1);
    assert_int_equal(dew_shelf_game(*state, 0)->score, 1003);
    dew_match_free(match);
}

TEST(the_plan_lasts_through_undo_and_a_showing_stops) {
    dew_match *match = open_text(*state, STRIPES);
    const dew_match_view *view = dew_match_state(match);
    take_hint(match);
    assert_int_equal(view->advice.col, 1);
    assert_ok(dew_match_play(match, (dew_cell){1, 1}, NULL, NULL));
    assert_false(view->has_advice);
    assert_true(dew_match_undo(match));
    assert_ok(dew_match_ask(match, DEW_SHOW_ME, NULL));
    assert_null(view->question);
    assert_ok(dew_match_show_next(match, NULL, NULL));
    dew_match_stop(match);
    assert_int_equal(dew_match_show_next(match, NULL, NULL), DEW_ILLEGAL_MOVE);
    play(match, 1);
    assert_int_equal(view->errand, DEW_VERDICT);
    answer(match);
    assert_true(view->verdict == 1017 && view->is_verdict_proved);
    dew_match_free(match);
}

TEST(a_game_is_entered_once_with_its_best_and_help_stands_apart) {
    dew_match *match = open_text(*state, STRIPES);
    for (int round = 0; round < 3; round++) {
        dew_match_restart(match);
        assert_ok(dew_match_play(match, (dew_cell){0, round % 2}, NULL, NULL));
        while (dew_match_play(match, (dew_cell){2, 0}, NULL, NULL) == DEW_OK) continue;
    }
    assert_int_equal(dew_match_high_score(match, 0)->points, 1017);
    assert_null(dew_match_high_score(match, 1));
    dew_match_restart(match);
    take_hint(match);
    play(match, 99);
    assert_true(!dew_match_high_score(match, 0)->is_helped &&
                dew_match_high_score(match, 1)->is_own);
    dew_match_free(match);
}

TEST(a_review_shows_the_costliest_move_and_play_goes_on_from_it) {
    dew_match *match = open_text(*state, STRIPES);
    const dew_match_view *view = dew_match_state(match);
    assert_int_equal(dew_match_ask(match, DEW_REVIEW, NULL), DEW_ILLEGAL_MOVE);
    while (dew_match_play(match, (dew_cell){2, 0}, NULL, NULL) == DEW_OK) continue;
    assert_true(view->would_mark);
    assert_ok(dew_match_ask(match, DEW_REPLAY, NULL));
    answer(match);
    assert_false(view->would_mark);
    while (dew_match_show_next(match, NULL, NULL) == DEW_OK) continue;
    assert_true(dew_game_score(view->shown) == 1017 && dew_game_score(view->game) == 1003);
    assert_ok(dew_match_ask(match, DEW_REVIEW, NULL));
    answer(match);
    assert_true(view->mistake_count == 1 && view->mistake->loss == 14 &&
                view->mistake->better.col == 1);
    assert_true(dew_game_move_count(view->shown) == 0 && !view->is_helped);
    assert_true(dew_match_play_from_here(match));
    assert_true(view->shown == view->game && moves_of(match) == 0 && view->is_helped);
    assert_true(view->has_advice && view->advice.col == 1);
    assert_false(dew_match_high_score(match, 0)->is_helped);
    assert_true(dew_match_list(*state) == 2 && dew_shelf_game(*state, 1)->score == 1003);
    play(match, 1);
    assert_false(view->has_advice);
    dew_match_free(match);
}

TEST(every_released_format_opens_whole) {
    dew_match *match;
    store_sample("bubbles.save", "save-1.txt");
    store_sample("scores.txt", "scores-1.txt");
    assert_int_equal(dew_match_list(*state), 1);
    assert_ok(dew_match_resume(*state, "bubbles.save", &match, NULL));
    assert_true(dew_match_state(match)->is_helped &&
                dew_game_score(dew_match_state(match)->game) == 12);
    assert_int_equal(dew_match_high_score(match, 0)->date, 20261224);
    play(match, 99);
    assert_contains(stored("bubbles.save"), "game 12345\n");
    assert_contains(stored("scores.txt"), "samegame-penalty 15 15 5 -40 20261225 78 0\n");
    dew_match_free(match);

    store_sample("bubbles-2.save", "save-2.txt");
    store_sample("helped.txt", "helped-1.txt");
    assert_ok(dew_match_resume(*state, "bubbles-2.save", &match, NULL));
    const dew_match_view *view = dew_match_state(match);
    assert_true(moves_of(match) == 1 && dew_game_undone_count(view->game) == 1 &&
                view->deal->seed == 7);
    assert_string_equal(view->title, "my board.txt");
    dew_match_free(match);
    match = open_text(*state, STRIPES);
    assert_true(dew_match_state(match)->is_helped);
    dew_match_free(match);
}

TEST(trouble_with_the_storage_loses_nothing) {
    const char *whole = store_sample("bubbles.save", "save-2.txt");
    for (size_t cut = 1; cut < strlen(whole) - 1; cut++) {
        write_text(NULL, "bubbles.save", whole, cut);
        assert_int_equal(dew_match_list(*state), 0);
        assert_int_equal(strlen(stored("bubbles.save.damaged")), cut);
        write_text(NULL, "bubbles.save.damaged", NULL, 0);
    }
    write_text(NULL, "scores.txt", "dewdrop scores 2", 16);
    write_text(NULL, "bubbles.save", "dewdrop save 3", 14);
    drawer.warnings = 0;
    dew_match *match = open_text(*state, STRIPES);
    drawer.is_full = true;
    play(match, 1);
    drawer.is_full = false;
    play(match, 99);
    assert_true(drawer.warnings > 0);
    assert_string_equal(stored("scores.txt"), "dewdrop scores 2");
    assert_string_equal(stored("bubbles.save"), "dewdrop save 3");
    assert_int_equal(dew_match_list(*state), 1);
    dew_match_free(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_SHELF(an_opened_board_is_kept_at_once_beside_the_others),
        ON_SHELF(two_windows_keep_both_their_games),
        ON_SHELF(a_restart_can_be_redone_after_a_reload),
        ON_SHELF(a_hint_marks_the_board_for_good),
        ON_SHELF(a_record_is_help_unless_it_is_the_players_own),
        ON_SHELF(ones_own_record_is_no_help_however_the_game_went_on),
        ON_SHELF(no_board_is_dealt_already_over),
        ON_SHELF(a_new_best_beats_every_other_game_in_any_window),
        ON_SHELF(a_reloaded_ending_enters_the_scores_once),
        ON_SHELF(every_finished_game_is_kept),
        ON_SHELF(a_fork_has_its_own_high_score),
        ON_SHELF(a_fork_is_kept_only_while_it_has_moves_of_its_own),
        ON_SHELF(the_plan_lasts_through_undo_and_a_showing_stops),
        ON_SHELF(a_game_is_entered_once_with_its_best_and_help_stands_apart),
        ON_SHELF(a_review_shows_the_costliest_move_and_play_goes_on_from_it),
        ON_SHELF(every_released_format_opens_whole),
        ON_SHELF(trouble_with_the_storage_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
