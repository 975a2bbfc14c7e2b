#include "bubbles/labels.h"

#include "bubbles/row_parser.h"

#include <string.h>

/* Any two marks may follow each other, so a count takes three. Even three do so by chance on many
 * boards, and a board that is three deep has too few cells to show what its colours are. */
enum { SHORTEST_COUNT = 3, SHALLOW = 3 };

typedef struct {
    const char *cells;
    int32_t length, step;  /* along the edge */
    int32_t depth, inward; /* across the board */
} edge;

static edge edge_of(const dew_board *board, dew_direction side) {
    edge e = {board->cells, board->cols, 1, board->rows, board->cols};
    if (side == DEW_LEFT || side == DEW_RIGHT)
        e = (edge){board->cells, board->rows, board->cols, board->cols, 1};
    if (side == DEW_DOWN || side == DEW_RIGHT) {
        e.cells += (e.depth - 1) * e.inward;
        e.inward = -e.inward;
    }
    return e;
}

static char mark_at(edge e, int32_t index) {
    return e.cells[index * e.step];
}

static int32_t count_on_board(const dew_board *board, const char *marks) {
    int32_t count = 0;
    for (int32_t i = 0; i < dew_board_area(board); i++)
        count += strchr(marks, board->cells[i]) != NULL;
    return count;
}

/* The edge has all the board's digits, beside letters, or all its letters, beside digits. Labels
 * differ, so one that ends as it begins is none. */
static bool is_of_another_kind(const dew_board *board, edge e) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";
    if (mark_at(e, 0) == mark_at(e, e.length - 1)) return false;
    const bool is_digits = dew_is_digit(mark_at(e, 0));
    const char *const own_kind = is_digits ? DEW_DIGITS : LETTERS;
    const char *const other_kind = is_digits ? LETTERS : DEW_DIGITS;
    for (int32_t i = 0; i < e.length; i++) {
        if (!strchr(own_kind, mark_at(e, i))) return false;
    }
    return count_on_board(board, own_kind) == e.length && count_on_board(board, other_kind) > 0;
}

/* Labels count up from 0, 1 or a, or down to it. If the next line is the same, these are stripes.
 */
static bool counts_like_labels(edge e) {
    const char first = mark_at(e, 0);
    const char last = mark_at(e, e.length - 1);
    if (e.depth == 1 || e.length < SHORTEST_COUNT || !strchr("01a", DEW_MIN(first, last)))
        return false;
    bool is_stripes = true;
    for (int32_t i = 0; i < e.length; i++) {
        if (mark_at(e, i) != first + (first < last ? i : -i)) return false;
        is_stripes &= e.cells[i * e.step + e.inward] == mark_at(e, i);
    }
    return !is_stripes;
}

/* Each mark of the edge is a colour elsewhere. Edges that count are left out, or the labels of the
 * rows would vouch for those of the columns. */
static bool has_only_colours(const dew_board *board, edge e) {
    int32_t margin[DEW_DIRECTIONS];
    for (dew_direction side = 0; side < DEW_DIRECTIONS; side++)
        margin[side] = counts_like_labels(edge_of(board, side));
    bool is_colour[UINT8_MAX + 1] = {false};
    for (int32_t row = margin[DEW_UP]; row < board->rows - margin[DEW_DOWN]; row++) {
        for (int32_t col = margin[DEW_LEFT]; col < board->cols - margin[DEW_RIGHT]; col++)
            is_colour[(uint8_t)board->cells[row * board->cols + col]] = true;
    }
    for (int32_t i = 0; i < e.length; i++) {
        if (!is_colour[(uint8_t)mark_at(e, i)]) return false;
    }
    return true;
}

dew_edge_reading dew_read_edge(const dew_board *board, dew_direction side) {
    const edge e = edge_of(board, side);
    /* Without this edge there would be no board. */
    if (e.depth == 1) return DEW_SURELY_BUBBLES;
    if (is_of_another_kind(board, e)) return DEW_LIKELY_LABELS;
    if (!counts_like_labels(e)) return DEW_SURELY_BUBBLES;
    if (has_only_colours(board, e)) return DEW_LIKELY_BUBBLES;

    /* The rest is in the exercise's colours, as below "a b c d". */
    const int32_t usual = count_on_board(board, DEW_EXERCISE_COLOURS "_");
    if (dew_board_area(board) - usual < e.length) return DEW_LIKELY_LABELS;
    if (e.depth <= SHALLOW) return DEW_LIKELY_BUBBLES;
    if (e.length > SHORTEST_COUNT) return DEW_LIKELY_LABELS;

    /* So short a count is put down to chance, unless it runs past the board's colours. */
    const char highest[] = {(char)DEW_MAX(mark_at(e, 0), mark_at(e, e.length - 1)), '\0'};
    return count_on_board(board, highest) == 1 ? DEW_LIKELY_LABELS : DEW_LIKELY_BUBBLES;
}
