/* Boards, and sheets of moves. */
#include "common/palette.h"
#include "picture/canvas.h"
#include "picture/picture.h"
#include "system/system.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { TRAY = 0xEEF1F4, LEAST_SHAPED_CELL = 8, LEAST_ROUND_CELL = 12, LEAST_PANEL = 170 };

/* The first five differ in lightness, so that they stay apart in grey. A shape is a polygon whose
 * corners lie by turns at the full radius and at `waist` times that. */
static const struct {
    uint32_t rgb, mark;
    int32_t corners;
    double waist, turn;
} LOOKS[] = {
    {0x2563C9, PAPER, 12, 1, 0},   {0x6CC877, INK, 6, 0.5, 0},   {0xE8574B, PAPER, 4, 1, 0.125},
    {0x5B2A86, PAPER, 8, 0.6, 0},  {0xFFD84D, INK, 10, 0.45, 0}, {0xF08C2E, INK, 8, 0.3, 0.125},
    {0x8FDDE7, INK, 4, 0.4, 0.25}, {0xF3A6C8, INK, 4, 0.4, 0},   {0x6B7480, PAPER, 6, 0.5, 0.5}};

typedef struct {
    cairo_t *pen;
    double cell;
    palette colours;
    bool is_lettered; /* there are more colours than shapes */
} painter;

static void add_shape(cairo_t *pen, int32_t look, double x, double y, double radius) {
    cairo_new_sub_path(pen);
    for (int32_t i = 0; i < LOOKS[look].corners; i++) {
        const double angle = 2 * M_PI * (LOOKS[look].turn + (double)i / LOOKS[look].corners);
        const double reach = radius * (LOOKS[look].waist == 1 ? 0.8
                                       : i % 2                ? LOOKS[look].waist
                                                              : 1);
        cairo_line_to(pen, x + reach * sin(angle), y - reach * cos(angle));
    }
    cairo_close_path(pen);
}

/* A colour at a time, which keeps vector files small. */
static void paint_row(const painter *p, const dew_board *board, int32_t row, char symbol) {
    const int32_t cols = dew_board_cols(board);
    const double y = row * p->cell;
    const int32_t look = p->colours.number_of[(int32_t)symbol] % COUNT(LOOKS);
    for (int32_t col = 0; col < cols; col++) {
        if (dew_board_at(board, (dew_cell){row, col}) != symbol) continue;
        if (p->cell >= LEAST_ROUND_CELL) {
            add_disc(p->pen, (col + 0.5) * p->cell, y + p->cell / 2, 0.47 * p->cell);
        } else {
            cairo_rectangle(p->pen, col * p->cell, y, p->cell, p->cell);
        }
    }
    set_ink(p->pen, LOOKS[look].rgb);
    cairo_fill(p->pen);
    set_ink(p->pen, LOOKS[look].mark);
    for (int32_t col = 0; col < cols && p->cell >= LEAST_SHAPED_CELL; col++) {
        if (dew_board_at(board, (dew_cell){row, col}) != symbol) continue;
        if (p->is_lettered) {
            write_text(p->pen, (col + 0.5) * p->cell, y + p->cell / 2, 0.6 * p->cell, CENTRED, "%c",
                       symbol);
        } else {
            add_shape(p->pen, look, (col + 0.5) * p->cell, y + p->cell / 2, 0.26 * p->cell);
        }
    }
    cairo_fill(p->pen);
}

static void paint_board(const painter *p, const dew_board *board) {
    fill_box(p->pen, TRAY, 0, 0, dew_board_cols(board) * p->cell, dew_board_rows(board) * p->cell);
    for (int32_t symbol = 0; symbol < SYMBOL_LIMIT; symbol++) {
        for (int32_t row = 0; row < dew_board_rows(board) && p->colours.number_of[symbol] >= 0;
             row++) {
            paint_row(p, board, row, (char)symbol);
        }
    }
}

static painter make_painter(const dew_board *start, double cell) {
    painter p = {.cell = floor(cell)};
    p.colours = palette_of(start);
    p.is_lettered = dew_board_colour_count(start) > COUNT(LOOKS);
    return p;
}

void draw_board(const dew_board *board, const char *path) {
    const double side = MAX(dew_board_rows(board), dew_board_cols(board));
    painter p =
        make_painter(board, fmin(fmax(fmin(800 / side, 40), LEAST_SHAPED_CELL), 4096 / side));
    canvas c;
    p.pen = open_canvas(&c, path, dew_board_cols(board) * p.cell + 2 * MARGIN,
                        dew_board_rows(board) * p.cell + 2 * MARGIN, board_area(board));
    cairo_translate(p.pen, MARGIN, MARGIN);
    paint_board(&p, board);
    save_canvas(&c);
}

/* Fades the rest, and outlines the group. */
static void mark_group(const painter *p, const dew_board *board, const dew_group *group) {
    bool *const is_in = need(calloc((size_t)board_area(board), sizeof *is_in));
    const dew_cell *const cells = dew_group_cells(group);
    cairo_rectangle(p->pen, 0, 0, dew_board_cols(board) * p->cell, dew_board_rows(board) * p->cell);
    for (int32_t i = 0; i < dew_group_size(group); i++) {
        is_in[index_of(cells[i], dew_board_cols(board))] = true;
        cairo_rectangle(p->pen, (cells[i].col + 1) * p->cell, cells[i].row * p->cell, -p->cell,
                        p->cell);
    }
    cairo_set_source_rgba(p->pen, 1, 1, 1, 0.45);
    cairo_fill(p->pen);
    for (int32_t i = 0; i < 4 * dew_group_size(group); i++) {
        const dew_cell cell = cells[i / 4];
        const dew_cell next = dew_neighbour(cell, i % 4);
        if (dew_is_inside(next, dew_board_rows(board), dew_board_cols(board)) &&
            is_in[index_of(next, dew_board_cols(board))])
            continue;
        cairo_move_to(p->pen, MAX(cell.col, next.col) * p->cell, MAX(cell.row, next.row) * p->cell);
        cairo_rel_line_to(p->pen, cell.col == next.col ? p->cell : 0,
                          cell.row == next.row ? p->cell : 0);
    }
    set_ink(p->pen, INK);
    cairo_set_line_width(p->pen, fmax(2, p->cell / 10));
    cairo_stroke(p->pen);
    free(is_in);
}

/* Then plays the move, if there is one. */
static void paint_panel(const painter *p, dew_game *game, const dew_cell *move, const char *path) {
    const double y = -LINE_HEIGHT / 2.0;
    const int64_t before = dew_game_score(game);
    dew_group *group;
    dew_error error;
    paint_board(p, dew_game_board(game));
    set_ink(p->pen, INK);
    if (!move) {
        write_text(p->pen, 0, y, 12, FROM_LEFT, "%s: %" PRId64 ", %d left",
                   dew_game_is_over(game) ? "End" : "Now", before, dew_game_bubbles_left(game));
        return;
    }
    insist(dew_group_create(&group, &error), path, &error);
    insist(dew_group_find(group, dew_game_board(game), *move, &error), path, &error);
    mark_group(p, dew_game_board(game), group);
    insist(dew_game_play(game, *move, NULL, &error), path, &error);
    write_text(p->pen, 0, y, 12, FROM_LEFT, "%d. (%d,%d) %+" PRId64 " = %" PRId64,
               dew_game_move_count(game), move->row, move->col, dew_game_score(game) - before,
               dew_game_score(game));
    dew_group_free(group);
}

void draw_record(const dew_game *game, const char *path) {
    const dew_board *const start = dew_game_start(game);
    const int32_t moves = dew_game_move_count(game);
    const int32_t panels = moves + (dew_game_bubbles_left(game) > 0);
    const int32_t across = (int32_t)fmin(
        ceil(sqrt((double)panels * dew_board_rows(start) / dew_board_cols(start))), panels);
    const int32_t down = (panels + across - 1) / across;
    const double side =
        fmax((double)across * dew_board_cols(start), (double)down * dew_board_rows(start));
    painter p = make_painter(
        start, fmin(fmax(fmin(1400 / side, 28), LEAST_ROUND_CELL), fmax(8000 / side, 3)));
    const double width = fmax(dew_board_cols(start) * p.cell, LEAST_PANEL) + MARGIN;
    const double height = dew_board_rows(start) * p.cell + LINE_HEIGHT + MARGIN / 2.0;
    canvas c;
    dew_game *replay;
    dew_error error;
    p.pen = open_canvas(&c, path, across * width + MARGIN, down * height + 2 * MARGIN + LINE_HEIGHT,
                        (double)panels * board_area(start));
    set_ink(p.pen, INK);
    write_text(p.pen, MARGIN, MARGIN + 6, 16, FROM_LEFT, "%s: %" PRId64 " points in %d move%s",
               dew_rules_name(dew_game_rules(game)), dew_game_score(game), moves,
               moves == 1 ? "" : "s");
    insist(dew_game_copy(game, &replay, &error), path, &error);
    dew_game_go_back(replay, 0);
    for (int32_t i = 0; i < panels; i++) {
        const dew_cell place = {i / across, i % across};
        cairo_save(p.pen);
        cairo_translate(p.pen, MARGIN + place.col * width,
                        MARGIN + 2 * LINE_HEIGHT + place.row * height);
        paint_panel(&p, replay, i < moves ? &dew_game_moves(game)[i] : NULL, path);
        cairo_restore(p.pen);
    }
    dew_game_free(replay);
    save_canvas(&c);
}
