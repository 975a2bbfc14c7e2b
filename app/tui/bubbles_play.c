/* Turns keys and clicks into calls on a match. */
#include "system/system.h"
#include "tui/bubbles.h"
#include "tui/kept_games.h"
#include "tui/solver_thread.h"
#include "tui/store.h"
#include "tui/tui.h"

static const double SHOWN_MOVE_SECONDS = 0.45;
static const double FRAME_SECONDS = 0.02;

typedef struct {
    bubbles_scene scene;
    dew_shelf *shelf;
    dew_deal_options deal;
    solver_thread solver;
    double hinted_at; /* when the cursor went to the solver's move; 0 if it has not */
} table;

static const dew_match_view *state_of(const table *t) {
    return dew_match_state(t->scene.match);
}

/* ---- Choosing a game ---- */

static void set_match(table *t, dew_match *match) {
    bubbles_scene *const scene = &t->scene;
    stop_solver_thread(&t->solver);
    dew_match_free(scene->match);
    dew_change_free(scene->change);
    *scene = (bubbles_scene){match, .group = scene->group};
    if (!match) return;
    const dew_board *const board = dew_game_board(state_of(t)->game);
    scene->cursor = (dew_cell){dew_board_rows(board) - 1, 0};
    while (scene->cursor.col < dew_board_cols(board) - 1 &&
           dew_board_at(board, scene->cursor) == DEW_BLANK)
        scene->cursor.col++;
}

static bool deal_new_game(table *t) {
    dew_match *match;
    dew_error error;
    while (choose_new_game(&t->deal)) {
        if (dew_match_deal(t->shelf, &t->deal, DEW_AFRESH, &match, &error) == DEW_OK) {
            t->deal.seed++;
            set_match(t, match);
            return true;
        }
        notify("%s", error.message);
    }
    return false;
}

static void choose_game(table *t) {
    phrase name;
    dew_match *match;
    dew_error error;
    for (shelf_choice choice; (choice = choose_kept_game(t->shelf, dew_match_list, "Bubble Breaker",
                                                         &name)) != GO_BACK;) {
        if (choice == START_NEW) {
            if (deal_new_game(t)) return;
        } else if (dew_match_resume(t->shelf, name.text, &match, &error) == DEW_OK) {
            set_match(t, match);
            return;
        } else {
            notify("%s", error.message);
        }
    }
}

/* ---- Playing ---- */

static bool is_showing(const dew_match_view *state) {
    return state->errand == DEW_SHOW_ME || state->errand == DEW_REPLAY;
}

static void obey_in_review(dew_match *match, int32_t key) {
    dew_direction way;
    if (is_arrow(key, &way)) {
        dew_match_show_mistake(match, dew_match_state(match)->mistake_rank +
                                          (way == DEW_UP || way == DEW_LEFT ? -1 : 1));
    } else if (key != HOVER && (key != ' ' || !dew_match_play_from_here(match))) {
        dew_match_stop(match);
    }
}

static void animate(table *t, dew_change *change) {
    dew_change_free(t->scene.change);
    t->scene.change = change;
    t->scene.changed_at = seconds_now();
}

static void follow_advice(table *t) {
    const dew_match_view *const state = state_of(t);
    dew_change *change;
    if (!state->has_advice) t->hinted_at = 0;
    if (!state->has_advice || t->scene.change) return;
    if (t->hinted_at == 0) {
        t->scene.cursor = state->advice;
        t->scene.is_pointing = false;
        t->hinted_at = seconds_now();
    } else if (is_showing(state) && seconds_now() >= t->hinted_at + SHOWN_MOVE_SECONDS) {
        t->hinted_at = 0;
        if (dew_match_show_next(t->scene.match, &change, NULL) == DEW_OK) animate(t, change);
    }
}

static void move_cursor(table *t, dew_cell cell, bool is_pointing) {
    const dew_board *const board = dew_game_board(state_of(t)->game);
    if (!dew_is_inside(cell, dew_board_rows(board), dew_board_cols(board))) return;
    t->scene.cursor = cell;
    t->scene.is_pointing = is_pointing;
}

/* A hint is plainly help. Looking back at a finished game is not, so it says so first. */
static void ask(table *t, int32_t key, dew_errand errand) {
    const dew_match_view *const state = state_of(t);
    const bool looks_back = errand != DEW_HINT && dew_game_is_over(state->game);
    if (looks_back && state->would_mark &&
        !confirm(key, "Your score stands, but more play on this board will count as helped."))
        return;
    dew_match_ask(t->scene.match, errand, NULL);
    t->hinted_at = 0;
}

static void obey(table *t, input in) {
    bubbles_scene *const scene = &t->scene;
    dew_match *const match = scene->match;
    dew_change *change;
    dew_direction way;
    if (in.key != HOVER) dismiss_notice();
    if (state_of(t)->errand == DEW_REVIEW) {
        obey_in_review(match, in.key);
        return;
    }
    if (is_showing(state_of(t))) {
        if (in.key != HOVER) dew_match_stop(match);
        return;
    }
    if (is_arrow(in.key, &way)) move_cursor(t, dew_neighbour(scene->cursor, way), false);
    if ((in.key == HOVER || in.key == CLICK) &&
        is_in_view(&scene->view, cell_under(&scene->view, in))) {
        move_cursor(t, cell_under(&scene->view, in), true);
        if (in.key == CLICK) in.key = ' ';
    }
    switch (in.key) {
    case ' ':
        if (dew_match_play(match, scene->cursor, &change, NULL) == DEW_OK) animate(t, change);
        break;
    case 'r':
        if (dew_match_redo(match, &change, NULL) == DEW_OK) animate(t, change);
        break;
    case 'u':
    case 'R':
        if (in.key == 'u' ? dew_match_undo(match) : dew_match_restart(match)) animate(t, NULL);
        break;
    case 't': ask(t, in.key, DEW_HINT); break;
    case 's': ask(t, in.key, dew_game_is_over(state_of(t)->game) ? DEW_REPLAY : DEW_SHOW_ME); break;
    case 'c':
        dew_match_aim(match, !state_of(t)->aims_to_clear);
        notify(state_of(t)->aims_to_clear ? "Hints now aim to clear the board."
                                          : "Hints now aim for points.");
        break;
    case 'v': ask(t, in.key, DEW_REVIEW); break;
    case 'b':
        dew_match_reread_scores(match);
        show_high_scores(scene);
        break;
    case 'n': deal_new_game(t); break;
    case 'g': choose_game(t); break;
    case '?': show_bubbles_help(dew_game_rules(state_of(t)->game)); break;
    default: break;
    }
}

static void run(table *t) {
    bubbles_scene *const scene = &t->scene;
    for (;;) {
        poll_solver_thread(&t->solver, scene->match);
        follow_advice(t);
        if (!draw_bubbles(scene)) animate(t, NULL);
        const bool is_waiting = state_of(t)->question || is_showing(state_of(t)) ||
                                (state_of(t)->has_advice && t->hinted_at == 0);
        const input in = next_input(scene->change || is_waiting ? FRAME_SECONDS : FOREVER);
        if (in.key == QUIT) return;
        if (in.key != NO_KEY) obey(t, in);
    }
}

void play_bubbles(const bubbles_request *request) {
    table t = {.deal = request->deal};
    dew_match *match = NULL;
    dew_error error;
    insist(dew_group_create(&t.scene.group, &error), "dewdrop", &error);
    open_screen();
    t.shelf = open_store();
    if (request->game) {
        insist(dew_match_open(t.shelf, request->game, request->title, &match, &error),
               request->title, &error);
    } else if (request->is_dealt) {
        insist(dew_match_deal(t.shelf, &t.deal, DEW_AFRESH, &match, &error), "dewdrop", &error);
        t.deal.seed++;
    }
    set_match(&t, match);
    if (!match && dew_match_list(t.shelf) > 0 && !dew_shelf_game(t.shelf, 0)->is_over)
        choose_game(&t);
    if (!t.scene.match) deal_new_game(&t);
    if (t.scene.match) run(&t);
    set_match(&t, NULL);
    dew_group_free(t.scene.group);
    close_store(t.shelf);
    close_terminal();
}
