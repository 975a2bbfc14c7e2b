#include "bubbles/board.h"

#include "base/text.h"

#include <stdio.h>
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

dew_status dew_board_delete_group(dew_board *board, dew_cell cell, int32_t *deleted,
                                  dew_error *error) {
    dew_group *group;
    DEW_TRY(dew_board_expect_bubble(board, cell, error));
    DEW_TRY(dew_group_create(&group, error));
    const dew_status status = dew_group_find(group, board, cell, error);
    const dew_cell *const cells = dew_group_cells(group);
    *deleted = dew_group_size(group);
    for (int32_t i = 0; i < *deleted; i++)
        board->cells[dew_board_index(board, cells[i])] = DEW_BLANK;
    dew_group_free(group);
    return status;
}

dew_colour_name dew_name_colour(char symbol) {
    static const dew_colour_name NAMES[] = {{"blue"}, {"green"}, {"red"}, {"violet"}, {"yellow"}};
    for (int32_t i = 0; i < DEW_COUNT(NAMES); i++) {
        if (NAMES[i].text[0] == symbol) return NAMES[i];
    }
    return (dew_colour_name){{symbol}};
}

dew_pop_words dew_describe_pop(dew_cell cell, dew_colour_name colour, int32_t deleted) {
    dew_pop_words words;
    snprintf(
        words.text, sizeof words.text,
        "\nBubble selected at (%d,%d) is %s.\nNumber of bubbles deleted: %d.\n\nFinal Board:\n",
        cell.row, cell.col, colour.text, deleted);
    return words;
}

int32_t dew_board_palette(const dew_board *board, int8_t number_of[DEW_SYMBOL_LIMIT]) {
    enum { NAMED = 9 };
    bool is_present[DEW_SYMBOL_LIMIT] = {false};
    bool is_taken[DEW_SYMBOL_LIMIT] = {false};
    for (int32_t i = 0; i < dew_board_area(board); i++) is_present[(int32_t)board->cells[i]] = true;
    is_present[DEW_BLANK] = false;
    memset(number_of, -1, DEW_SYMBOL_LIMIT);
    for (int32_t number = 0; number < NAMED; number++) {
        const uint8_t symbol = (uint8_t)DEW_COLOUR_SYMBOLS[number];
        is_taken[number] = is_present[symbol];
        if (is_present[symbol]) number_of[symbol] = (int8_t)number;
    }
    int32_t count = 0;
    int32_t unused = 0;
    for (int32_t symbol = 0; symbol < DEW_SYMBOL_LIMIT; symbol++) {
        count += is_present[symbol];
        if (!is_present[symbol] || number_of[symbol] >= 0) continue;
        while (is_taken[unused]) unused++;
        number_of[symbol] = (int8_t)unused++;
    }
    return count;
}

int32_t dew_board_colour_count(const dew_board *board) {
    int8_t number_of[DEW_SYMBOL_LIMIT];
    return dew_board_palette(board, number_of);
}
