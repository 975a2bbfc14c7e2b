/* Turns keys and the solver's answers into moves of Bubble Breaker. */
#include "bubbles/board.h"
#include "system/system.h"
#include "tui/adviser.h"
#include "tui/bubbles.h"
#include "tui/store.h"
#include "tui/tui.h"

#include <stdlib.h>
#include <time.h>

static const double HINT_SECONDS = 0.6;
static const double SOLVE_SECONDS = 2;
static const double SHOWN_MOVE_SECONDS = 0.45;
static const double FRAME_SECONDS = 0.02;

typedef struct {
    bubbles_scene scene;
    dew_deal_options deal;
    stored_file save, score_file;
    bool is_saved; /* this game is the one in the save */
    adviser adviser;
    dew_solution *plan;  /* the solver's last game from a position of this one */
    double next_move_at; /* while it is showing; 0 before it has pointed at the move */
} table;

static void check(dew_status status) {
    if (status != DEW_OK) fail("dewdrop", "out of memory");
}

static dew_status read_save(const void *bytes, size_t size, void *match, dew_error *error) {
    return dew_match_read(bytes, size, match, error);
}

static dew_status read_scores(const void *bytes, size_t size, void *scores, dew_error *error) {
    return dew_scores_read(bytes, size, scores, error);
}

static int32_t fresh_id(void) {
    return (int32_t)(fresh_seed() % INT32_MAX);
}

static void save(table *t) {
    char *text;
    check(dew_match_write(&t->scene.match, &text, NULL));
    save_stored(&t->save, text);
    t->is_saved = true;
    dew_free(text);
}

/* Another game may have entered a score since they were read. */
static void enter_score(table *t) {
    const time_t now = time(NULL);
    struct tm today = {0};
    localtime_r(&now, &today);
    const int32_t date = (today.tm_year + 1900) * 10000 + (today.tm_mon + 1) * 100 + today.tm_mday;
    const int lock = lock_store();
    dew_scores latest;
    char *text;
    if (load_stored(&t->score_file, &latest)) {
        free(t->scene.scores.items);
        t->scene.scores = latest;
    }
    check(dew_scores_enter(&t->scene.scores, dew_score_of(&t->scene.match, date), NULL));
    check(dew_scores_write(&t->scene.scores, &text, NULL));
    save_stored(&t->score_file, text);
    unlock_folder(lock);
    dew_free(text);
}

/* ---- The solver ---- */

static void stop_solver(table *t) {
    cancel_adviser(&t->adviser);
    t->scene.errand = NOTHING;
}

static bool is_on_plan(const table *t) {
    return t->plan && dew_game_leads_to(t->scene.match.game, dew_solution_game(t->plan));
}

static void send_solver(table *t, solver_errand errand) {
    const dew_game *const game = t->scene.match.game;
    if (dew_game_is_over(game) != (errand == VERDICT)) return;
    stop_solver(t);
    t->scene.errand = errand;
    t->next_move_at = 0;
    if (errand == VERDICT ? t->scene.has_verdict : is_on_plan(t)) return;
    dew_game *question;
    check(errand == VERDICT
              ? dew_game_create(dew_game_start(game), dew_game_rules(game), &question, NULL)
              : dew_game_copy(game, &question, NULL));
    ask_adviser(&t->adviser, question, errand == HINT ? HINT_SECONDS : SOLVE_SECONDS);
}

static void hear_solver(table *t) {
    bubbles_scene *const scene = &t->scene;
    dew_solution *answer;
    if (!take_answer(&t->adviser, &answer)) return;
    if (!answer) {
        notify("The solver ran out of memory.");
        scene->errand = NOTHING;
        return;
    }
    scene->verdict = DEW_MAX(scene->verdict, dew_game_score(dew_solution_game(answer)));
    if (scene->errand == VERDICT) {
        scene->has_verdict = true;
        scene->is_verdict_proved = dew_solution_is_optimal(answer);
    }
    dew_solution_free(t->plan);
    t->plan = answer;
}

/* ---- Moves ---- */

static void after_move(table *t, dew_change *change) {
    bubbles_scene *const scene = &t->scene;
    dew_change_free(scene->change);
    scene->change = change;
    scene->changed_at = seconds_now();
    scene->is_hinting = false;
    if (scene->errand != SHOWING) stop_solver(t);
    if (dew_game_is_over(scene->match.game)) enter_score(t);
    save(t);
    send_solver(t, VERDICT);
}

static void pop(table *t) {
    const dew_game *const game = t->scene.match.game;
    dew_cell move = t->scene.cursor;
    dew_change *change;
    /* Any cell of the planned group will do, but the plan knows it by one. */
    if (is_on_plan(t)) {
        const dew_cell planned =
            dew_game_moves(dew_solution_game(t->plan))[dew_game_move_count(game)];
        check(dew_group_find(t->scene.group, dew_game_board(game), move, NULL));
        for (int32_t i = 0; i < dew_group_size(t->scene.group); i++) {
            if (dew_same_cell(dew_group_cells(t->scene.group)[i], planned)) move = planned;
        }
    }
    if (dew_game_play(t->scene.match.game, move, &change, NULL) == DEW_OK) after_move(t, change);
}

static void follow_plan(table *t) {
    bubbles_scene *const scene = &t->scene;
    if ((scene->errand != HINT && scene->errand != SHOWING) || t->adviser.is_busy || scene->change)
        return;
    if (t->next_move_at == 0) {
        scene->cursor =
            dew_game_moves(dew_solution_game(t->plan))[dew_game_move_count(scene->match.game)];
        scene->is_pointing = false;
        scene->is_hinting = scene->errand == HINT;
        if (scene->is_hinting) scene->errand = NOTHING;
        t->next_move_at = seconds_now() + SHOWN_MOVE_SECONDS;
        if (scene->match.is_helped) return;
        scene->match.is_helped = true;
        if (t->is_saved) save(t);
    } else if (seconds_now() >= t->next_move_at) {
        t->next_move_at = 0;
        pop(t);
    }
}

static void set_match(table *t, dew_match match) {
    bubbles_scene *const scene = &t->scene;
    stop_solver(t);
    dew_game_free(scene->match.game);
    dew_change_free(scene->change);
    *scene = (bubbles_scene){match, scene->scores, .group = scene->group, .verdict = INT64_MIN};
    t->is_saved = false;
    if (!match.game) return;
    const dew_board *const board = dew_game_board(match.game);
    scene->cursor = (dew_cell){board->rows - 1, 0};
    while (scene->cursor.col < board->cols - 1 && dew_board_at(board, scene->cursor) == DEW_BLANK)
        scene->cursor.col++;
    send_solver(t, VERDICT);
}

static void open_menu(table *t) {
    const dew_game *const game = t->scene.match.game;
    while (choose_new_game(&t->deal, game && !dew_game_is_over(game) ? game : NULL)) {
        dew_match match = {.id = fresh_id()};
        dew_error error;
        if (dew_game_deal(&t->deal, &match.game, &error) == DEW_OK) {
            t->deal.seed++;
            set_match(t, match);
            return;
        }
        notify("%s", error.message);
    }
}

static void move_cursor(bubbles_scene *scene, dew_cell cell, bool is_pointing) {
    const dew_board *const board = dew_game_board(scene->match.game);
    if (!dew_is_inside(cell, board->rows, board->cols) || dew_same_cell(cell, scene->cursor))
        return;
    scene->cursor = cell;
    scene->is_pointing = is_pointing;
    scene->is_hinting = false;
}

static void obey(table *t, input in) {
    bubbles_scene *const scene = &t->scene;
    dew_game *const game = scene->match.game;
    dew_change *change;
    if (in.key != HOVER) dismiss_notice();
    if (scene->errand == SHOWING) {
        if (in.key != HOVER) stop_solver(t);
        return;
    }
    if (way_of(in.key) >= 0)
        move_cursor(scene, dew_neighbour(scene->cursor, way_of(in.key)), false);
    switch (in.key) {
    case HOVER:
    case CLICK:
        if (!is_in_view(&scene->view, cell_under(&scene->view, in))) break;
        move_cursor(scene, cell_under(&scene->view, in), true);
        if (in.key == CLICK) pop(t);
        break;
    case ' ': pop(t); break;
    case 'u':
        if (dew_game_undo(game)) after_move(t, NULL);
        break;
    case 'r':
        if (dew_game_redo(game, &change, NULL) == DEW_OK) after_move(t, change);
        break;
    case 'R':
        if (dew_game_move_count(game) == 0) break;
        while (dew_game_undo(game)) continue;
        after_move(t, NULL);
        break;
    case 't': send_solver(t, HINT); break;
    case 's': send_solver(t, SHOWING); break;
    case 'b': show_high_scores(scene); break;
    case 'n': open_menu(t); break;
    case '?': show_bubbles_help(); break;
    default: break;
    }
}

static void run(table *t) {
    bubbles_scene *const scene = &t->scene;
    for (;;) {
        hear_solver(t);
        follow_plan(t);
        check(dew_group_find(scene->group, dew_game_board(scene->match.game), scene->cursor, NULL));
        if (!draw_bubbles(scene)) {
            dew_change_free(scene->change);
            scene->change = NULL;
        }
        const input in = next_input(scene->change || t->adviser.is_busy ||
                                            scene->errand == SHOWING || scene->errand == HINT
                                        ? FRAME_SECONDS
                                        : FOREVER);
        if (in.key == QUIT) return;
        if (in.key != NO_KEY) obey(t, in);
    }
}

void play_bubbles(dew_game *game, const dew_deal_options *deal) {
    table t = {.deal = *deal,
               .save = {"bubbles.save", .read = read_save},
               .score_file = {"scores.txt", .read = read_scores}};
    dew_match saved = {0};
    check(dew_group_create(&t.scene.group, NULL));
    open_terminal();
    const int lock = lock_store();
    load_stored(&t.score_file, &t.scene.scores);
    load_stored(&t.save, &saved);
    unlock_folder(lock);
    if (game || (saved.game && dew_game_is_over(saved.game))) {
        dew_game_free(saved.game);
        saved = (dew_match){game, fresh_id(), false};
    }
    set_match(&t, saved);
    t.is_saved = !game;
    if (!game) open_menu(&t);
    if (t.scene.match.game) run(&t);
    set_match(&t, (dew_match){0});
    dew_solution_free(t.plan);
    dew_group_free(t.scene.group);
    free(t.scene.scores.items);
    close_terminal();
}
