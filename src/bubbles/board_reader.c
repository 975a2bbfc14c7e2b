/* A file of rows: a header, one board or several, and a selection. */
#include "bubbles/board_set.h"
#include "bubbles/grid_detection.h"
#include "bubbles/headed_boards.h"
#include "bubbles/labels.h"

#include <string.h>

#define SIZE_SETTLES "a first line ROWS COLS keeps them"
#define TOO_TALL(error) DEW_REFUSE(error, 0, "more rows than the limit of %d", DEW_MAX_SIDE)

static dew_status set_selection(dew_board_set *file, int32_t line, const int64_t selection[2],
                                dew_error *error) {
    const int32_t sides[] = {file->entries[0].board->rows, file->entries[0].board->cols};
    for (int32_t i = 0; i < 2; i++) {
        if (selection[i] >= 0 && selection[i] < sides[i]) continue;
        return DEW_REFUSE(error, line, "%s %lld is off the board; expected 0 to %d",
                          i == 0 ? "row" : "column", (long long)selection[i], sides[i] - 1);
    }
    file->has_selection = true;
    file->selection = (dew_cell){(int32_t)selection[0], (int32_t)selection[1]};
    return DEW_OK;
}

/* ---- The exercise's own file, whose size and colours leave nothing in doubt ---- */

enum { SIDE = DEW_EXERCISE_SIDE };

static bool is_exercise(dew_lines *at, char cells[SIDE * SIDE], int64_t selection[2]) {
    while (at->text && dew_is_exercise_title(at->text)) dew_next_filled_line(at);
    int32_t count = 0;
    for (int32_t row = 1; row <= SIDE && at->text; row++) {
        for (const char *c = at->text; *(c = dew_skip_padding(c)) != '\0'; c++) {
            if (count == row * SIDE || !strchr(DEW_EXERCISE_COLOURS, dew_lower(*c))) return false;
            cells[count++] = dew_lower(*c);
        }
        if (count != row * SIDE) return false;
        dew_next_filled_line(at);
    }
    return dew_is_selection(*at, selection);
}

/* ---- The boards ---- */

/* Refuses an edge that is likely labels, and notes the file's first that only might be. `ends` are
 * the lines of the first row and the last. */
static dew_status check_edges(const dew_board *board, const dew_lines ends[2], dew_board_set *file,
                              dew_error *error) {
    static const struct {
        dew_direction side;
        const char *name;
    } EDGES[] = {{DEW_LEFT, "first column"},
                 {DEW_UP, "first row"},
                 {DEW_RIGHT, "last column"},
                 {DEW_DOWN, "last row"}};
    for (int32_t i = 0; i < DEW_COUNT(EDGES); i++) {
        const dew_direction side = EDGES[i].side;
        const dew_lines *const line = &ends[side == DEW_DOWN];
        const dew_edge_reading reading = dew_read_edge(board, side);
        if (reading == DEW_LIKELY_BUBBLES && !dew_board_set_note(file)) {
            dew_describe(&file->note, line->number,
                         "the %s is read as bubbles; delete it if it is labels", EDGES[i].name);
        }
        if (reading != DEW_LIKELY_LABELS) continue;
        if (side == DEW_UP || side == DEW_DOWN)
            return DEW_DOUBT(error, line, "labels to delete", "a row; " SIZE_SETTLES);
        return DEW_REFUSE(error, line->number,
                          "the %s may be labels to delete, or bubbles; " SIZE_SETTLES,
                          EDGES[i].name);
    }
    return DEW_OK;
}

static dew_status read_board(dew_lines *at, const dew_model_row *model, int32_t rows,
                             bool is_size_known, dew_board_set *file, dew_error *error) {
    if (rows > DEW_MAX_SIDE) return TOO_TALL(error);
    dew_board *board;
    DEW_TRY(dew_board_set_add(file, rows, model->shape.width, NULL, &board, error));
    dew_lines ends[2] = {*at, *at};
    for (int32_t row = 0; row < rows; row++) {
        ends[1] = *at;
        dew_parse_row(at, board->cells + row * board->cols, board->cols, &(dew_row_shape){0}, NULL);
        dew_next_filled_line(at);
        dew_skip_rules(at, model);
    }
    return is_size_known ? DEW_OK : check_edges(board, ends, file, error);
}

/* Blank lines and rules part the boards of a set, unless a selection or a header's `height` shows
 * that they are one. Blocks of one row are a double-spaced board. */
static dew_status read_boards(dew_lines first, const dew_model_row *model, int64_t height,
                              dew_board_set *file, dew_error *error) {
    int64_t selection[2];
    int32_t rows = 0, block = 0, first_block = 0, longest = 0, uneven_line = 0, block_line = 0;
    dew_lines at = first;
    while (at.text &&
           (rows == 0 || dew_could_be_digits(&at, model) || !dew_is_selection(at, selection))) {
        DEW_TRY(dew_check_row(&at, model, error));
        const int32_t line = at.number;
        if (block++ == 0) block_line = line;
        if (block > DEW_MAX_SIDE) return TOO_TALL(error);
        rows++;
        dew_next_filled_line(&at);
        dew_skip_rules(&at, model);
        if (at.number == line + 1) continue;
        if (first_block == 0) first_block = block;
        if (block != first_block && uneven_line == 0) uneven_line = block_line;
        longest = DEW_MAX(longest, block);
        block = 0;
    }
    if (rows == 0)
        return DEW_REFUSE(error, 0, "the file holds no board; expected rows below the numbers");
    const bool is_one = at.text || height == rows || longest == 1;
    if (!is_one && uneven_line > 0) {
        return DEW_REFUSE(
            error, uneven_line,
            "this may be a set whose boards are not all %d rows high, or one board of %d "
            "rows with blank lines to delete",
            first_block, rows);
    }
    for (int32_t read = 0; read < rows; read += is_one ? rows : first_block) {
        DEW_TRY(read_board(&first, model, is_one ? rows : first_block, height > 0, file, error));
    }
    return at.text ? set_selection(file, at.number, selection, error) : DEW_OK;
}

/* A header is the number of boards, or ROWS COLS, or ROWS COLS COLOURS, and it must be true. */
static dew_status read_below_header(const dew_lines *header, const int64_t numbers[3],
                                    int32_t count, const dew_model_row *model, dew_board_set *file,
                                    dew_error *error) {
    dew_lines below = *header;
    dew_next_filled_line(&below);
    dew_skip_rules(&below, model);
    DEW_TRY(read_boards(below, model, count > 1 ? numbers[0] : 0, file, error));
    for (int32_t i = 0; i < file->count; i++) {
        const dew_board *const board = file->entries[i].board;
        const int32_t colours = dew_board_colour_count(board);
        if (count == 1 ? numbers[0] == file->count
                       : numbers[0] == board->rows && numbers[1] == board->cols &&
                             (count == 2 || numbers[2] >= colours))
            continue;
        return DEW_REFUSE(
            error, header->number,
            "'%.30s' may be labels, a row or a header, but %d board%s of %d rows of %d in "
            "%d colours follow%s",
            dew_skip_padding(header->text), file->count, file->count == 1 ? "" : "s", board->rows,
            board->cols, colours, file->count == 1 ? "s" : "");
    }
    return DEW_OK;
}

dew_status dew_parse_boards(dew_lines *lines, dew_board_set *file, dew_error *error) {
    int64_t numbers[3];
    char cells[SIDE * SIDE];
    dew_lines at = *lines;
    if (is_exercise(&at, cells, numbers)) {
        dew_board *board;
        DEW_TRY(dew_board_set_add(file, SIDE, SIDE, NULL, &board, error));
        memcpy(board->cells, cells, sizeof cells);
        return set_selection(file, at.number, numbers, error);
    }

    if (dew_has_headed_boards(*lines)) return dew_read_headed_boards(*lines, file, error);

    dew_model_row model;
    DEW_TRY(dew_find_rows(lines, &model, error));
    const int32_t count =
        lines->number < model.line.number ? dew_take_numbers(lines->text, numbers, 3) : 0;
    const bool may_be_a_row = dew_could_be_digits(lines, &model);
    if (count == 3 || (count > 0 && !may_be_a_row)) {
        const dew_status status = read_below_header(lines, numbers, count, &model, file, error);
        if (status == DEW_OK && may_be_a_row) {
            dew_describe(&file->note, lines->number,
                         "'%.30s' is read as a header; if it is bubbles, " SIZE_SETTLES,
                         dew_skip_padding(lines->text));
        }
        if (status != DEW_BAD_INPUT || !may_be_a_row) return status;
        dew_board_set_clear(file);
    }
    file->may_be_one_board = true;
    DEW_TRY(read_boards(*lines, &model, 0, file, error));
    /* On a board of two columns, a first row of digits may also be the true size of the rest. */
    const dew_board *const board = file->entries[0].board;
    if (count == 2 && numbers[0] == board->rows - 1 && numbers[1] == board->cols) {
        dew_describe(&file->note, lines->number,
                     "'%.30s' is read as bubbles; delete it if it is a header",
                     dew_skip_padding(lines->text));
    }
    return DEW_OK;
}
