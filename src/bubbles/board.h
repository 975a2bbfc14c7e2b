#ifndef DEW_BOARD_H
#define DEW_BOARD_H

#include "base/base.h"

#include <dewdrop/board.h>

/* The symbols that new boards use, the exercise's five first. */
#define DEW_COLOUR_SYMBOLS "bgrvyocpwadefhijklmnqstuxz"

enum { DEW_SYMBOL_LIMIT = 128 };

struct dew_board {
    int32_t rows, cols;
    char cells[]; /* row by row */
};

/* These return NULL when memory runs out. */
dew_board *dew_board_blank(int32_t rows, int32_t cols);
dew_board *dew_board_clone(const dew_board *board);

static inline int32_t dew_board_area(const dew_board *board) {
    return board->rows * board->cols;
}

static inline int32_t dew_board_index(const dew_board *board, dew_cell cell) {
    return cell.row * board->cols + cell.col;
}

/* DEW_ILLEGAL_MOVE, with the reason, if the cell is off the board or blank. */
dew_status dew_board_expect_bubble(const dew_board *board, dew_cell cell, dew_error *error);

#endif
