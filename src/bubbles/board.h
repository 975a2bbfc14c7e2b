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

/* The exercise's move: the group goes, even a lone bubble, and nothing falls. */
dew_status dew_board_delete_group(dew_board *board, dew_cell cell, int32_t *deleted,
                                  dew_error *error);
/* DEW_ILLEGAL_MOVE, with the reason, if the cell is off the board or blank. */
dew_status dew_board_expect_bubble(const dew_board *board, dew_cell cell, dew_error *error);

/* Refuses a board past the limits of the solver, which are also those of play. */
dew_status dew_board_expect_solvable(const dew_board *board, dew_error *error);

/* "violet" for the exercise's colours, and the symbol itself for any other. */
typedef struct {
    char text[8];
} dew_colour_name;
dew_colour_name dew_name_colour(char symbol);

/* The words of the exercise's report: before the first board, and between the two. */
#define DEW_POP_HEADING "Initial Board:\n"
typedef struct {
    char text[128];
} dew_pop_words;
dew_pop_words dew_describe_pop(dew_cell cell, dew_colour_name colour, int32_t deleted);

/* Gives each symbol on the board a number from 0, and returns how many there are. The exercise's
 * colours keep their place in DEW_COLOUR_SYMBOLS, so the numbers may have gaps. */
int32_t dew_board_palette(const dew_board *board, int8_t number_of[DEW_SYMBOL_LIMIT]);
int32_t dew_board_colour_count(const dew_board *board);

#endif
