/* Draws a game of Bubble Breaker. */
#include "common/palette.h"
#include "common/presets.h"
#include "common/wording.h"
#include "system/system.h"
#include "tui/bubbles.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PANEL_WIDTH = 28, TABLE_LENGTH = 10, PREVIEW_WIDTH = 5 };

static const double BURST_SECONDS = 0.09;
static const double STEP_SECONDS = 0.035;

static const dew_game *game_of(const bubbles_scene *scene) {
    return dew_match_state(scene->match)->shown;
}

/* `brackets` is NULL, or the two characters to put around the shape. */
static void put_tile(const viewport *view, dew_cell cell, style look, const char *shape,
                     const char *brackets) {
    if (!is_in_view(view, cell)) return;
    const int32_t y = view->y + (cell.row - view->first.row) * view->cell_height;
    const int32_t x = view->x + (cell.col - view->first.col) * view->cell_width;
    for (int32_t line = 0; line < view->cell_height; line++)
        put(y + line, x, look, "%*s", view->cell_width, "");
    put(y + view->cell_height / 2, x + view->cell_width / 2 - 1, look, "%c%s%c",
        brackets ? brackets[0] : ' ', shape, brackets ? brackets[1] : ' ');
}

static void put_bubble(const viewport *view, const palette *colours, char symbol, dew_cell cell,
                       bool is_lit, const char *brackets) {
    static const char *const SHAPES[] = {"●", "▲", "■", "◆", "★", "✚", "○", "♥", "▽"};
    const int32_t number = (uint8_t)colours->number_of[(uint8_t)symbol];
    if (symbol == DEW_BLANK) {
        put_tile(view, cell, PLAIN, " ", brackets);
    } else {
        put_tile(view, cell, is_lit ? LIT : (style)(FIRST_BUBBLE + number),
                 glyph(SHAPES[number], (char[]){symbol, 0}), brackets);
    }
}

/* To the left of the frame. */
static void put_next_column(const bubbles_scene *scene, const palette *colours) {
    char bubbles[DEW_SOLVER_MAX_SIDE];
    const viewport *const view = &scene->view;
    const int32_t height = dew_game_next_column(game_of(scene), bubbles);
    const int32_t shown = MIN(height, view->rows * view->cell_height);
    const viewport beside = {view->y + view->rows * view->cell_height - shown,
                             view->x - PREVIEW_WIDTH,
                             1,
                             3,
                             shown,
                             1,
                             {0, 0}};
    for (int32_t level = 0; level < shown; level++)
        put_bubble(&beside, colours, bubbles[level], (dew_cell){shown - 1 - level, 0}, false, NULL);
    if (height > 0) put(view->y + view->rows * view->cell_height, beside.x, FAINT, "next");
}

static int32_t step_towards(int32_t from, int32_t to, int32_t steps) {
    return from < to ? MIN(from + steps, to) : MAX(from - steps, to);
}

/* The group bursts, the rest fall, and then they slide. False once all are in place. */
static bool draw_moving_board(const bubbles_scene *scene, const palette *colours) {
    const dew_board *const board = dew_game_board(game_of(scene));
    const double seconds = seconds_now() - scene->changed_at - BURST_SECONDS;
    const int32_t steps = seconds < 0 ? 0 : (int32_t)MIN(1 + seconds / STEP_SECONDS, 100);
    int32_t longest_fall = 0;
    bool is_moving = steps == 0;
    for (int32_t i = 0; i < board_area(board); i++) {
        const dew_cell cell = cell_of(i, dew_board_cols(board));
        if (dew_board_at(board, cell) != DEW_BLANK)
            longest_fall = MAX(longest_fall, cell.row - dew_change_origin(scene->change, cell).row);
    }
    for (int32_t i = 0; i < board_area(board); i++) {
        const dew_cell cell = cell_of(i, dew_board_cols(board));
        if (dew_board_at(board, cell) == DEW_BLANK) continue;
        const dew_cell from = dew_change_origin(scene->change, cell);
        const dew_cell now = {step_towards(from.row, cell.row, steps),
                              step_towards(from.col, cell.col, MAX(0, steps - longest_fall))};
        put_bubble(&scene->view, colours, dew_board_at(board, cell), now, false, NULL);
        is_moving |= !dew_same_cell(now, cell);
    }
    for (int32_t i = 0; steps == 0 && i < dew_change_removed_count(scene->change); i++) {
        put_tile(&scene->view, dew_change_removed(scene->change)[i], STRONG, "*", NULL);
    }
    return is_moving;
}

enum { MOST_CELLS = DEW_SOLVER_MAX_SIDE * DEW_SOLVER_MAX_SIDE };

static void find_group(const bubbles_scene *scene, dew_cell cell, bool is_in[MOST_CELLS]) {
    const dew_board *const board = dew_game_board(game_of(scene));
    if (dew_group_find(scene->group, board, cell, NULL) != DEW_OK) need(NULL);
    for (int32_t i = 0; i < dew_group_size(scene->group); i++)
        is_in[index_of(dew_group_cells(scene->group)[i], dew_board_cols(board))] =
            dew_group_size(scene->group) >= dew_rules_least_group(dew_game_rules(game_of(scene)));
}

/* In a review, it stands in place of each bubble of the group that the player popped. */
static const char *played_mark(void) {
    return glyph("╳", "X");
}

/* Leaves the scene's group on the cursor. */
static void draw_still_board(const bubbles_scene *scene, const palette *colours) {
    const dew_match_view *const state = dew_match_state(scene->match);
    const dew_board *const board = dew_game_board(state->shown);
    const bool has_cursor = !dew_game_is_over(state->game);
    bool is_hinted[MOST_CELLS] = {false};
    bool is_played[MOST_CELLS] = {false};
    bool is_pointed_at[MOST_CELLS] = {false};
    if (state->mistake) find_group(scene, state->mistake->move, is_played);
    find_group(scene, state->mistake ? state->mistake->better : state->advice, is_hinted);
    find_group(scene, scene->cursor, is_pointed_at);
    for (int32_t i = 0; i < board_area(board); i++) {
        const dew_cell cell = cell_of(i, dew_board_cols(board));
        const char symbol = dew_board_at(board, cell);
        const bool is_cursor = has_cursor && dew_same_cell(cell, scene->cursor);
        const char *const brackets = is_cursor ? "[]" : is_hinted[i] ? "()" : NULL;
        if (is_played[i]) {
            put_tile(&scene->view, cell,
                     (style)(FIRST_BUBBLE + colours->number_of[(uint8_t)symbol]), played_mark(),
                     NULL);
        } else {
            put_bubble(&scene->view, colours, symbol, cell,
                       has_cursor ? is_pointed_at[i] : is_hinted[i], brackets);
        }
    }
}

static void put_high_scores(const bubbles_scene *scene, int32_t y, int32_t x) {
    const int32_t length = MIN(TABLE_LENGTH, LINES - y - 5);
    int32_t place = 0;
    bool has_helped = false;
    put(y, x, STRONG, "High scores");
    for (const dew_high_score *score; (score = dew_match_high_score(scene->match, place));) {
        if (++place > length && !score->is_own) continue;
        put(y + 1 + MIN(place, length), x, score->is_own ? CHOSEN : PLAIN,
            "%2d.%7d%c %04d-%02d-%02d ", place, score->points, score->is_helped ? '*' : ' ',
            score->date / 10000, score->date / 100 % 100, score->date % 100);
        has_helped |= score->is_helped;
    }
    if (place == 0) put(y + 2, x, FAINT, "None yet.");
    if (has_helped) put(y + 2 + MIN(place, length), x, FAINT, "* with help");
}

static void put_heading(const dew_match_view *state) {
    const dew_board *const start = dew_game_start(state->game);
    const int32_t rows = dew_board_rows(start);
    const int32_t cols = dew_board_cols(start);
    int32_t x = put(0, 1, ACCENT, "%s  ", preset_at(preset_of_game(state->game))->title);
    if (COLS >= 76)
        x = put(0, x, FAINT, "%dx%d, %s  ", rows, cols,
                counted(dew_board_colour_count(start), "colour").text);
    if (state->is_helped) put(0, x, WARNING, "helped");
    put(0, COLS - 24, FAINT, "%4d left", dew_game_bubbles_left(state->shown));
    put(0, COLS - 14, STRONG, "%13s",
        say("Score %" PRId64 "%s", dew_game_score(state->shown), state->is_helped ? "*" : "").text);
}

static phrase describe_ending(const bubbles_scene *scene) {
    const dew_match_view *const state = dew_match_state(scene->match);
    if (state->errand == DEW_REVIEW && state->question) return say("Going through your moves...");
    if (state->mistake)
        return say("%s You popped %s; ( ) is better.", describe_mistake(state).text, played_mark());
    if (state->errand == DEW_REVIEW) return say("The solver found no move that lost points.");
    if (state->errand == DEW_REPLAY) return say("The solver's game. Any key goes back.");
    const phrase verdict = state->has_verdict ? say("%" PRId64 "%s", state->verdict,
                                                    state->is_verdict_proved ? ", proved" : "")
                                              : say("...");
    return say("%s  You: %" PRId64 "  Solver: %s%s",
               dew_game_bubbles_left(state->game) == 0 ? "Cleared!" : "Game over.",
               dew_game_score(state->game), verdict.text, state->is_new_best ? "  New best!" : "");
}

static bool is_on_advice(const bubbles_scene *scene) {
    const dew_match_view *const state = dew_match_state(scene->match);
    for (int32_t i = 0; state->has_advice && i < dew_group_size(scene->group); i++) {
        if (dew_same_cell(dew_group_cells(scene->group)[i], state->advice)) return true;
    }
    return false;
}

static phrase status_of(const bubbles_scene *scene) {
    const dew_match_view *const state = dew_match_state(scene->match);
    const dew_rules *const rules = dew_game_rules(state->game);
    const int32_t size = dew_group_size(scene->group);
    if (dew_game_is_over(state->game)) return describe_ending(scene);
    if (state->errand == DEW_HINT) return say("Thinking...");
    if (state->errand == DEW_SHOW_ME) return say("The solver is playing. Any key stops it.");
    if (size < dew_rules_least_group(rules)) return say("%s", size == 1 ? "A lone bubble" : "");
    return say("%s%d bubbles, %s", is_on_advice(scene) ? "Hint: " : "", size,
               counted(dew_rules_points(rules, size), "point").text);
}

static phrase remark_on(const dew_match_view *state) {
    if (state->has_advice) return explain_advice(state);
    if (dew_game_is_over(state->game))
        return say("%s", state->shown == state->game ? praise_score(state) : "");
    if (dew_game_move_count(state->game) == 0) return teach_scoring(dew_game_rules(state->game));
    return (phrase){""};
}

static void put_status(const bubbles_scene *scene) {
    const dew_match_view *const state = dew_match_state(scene->match);
    const bool is_over = dew_game_is_over(state->game);
    if (scene->view.y + scene->view.rows * scene->view.cell_height < LINES - 3)
        put_centred(LINES - 3, FAINT, remark_on(state).text);
    put_centred(LINES - 2, is_over || is_on_advice(scene) ? ACCENT : PLAIN, status_of(scene).text);
}

bool draw_bubbles(bubbles_scene *scene) {
    static const key_help KEYS[] = {{"Space", "pop"}, {"u", "undo"}, {"r", "redo"},  {"t", "hint"},
                                    {"s", "show me"}, {"n", "new"},  {"g", "games"}, {0}};
    static const key_help LAST_KEYS[] = {
        {"v", "review"}, {"s", "solver's game"}, {"n", "new game"}, {"u", "undo"}, {0}};
    static const key_help REVIEW_KEYS[] = {
        {"Enter", "play from here"}, {"arrows", "other moves"}, {"Esc", "back"}, {0}};
    const dew_match_view *const state = dew_match_state(scene->match);
    const dew_board *const start = dew_game_start(game_of(scene));
    viewport *const view = &scene->view;
    const bool has_preview = dew_game_next_column(state->game, (char[DEW_SOLVER_MAX_SIDE]){0}) > 0;
    const bool is_large =
        3 * dew_board_rows(start) <= room_for_grid() &&
        7 * dew_board_cols(start) + 2 + 2 * PREVIEW_WIDTH * has_preview + PANEL_WIDTH <= COLS;
    view->cell_height = is_large ? 3 : 1;
    view->cell_width = is_large ? 7 : 3;
    const bool has_panel = view->cell_width * dew_board_cols(start) + 2 +
                               2 * PREVIEW_WIDTH * has_preview + PANEL_WIDTH <=
                           COLS;
    const palette colours = palette_of(start);

    erase();
    put_heading(dew_match_state(scene->match));
    frame_viewport(
        view, dew_board_rows(start), dew_board_cols(start), has_panel ? COLS - PANEL_WIDTH : COLS,
        state->mistake ? state->mistake->better : scene->cursor, scene->is_pointing ? 0 : 2);
    const bool is_moving = scene->change && draw_moving_board(scene, &colours);
    if (!is_moving) draw_still_board(scene, &colours);
    put_next_column(scene, &colours);
    if (has_panel)
        put_high_scores(scene, MAX(2, MIN(view->y, LINES - 16)),
                        view->x + view->cols * view->cell_width + 4);
    put_status(scene);
    put_keys(state->errand == DEW_REPLAY || state->errand == DEW_SHOW_ME ? (key_help[]){{0}}
             : state->mistake                                            ? REVIEW_KEYS
             : dew_game_is_over(state->game)                             ? LAST_KEYS
                                                                         : KEYS);
    put_notice();
    return is_moving;
}

void show_high_scores(const bubbles_scene *scene) {
    for (int32_t key = NO_KEY; key == NO_KEY || key == HOVER; key = next_input(FOREVER).key) {
        erase();
        put_heading(dew_match_state(scene->match));
        put_high_scores(scene, 2, (COLS - PANEL_WIDTH) / 2 + 2);
        put_centred(LINES - 1, FAINT, "Any key goes back.");
    }
}

void show_bubbles_help(const dew_rules *rules) {
    const char *const texts[] = {"Pop groups of two or more bubbles of one colour.",
                                 "The rest fall, and empty columns close.",
                                 advise_on_scoring(rules), NULL};
    static const key_help KEYS[] = {{"arrows, hjkl", "move the cursor; or point with the mouse"},
                                    {"Space, Enter", "pop the lit group; or click it"},
                                    {"u, r", "undo, redo"},
                                    {"R", "restart this board"},
                                    {"v", "at the end: review your costliest moves"},
                                    {"t, c", "a hint; aim hints at clearing, or points"},
                                    {"s", "the solver plays on; at the end, its own game"},
                                    {"n", "new game, of any kind or size"},
                                    {"g, b", "your kept games; high scores"},
                                    {"q", "quit; every move is saved"},
                                    {0}};
    show_help("Bubble Breaker", texts, KEYS);
}
