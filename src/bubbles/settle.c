#include "bubbles/settle.h"

static void carry(dew_board *board, int32_t *origins, int32_t from, int32_t to) {
    if (from == to) return;
    board->cells[to] = board->cells[from];
    board->cells[from] = DEW_BLANK;
    if (origins) origins[to] = origins[from];
}

/* Row by row, not column by column, so that a large board is read in memory order. */
static void fall(dew_board *board, dew_gap gap, int32_t *origins) {
    int16_t landing[DEW_MAX_SIDE];
    for (int32_t col = gap.left; col <= gap.right; col++) landing[col] = (int16_t)gap.bottom;
    for (int32_t row = gap.bottom; row >= 0; row--) {
        for (int32_t col = gap.left; col <= gap.right; col++) {
            const int32_t from = row * board->cols + col;
            if (board->cells[from] != DEW_BLANK) {
                carry(board, origins, from, landing[col]-- * board->cols + col);
            }
        }
    }
}

/* Packs to one side those cells of a row whose column is occupied in the row `guide`. */
static void pack_row(dew_board *board, int32_t row, int32_t guide, bool to_right,
                     int32_t *origins) {
    const int32_t step = to_right ? -1 : 1;
    int32_t to = to_right ? board->cols - 1 : 0;
    for (int32_t col = to; col >= 0 && col < board->cols; col += step) {
        if (board->cells[guide * board->cols + col] == DEW_BLANK) continue;
        carry(board, origins, row * board->cols + col, row * board->cols + to);
        to += step;
    }
}

void dew_settle(dew_board *board, const dew_rules *rules, dew_gap gap, int32_t *origins) {
    const int32_t floor = board->rows - 1;
    fall(board, gap, origins);
    bool has_empty_column = false;
    for (int32_t col = gap.left; col <= gap.right; col++) {
        has_empty_column = has_empty_column || board->cells[floor * board->cols + col] == DEW_BLANK;
    }
    if (rules->slides_right) {
        for (int32_t row = 0; row <= gap.bottom; row++) pack_row(board, row, row, true, origins);
    } else if (has_empty_column) {
        for (int32_t row = 0; row <= floor; row++) {
            pack_row(board, row, floor, rules->closes_right, origins);
        }
    }
}
