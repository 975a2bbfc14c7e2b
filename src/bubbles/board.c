#include "bubbles/board.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

dew_board *dew_board_blank(int32_t rows, int32_t cols) {
    const size_t area = (size_t)rows * (size_t)cols;
    dew_board *const board = malloc(sizeof *board + area);
    if (!board) return NULL;
    board->rows = rows;
    board->cols = cols;
    memset(board->cells, DEW_BLANK, area);
    return board;
}

dew_board *dew_board_clone(const dew_board *board) {
    dew_board *const clone = dew_board_blank(board->rows, board->cols);
    if (clone) memcpy(clone->cells, board->cells, (size_t)dew_board_area(board));
    return clone;
}

dew_status dew_board_create(int32_t rows, int32_t cols, const char *cells, dew_board **board,
                            dew_error *error) {
    *board = NULL;
    DEW_TRY(dew_check_size(rows, cols, error));
    for (int32_t i = 0; i < rows * cols; i++) {
        if (cells[i] != DEW_BLANK && !dew_is_digit(cells[i]) && !dew_is_letter(cells[i])) {
            return DEW_FAIL(error, DEW_BAD_ARGUMENT, "(%d,%d) is no letter, digit or _", i / cols,
                            i % cols);
        }
    }
    *board = dew_board_blank(rows, cols);
    if (!*board) return DEW_OUT_OF_MEMORY(error);
    for (int32_t i = 0; i < rows * cols; i++) (*board)->cells[i] = dew_lower(cells[i]);
    return DEW_OK;
}

void dew_board_free(dew_board *board) {
    free(board);
}

int32_t dew_board_rows(const dew_board *board) {
    return board->rows;
}

int32_t dew_board_cols(const dew_board *board) {
    return board->cols;
}

char dew_board_at(const dew_board *board, dew_cell cell) {
    if (!dew_is_inside(cell, board->rows, board->cols)) return DEW_BLANK;
    return board->cells[dew_board_index(board, cell)];
}

dew_status dew_board_expect_bubble(const dew_board *board, dew_cell cell, dew_error *error) {
    if (!dew_is_inside(cell, board->rows, board->cols)) {
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "(%d,%d) is off the board, which ends at (%d,%d)",
                        cell.row, cell.col, board->rows - 1, board->cols - 1);
    }
    if (dew_board_at(board, cell) != DEW_BLANK) return DEW_OK;
    return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "(%d,%d) is blank; expected a bubble", cell.row,
                    cell.col);
}

int32_t dew_board_colour_count(const dew_board *board) {
    bool is_seen[DEW_SYMBOL_LIMIT] = {[DEW_BLANK] = true};
    int32_t count = 0;
    for (int32_t i = 0; i < dew_board_area(board); i++) {
        count += !is_seen[(uint8_t)board->cells[i]];
        is_seen[(uint8_t)board->cells[i]] = true;
    }
    return count;
}
