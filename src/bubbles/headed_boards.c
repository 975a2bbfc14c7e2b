#include "bubbles/headed_boards.h"

#include "bubbles/grid_detection.h"

#include <string.h>

typedef struct {
    int32_t count; /* of its numbers: 2 or 3, or 0 for a line that is no header */
    int64_t rows, cols, colours;
} header;

static header take_header(const dew_lines *at) {
    int64_t numbers[3] = {0};
    const int32_t count = at->text ? dew_take_numbers(at->text, numbers, 3) : 0;
    const bool is_size =
        DEW_MIN(numbers[0], numbers[1]) >= 1 && DEW_MAX(numbers[0], numbers[1]) <= DEW_MAX_SIDE;
    return (header){count >= 2 && is_size ? count : 0, numbers[0], numbers[1], numbers[2]};
}

static void skip_titles(dew_lines *at) {
    while (at->text && take_header(at).count == 0 && dew_is_exercise_title(at->text))
        dew_next_filled_line(at);
}

bool dew_has_headed_boards(dew_lines at) {
    skip_titles(&at);
    const header first = take_header(&at);
    if (first.count == 0) return false;
    bool has_digits = false;
    for (int64_t row = 0; row < first.rows; row++) {
        dew_row_shape shape;
        if (!dew_next_filled_line(&at) || dew_parse_row(&at, NULL, 0, &shape, NULL) != DEW_OK)
            return false;
        if (shape.width != first.cols) return false;
        has_digits |= strpbrk(at.text, DEW_DIGITS) != NULL;
    }
    dew_next_filled_line(&at);
    const bool may_be_row = has_digits && first.cols == first.count;
    return take_header(&at).count == first.count && !may_be_row &&
           !dew_is_selection(at, (int64_t[2]){0});
}

/* Leaves `at` on the board's last row. */
static dew_status read_board(dew_lines *at, dew_board_set *file, dew_error *error) {
    const header size = take_header(at);
    const int32_t line = at->number;
    if (size.count == 0)
        return DEW_REFUSE(error, line,
                          "expected the next board's ROWS COLS; the board above has all its rows");
    dew_board *board;
    DEW_TRY(dew_board_set_add(file, (int32_t)size.rows, (int32_t)size.cols, NULL, &board, error));
    for (int32_t row = 0; row < board->rows; row++) {
        if (!dew_next_filled_line(at))
            return DEW_REFUSE(error, line,
                              "the file ends after %d of the %d rows that this header gives", row,
                              board->rows);
        dew_row_shape shape;
        DEW_TRY(dew_parse_row(at, NULL, 0, &shape, error));
        if (shape.width != board->cols)
            return DEW_REFUSE(error, at->number,
                              "%d bubbles where the header at line %d says %d rows of %d",
                              shape.width, line, board->rows, board->cols);
        dew_parse_row(at, board->cells + row * board->cols, board->cols, &shape, NULL);
    }
    const int32_t colours = dew_board_colour_count(board);
    if (size.count == 3 && colours > size.colours)
        return DEW_REFUSE(error, line, "the header says %lld colours, but the board has %d",
                          (long long)size.colours, colours);
    return DEW_OK;
}

dew_status dew_read_headed_boards(dew_lines at, dew_board_set *file, dew_error *error) {
    for (skip_titles(&at); at.text; dew_next_filled_line(&at))
        DEW_TRY(read_board(&at, file, error));
    return DEW_OK;
}
