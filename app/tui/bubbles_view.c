/* Draws a game of Bubble Breaker. */
#include "bubbles/board.h"
#include "bubbles/rules.h"
#include "system/system.h"
#include "tui/bubbles.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PANEL_WIDTH = 28, TABLE_LENGTH = 10 };

static const double BURST_SECONDS = 0.09;
static const double STEP_SECONDS = 0.035;

static void put_tile(const viewport *view, dew_cell cell, style look, const char *shape,
                     bool is_cursor) {
    if (!is_in_view(view, cell)) return;
    const int32_t y = view->y + (cell.row - view->first.row) * view->cell_height;
    const int32_t x = view->x + (cell.col - view->first.col) * view->cell_width;
    for (int32_t line = 0; line < view->cell_height; line++)
        put(y + line, x, look, "%*s", view->cell_width, "");
    put(y + view->cell_height / 2, x + view->cell_width / 2 - 1, look, is_cursor ? "[%s]" : " %s ",
        shape);
}

static void put_bubble(const viewport *view, const int8_t palette[], char symbol, dew_cell cell,
                       bool is_lit, bool is_cursor) {
    static const char *const SHAPES[] = {"●", "▲", "■", "◆", "★", "✚", "○", "♥", "▽"};
    const int32_t number = (uint8_t)palette[(int32_t)symbol];
    if (symbol == DEW_BLANK) {
        put_tile(view, cell, PLAIN, " ", is_cursor);
    } else {
        put_tile(view, cell,
                 is_lit      ? LIT
                 : is_cursor ? STRONG
                             : (style)(FIRST_BUBBLE + number),
                 glyph(SHAPES[number], (char[]){symbol, 0}), is_cursor);
    }
}

static int32_t step_towards(int32_t from, int32_t to, int32_t steps) {
    return from < to ? DEW_MIN(from + steps, to) : DEW_MAX(from - steps, to);
}

/* The group bursts, the rest fall, and then they slide. False once all are in place. */
static bool draw_moving_board(const bubbles_scene *scene, const int8_t palette[]) {
    const dew_board *const board = dew_game_board(scene->match.game);
    const double seconds = seconds_now() - scene->changed_at - BURST_SECONDS;
    const int32_t steps = seconds < 0 ? 0 : (int32_t)DEW_MIN(1 + seconds / STEP_SECONDS, 100);
    int32_t longest_fall = 0;
    bool is_moving = steps == 0;
    for (int32_t i = 0; i < dew_board_area(board); i++) {
        const dew_cell cell = {i / board->cols, i % board->cols};
        if (board->cells[i] != DEW_BLANK)
            longest_fall =
                DEW_MAX(longest_fall, cell.row - dew_change_origin(scene->change, cell).row);
    }
    for (int32_t i = 0; i < dew_board_area(board); i++) {
        if (board->cells[i] == DEW_BLANK) continue;
        const dew_cell cell = {i / board->cols, i % board->cols};
        const dew_cell from = dew_change_origin(scene->change, cell);
        const dew_cell now = {step_towards(from.row, cell.row, steps),
                              step_towards(from.col, cell.col, DEW_MAX(0, steps - longest_fall))};
        put_bubble(&scene->view, palette, board->cells[i], now, false, false);
        is_moving |= !dew_same_cell(now, cell);
    }
    for (int32_t i = 0; steps == 0 && i < dew_change_removed_count(scene->change); i++) {
        put_tile(&scene->view, dew_change_removed(scene->change)[i], STRONG, "*", false);
    }
    return is_moving;
}

static void draw_still_board(const bubbles_scene *scene, const int8_t palette[]) {
    const dew_board *const board = dew_game_board(scene->match.game);
    bool is_lit[DEW_SOLVER_MAX_SIDE * DEW_SOLVER_MAX_SIDE] = {false};
    for (int32_t i = 0; i < dew_group_size(scene->group); i++) {
        is_lit[dew_board_index(board, dew_group_cells(scene->group)[i])] =
            dew_group_size(scene->group) >= DEW_SMALLEST_GROUP;
    }
    for (int32_t i = 0; i < dew_board_area(board); i++) {
        const dew_cell cell = {i / board->cols, i % board->cols};
        put_bubble(&scene->view, palette, board->cells[i], cell, is_lit[i],
                   dew_same_cell(cell, scene->cursor) && !dew_game_is_over(scene->match.game));
    }
}

static void put_high_scores(const bubbles_scene *scene, int32_t y, int32_t x) {
    const dew_score own = dew_score_of(&scene->match, 0);
    const int32_t length = DEW_MIN(TABLE_LENGTH, LINES - y - 5);
    int32_t place = 0;
    bool has_helped = false;
    put(y, x, STRONG, "High scores");
    for (int32_t i = 0; i < scene->scores.count; i++) {
        const dew_score *const score = &scene->scores.items[i];
        const bool is_own = dew_is_same_entry(score, &own);
        if (!dew_is_same_table(score, &own) || (++place > length && !is_own)) continue;
        put(y + 1 + DEW_MIN(place, length), x, is_own ? CHOSEN : PLAIN, "%2d.%7d%c %04d-%02d-%02d ",
            place, score->points, score->is_helped ? '*' : ' ', score->date / 10000,
            score->date / 100 % 100, score->date % 100);
        has_helped |= score->is_helped;
    }
    if (place == 0) put(y + 2, x, FAINT, "None yet.");
    if (has_helped) put(y + 2 + DEW_MIN(place, length), x, FAINT, "* with the solver's help");
}

static void put_heading(const dew_match *match) {
    const dew_score score = dew_score_of(match, 0);
    const int32_t x = COLS >= 76 ? put(0, 1, ACCENT, "Bubble Breaker  ") : 1;
    put(0, x, FAINT, "%s %dx%d, %d colour%s", score.rules, score.rows, score.cols, score.colours,
        score.colours == 1 ? "" : "s");
    char *const points = format_text("Score %d%s", score.points, match->is_helped ? "*" : "");
    put(0, COLS - 24, FAINT, "%4d left", dew_game_bubbles_left(match->game));
    put(0, COLS - 14, STRONG, "%13s", points);
    free(points);
}

static char *describe_ending(const bubbles_scene *scene) {
    const dew_game *const game = scene->match.game;
    char *const verdict = !scene->has_verdict
                              ? format_text("...")
                              : format_text("%" PRId64 "%s", scene->verdict,
                                            scene->is_verdict_proved ? ", proved" : "");
    char *const text = format_text("%s  You: %" PRId64 "  Solver: %s",
                                   dew_game_bubbles_left(game) == 0 ? "Cleared!" : "Game over.",
                                   dew_game_score(game), verdict);
    free(verdict);
    return text;
}

static void put_status(const bubbles_scene *scene) {
    const int32_t size = dew_group_size(scene->group);
    const int64_t points = dew_rules_points(dew_game_rules(scene->match.game), size);
    const bool is_over = dew_game_is_over(scene->match.game);
    char *const text =
        is_over                    ? describe_ending(scene)
        : scene->errand == HINT    ? format_text("Thinking...")
        : scene->errand == SHOWING ? format_text("The solver is playing. Any key stops it.")
        : size < DEW_SMALLEST_GROUP
            ? format_text("%s", size == 1 ? "A lone bubble" : "")
            : format_text("%s%d bubbles, %" PRId64 " point%s", scene->is_hinting ? "Hint: " : "",
                          size, points, points == 1 ? "" : "s");
    put_centred(LINES - 2, is_over || scene->is_hinting ? ACCENT : PLAIN, text);
    free(text);
}

bool draw_bubbles(bubbles_scene *scene) {
    static const key_help KEYS[] = {{"Space", "pop"},
                                    {"u", "undo"},
                                    {"r", "redo"},
                                    {"t", "hint"},
                                    {"s", "show me"},
                                    {"n", "new"},
                                    {0}};
    static const key_help LAST_KEYS[] = {
        {"n", "new game"}, {"R", "restart"}, {"u", "undo"}, {"b", "high scores"}, {0}};
    const dew_board *const start = dew_game_start(scene->match.game);
    viewport *const view = &scene->view;
    const bool is_large =
        3 * start->rows <= room_for_grid() && 7 * start->cols + 2 + PANEL_WIDTH <= COLS;
    view->cell_height = is_large ? 3 : 1;
    view->cell_width = is_large ? 7 : 3;
    const bool has_panel = view->cell_width * start->cols + 2 + PANEL_WIDTH <= COLS;
    int8_t palette[DEW_SYMBOL_LIMIT];
    dew_board_palette(start, palette);

    erase();
    put_heading(&scene->match);
    frame_viewport(view, start->rows, start->cols, has_panel ? COLS - PANEL_WIDTH : COLS,
                   scene->cursor, scene->is_pointing ? 0 : 2);
    const bool is_moving = scene->change && draw_moving_board(scene, palette);
    if (!is_moving) draw_still_board(scene, palette);
    if (has_panel)
        put_high_scores(scene, DEW_MAX(2, DEW_MIN(view->y, LINES - 16)),
                        view->x + view->cols * view->cell_width + 4);
    put_status(scene);
    put_keys(dew_game_is_over(scene->match.game) ? LAST_KEYS : KEYS);
    put_notice();
    return is_moving;
}

void show_high_scores(const bubbles_scene *scene) {
    for (int32_t key = NO_KEY; key == NO_KEY || key == HOVER; key = next_input(FOREVER).key) {
        erase();
        put_heading(&scene->match);
        put_high_scores(scene, 2, (COLS - PANEL_WIDTH) / 2 + 2);
        put_centred(LINES - 1, FAINT, "Any key goes back.");
    }
}

void show_bubbles_help(void) {
    static const char *const TEXTS[] = {"Pop groups of two or more bubbles of one colour.",
                                        "The rest fall, and empty columns close. Large groups",
                                        "score far more, so save a colour for one huge pop.", NULL};
    static const key_help KEYS[] = {{"arrows, hjkl", "move the cursor; or point with the mouse"},
                                    {"Space, Enter", "pop the lit group; or click it"},
                                    {"u, r", "undo, redo"},
                                    {"R", "restart this board"},
                                    {"t", "a hint from the solver"},
                                    {"s", "show me: the solver plays on from here"},
                                    {"b", "high scores"},
                                    {"n", "new game, with other rules or sizes"},
                                    {"q", "quit; every move is saved"},
                                    {0}};
    show_help("Bubble Breaker", TEXTS, KEYS);
}
