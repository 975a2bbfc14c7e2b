/* Two or three windows on one storage do things at random. No window's last position may ever be
 * missing from the kept games: some kept game has played just those moves, and perhaps more.
 * Nor may a finished game, a high score or a drawing go missing. */
#include "shelf_testing.h"

enum { SEEDS = 60, ACTIONS = 60, MOST_WINDOWS = 3 };

/* The side of a board. Random play often finishes the small one. */
enum { SHORT_GAME = 4, LONG_GAME = 7 };

/* Of a record, all but its last line, so that a longer game's record starts with it. */
typedef struct {
    char text[2048];
} position;

typedef struct {
    dew_shelf *shelf;
    dew_match *match; /* one of these two */
    dew_expedition *expedition;
} window;

static const char *name_in(const window *w) {
    return w->match ? dew_match_state(w->match)->name : dew_expedition_state(w->expedition)->name;
}

static position position_in(const window *w) {
    char *record;
    position shown;
    assert_ok(w->match ? dew_game_write(dew_match_state(w->match)->game, &record, NULL)
                       : dew_expedition_write(w->expedition, &record, NULL));
    assert_true(strlen(record) < sizeof shown.text);
    snprintf(shown.text, sizeof shown.text, "%.*s", (int)(strlen(record) - strlen("\nend\n")),
             record);
    dew_free(record);
    return shown;
}

static void close_game(window *w) {
    dew_match_free(w->match);
    dew_expedition_free(w->expedition);
    *w = (window){.shelf = w->shelf};
}

static void resume(window *w, bool is_forest, const char *name) {
    window next = {.shelf = w->shelf};
    assert_ok(is_forest ? dew_expedition_resume(w->shelf, name, &next.expedition, NULL)
                        : dew_match_resume(w->shelf, name, &next.match, NULL));
    close_game(w);
    *w = next;
}

static int list_games(dew_shelf *shelf, bool is_forest) {
    return is_forest ? dew_expedition_list(shelf) : dew_match_list(shelf);
}

/* Every window that starts a game starts the same one, by a link or from a file. */
static void start(window *w, bool is_forest, bool is_link, int side) {
    static const char MAP[] = "5\n3,5\nB....\n.F...\n.....\n";
    const dew_deal_options options = {.seed = 3, NULL, side, side, 3, false};
    if (is_forest) {
        assert_ok(
            is_link ? dew_expedition_at_level(w->shelf, 3, 1, DEW_RESUMING, &w->expedition, NULL)
                    : dew_expedition_read(w->shelf, MAP, strlen(MAP), "map", &w->expedition, NULL));
    } else if (is_link) {
        assert_ok(dew_match_deal(w->shelf, &options, DEW_RESUMING, &w->match, NULL));
    } else {
        dew_game *game;
        assert_ok(dew_game_deal(&options, &game, NULL));
        assert_ok(dew_match_open(w->shelf, game, "board", &w->match, NULL));
        dew_game_free(game);
    }
}

static void play_at_random(window *w, dew_random *random) {
    const int choice = dew_random_below(random, 12);
    dew_cell move;
    if (w->expedition) {
        if (choice == 0) dew_expedition_restart(w->expedition, NULL);
        if (choice == 1) dew_expedition_go_on(w->expedition, NULL);
        if (choice > 1)
            dew_expedition_step(w->expedition, (dew_direction)(choice % DEW_DIRECTIONS), NULL);
    } else if (choice == 0) {
        dew_match_restart(w->match);
    } else if (choice < 4) {
        dew_match_undo(w->match);
    } else if (choice == 4) {
        dew_match_redo(w->match, NULL, NULL);
    } else if (pick_move(dew_match_state(w->match)->game, random, &move)) {
        assert_ok(dew_match_play(w->match, move, NULL, NULL));
    }
}

static void expect_kept(dew_shelf *shelf, bool is_forest, const position *wanted, int count,
                        int seed) {
    bool is_kept[ACTIONS + MOST_WINDOWS] = {false};
    for (int i = list_games(shelf, is_forest) - 1; i >= 0; i--) {
        const char *const name = dew_shelf_game(shelf, i)->name;
        window w = {.shelf = shelf};
        assert_ok(is_forest ? dew_expedition_peek(shelf, name, &w.expedition, NULL)
                            : dew_match_peek(shelf, name, &w.match, NULL));
        const position kept = position_in(&w);
        for (int j = 0; j < count; j++)
            is_kept[j] |= strncmp(kept.text, wanted[j].text, strlen(wanted[j].text)) == 0;
        close_game(&w);
    }
    for (int j = 0; j < count; j++) {
        if (!is_kept[j] && *wanted[j].text != '\0')
            fail_msg("seed %d lost:\n%s", seed, wanted[j].text);
    }
}

/* Each finished match has a score of its own, which no other kept game can claim. */
static void expect_scores(dew_shelf *shelf) {
    bool is_claimed[ACTIONS] = {false};
    for (int i = dew_match_list(shelf) - 1; i >= 0; i--) {
        const dew_kept_game *const kept = dew_shelf_game(shelf, i);
        dew_match *match;
        int64_t points = -1;
        assert_ok(dew_match_peek(shelf, kept->name, &match, NULL));
        for (int rank = 0; dew_match_high_score(match, rank); rank++) {
            const dew_high_score *const score = dew_match_high_score(match, rank);
            if (!score->is_own) continue;
            assert_false(is_claimed[rank]);
            is_claimed[rank] = true;
            points = score->points;
        }
        assert_true(!kept->is_over || points >= kept->score);
        dew_match_free(match);
    }
}

static bool has_ended_walk(const window *w) {
    return w->expedition && dew_expedition_state(w->expedition)->fate != DEW_SEARCHING;
}

static void open_windows(window windows[MOST_WINDOWS], dew_random *random) {
    memset(&drawer, 0, sizeof drawer);
    for (int i = 0; i < MOST_WINDOWS; i++) {
        windows[i] = (window){0};
        assert_ok(dew_shelf_create(&STORAGE, dew_random_next(random), &windows[i].shelf, NULL));
    }
}

static void close_windows(window windows[MOST_WINDOWS]) {
    for (int i = 0; i < MOST_WINDOWS; i++) {
        close_game(&windows[i]);
        dew_shelf_free(windows[i].shelf);
    }
}

static void drive_windows(bool is_forest, int seed) {
    /* Those of the open windows, and then those at which windows were closed or reloaded, or
     * walks ended. */
    static position last[ACTIONS + MOST_WINDOWS];
    int count = MOST_WINDOWS;
    dew_random random = {(uint64_t)seed};
    window windows[MOST_WINDOWS];
    open_windows(windows, &random);
    memset(last, 0, sizeof last);
    for (int action = 0; action < ACTIONS; action++) {
        const int which = dew_random_below(&random, 2 + seed % 2);
        const int choice = dew_random_below(&random, 10);
        window *const w = &windows[which];
        if (!w->match && !w->expedition) {
            const int kept = list_games(w->shelf, is_forest);
            if (kept > 0 && choice < 5) {
                resume(w, is_forest, dew_shelf_game(w->shelf, choice % kept)->name);
            } else {
                start(w, is_forest, choice % 2, seed % 3 == 0 ? LONG_GAME : SHORT_GAME);
            }
        } else if (choice < 2 && *name_in(w) != '\0') {
            last[count++] = last[which];
            if (choice == 0) resume(w, is_forest, name_in(w));
            if (choice == 1) close_game(w);
        } else {
            if (has_ended_walk(w)) last[count++] = last[which];
            play_at_random(w, &random);
        }
        /* A dealt game is kept only from its first move. */
        const bool is_kept = (w->match || w->expedition) && *name_in(w) != '\0';
        last[which] = is_kept ? position_in(w) : (position){""};
        expect_kept(w->shelf, is_forest, last, count, seed);
        expect_scores(w->shelf);
    }
    close_windows(windows);
}

/* ---- Drawings ---- */

static position drawing_in(const dew_expedition *expedition) {
    char *text;
    position drawing;
    assert_ok(dew_forest_write(dew_expedition_state(expedition)->map, &text, NULL));
    snprintf(drawing.text, sizeof drawing.text, "%s", text);
    dew_free(text);
    return drawing;
}

typedef struct {
    position items[ACTIONS];
    int count;
} drawings;

static void list_drawings(dew_shelf *shelf, drawings *kept) {
    kept->count = dew_expedition_list(shelf);
    for (int i = 0; i < kept->count; i++) {
        dew_expedition *expedition;
        assert_ok(dew_expedition_peek(shelf, dew_shelf_game(shelf, i)->name, &expedition, NULL));
        kept->items[i] = drawing_in(expedition);
        dew_expedition_free(expedition);
    }
}

static void expect_drawing(const drawings *kept, const position *wanted, int seed) {
    for (int i = 0; i < kept->count; i++) {
        if (strcmp(kept->items[i].text, wanted->text) == 0) return;
    }
    fail_msg("seed %d lost:\n%s", seed, wanted->text);
}

/* Returns the drawing that the player chose to change, which alone may go; or "". */
static position draw_at_random(window *w, dew_random *random) {
    const int choice = dew_random_below(random, 8);
    const dew_cell cell = {dew_random_below(random, 3), dew_random_below(random, 5)};
    const position before = drawing_in(w->expedition);
    if (choice == 0) {
        resume(w, true, name_in(w));
    } else if (choice == 1) {
        assert_ok(dew_expedition_clear(w->expedition, NULL));
    } else if (choice == 2) {
        dew_expedition_undo_stroke(w->expedition, NULL);
    } else {
        const dew_brush brush = dew_expedition_brush(w->expedition, cell);
        assert_ok(dew_expedition_paint(w->expedition, brush, cell, cell, NULL));
    }
    assert_ok(dew_expedition_end_stroke(w->expedition, NULL));
    return choice < 2 ? (position){""} : before;
}

static void drive_drawings(int seed) {
    static drawings before, after;
    dew_random random = {(uint64_t)seed};
    window windows[MOST_WINDOWS];
    open_windows(windows, &random);
    for (int i = 0; i < MOST_WINDOWS; i++) start(&windows[i], true, false, 0);
    for (int action = 0; action < ACTIONS; action++) {
        window *const w = &windows[dew_random_below(&random, MOST_WINDOWS)];
        list_drawings(w->shelf, &before);
        const position changed = draw_at_random(w, &random);
        const position drawn = drawing_in(w->expedition);
        list_drawings(w->shelf, &after);
        if (strcmp(drawn.text, changed.text) != 0) expect_drawing(&after, &drawn, seed);
        for (int i = 0; i < before.count; i++) {
            if (strcmp(before.items[i].text, changed.text) != 0)
                expect_drawing(&after, &before.items[i], seed);
        }
    }
    close_windows(windows);
}

TEST(no_window_loses_a_drawing) {
    for (int seed = 0; seed < SEEDS; seed++) drive_drawings(seed);
}

TEST(no_window_loses_its_match) {
    for (int seed = 0; seed < SEEDS; seed++) drive_windows(false, seed);
}

TEST(no_window_loses_its_walk) {
    for (int seed = 0; seed < SEEDS; seed++) drive_windows(true, seed);
}

TEST(playing_on_after_a_reload_makes_no_copy) {
    for (int is_forest = 0; is_forest < 2; is_forest++) {
        window w = {.shelf = *state};
        start(&w, is_forest, false, LONG_GAME);
        for (int i = 0; i < 3; i++) {
            dew_cell move = {0, 0};
            resume(&w, is_forest, name_in(&w));
            if (is_forest) {
                assert_ok(dew_expedition_step(w.expedition, DEW_RIGHT, NULL));
            } else {
                assert_true(pick_move(dew_match_state(w.match)->game, &(dew_random){1}, &move));
                assert_ok(dew_match_play(w.match, move, NULL, NULL));
                assert_true(dew_match_undo(w.match));
                assert_ok(dew_match_redo(w.match, NULL, NULL));
            }
        }
        assert_int_equal(list_games(*state, is_forest), 1);
        close_game(&w);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_window_loses_its_match),
                                       cmocka_unit_test(no_window_loses_its_walk),
                                       cmocka_unit_test(no_window_loses_a_drawing),
                                       ON_SHELF(playing_on_after_a_reload_makes_no_copy)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
