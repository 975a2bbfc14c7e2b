/* The small macros and cell arithmetic that every front end uses. */
#ifndef MACROS_H
#define MACROS_H

#include <dewdrop/dewdrop.h>

#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Passes a failure of the library up. Only for functions that have nothing to free. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const dew_status tried = (call);                                                           \
        if (tried != DEW_OK) return tried;                                                         \
    } while (0)

/* Cells numbered row by row. */
static inline int32_t index_of(dew_cell cell, int32_t cols) {
    return cell.row * cols + cell.col;
}

static inline dew_cell cell_of(int32_t index, int32_t cols) {
    return (dew_cell){index / cols, index % cols};
}

static inline int32_t board_area(const dew_board *board) {
    return dew_board_rows(board) * dew_board_cols(board);
}

static inline int32_t forest_area(const dew_forest *forest) {
    return dew_forest_rows(forest) * dew_forest_cols(forest);
}

#endif
