/* A file of rows: an optional header, one board or several, and an optional selection. */
#include "bubbles/file.h"

#include <string.h>

typedef struct {
    int64_t value;
    const char *text;
    int32_t length, line;
} number;

typedef struct {
    dew_lines first;
    int32_t rows;
    int32_t block_rows; /* of each board, where blank lines part equal ones; else `rows` */
    dew_row_shape shape;
} layout;

/* How many numbers the line holds, or -1 if it holds anything else or more than `most`. */
static int32_t take_numbers(const dew_lines *lines, number numbers[], int32_t most) {
    static const char GAPS[] = DEW_PADDING "()[]";
    int32_t count = 0;
    for (const char *text = lines->text; *(text += strspn(text, GAPS)) != '\0'; count++) {
        number found = {.text = text, .line = lines->number};
        if (count == most || !dew_take_number(&text, &found.value)) return -1;
        if (*text != '\0' && !strchr(GAPS, *text)) return -1;
        found.length = (int32_t)DEW_MIN(text - found.text, 40);
        numbers[count] = found;
    }
    return count;
}

static int32_t width_of(const dew_lines *lines) {
    dew_row_shape shape;
    return lines->text && dew_parse_row(lines, NULL, 0, &shape, NULL) == DEW_OK ? shape.width : -1;
}

/* The first row sets the width, unless the next two agree against it. */
static int32_t usual_width(dew_lines lines) {
    int32_t widths[3];
    for (int32_t i = 0; i < 3; i++, dew_next_filled_line(&lines)) widths[i] = width_of(&lines);
    const bool next_is_selection = widths[1] <= 2 && !lines.text;
    return widths[1] > 0 && widths[1] == widths[2] && !next_is_selection ? widths[1] : widths[0];
}

/* The last two numbers of a file, on one line or two, where they cannot be rows. */
static bool take_selection(dew_lines lines, int32_t width, number selection[2]) {
    int32_t count = 0;
    for (; lines.text && count < 2; dew_next_filled_line(&lines)) {
        const int32_t taken = take_numbers(&lines, selection + count, 2 - count);
        if (taken <= 0 || width_of(&lines) == width) return false;
        count += taken;
    }
    return count == 2 && !lines.text;
}

static dew_status set_selection(dew_board_file *file, const number selection[2], dew_error *error) {
    const dew_board *const board = file->entries[0].board;
    for (int32_t i = 0; i < 2; i++) {
        const int32_t side = i == 0 ? board->rows : board->cols;
        if (selection[i].value < 0 || selection[i].value >= side) {
            return DEW_REFUSE(
                error, selection[i].line, "%s %.*s is off the board; expected 0 to %d",
                i == 0 ? "row" : "column", selection[i].length, selection[i].text, side - 1);
        }
    }
    file->has_selection = true;
    file->selection = (dew_cell){(int32_t)selection[0].value, (int32_t)selection[1].value};
    return DEW_OK;
}

static dew_status check_row(const dew_lines *lines, layout *found, dew_error *error) {
    dew_row_shape shape;
    DEW_TRY(dew_parse_row(lines, NULL, 0, &shape, error));
    if (shape.width != found->shape.width) {
        return DEW_REFUSE(error, lines->number, "%d bubbles where the other rows have %d",
                          shape.width, found->shape.width);
    }
    if (found->rows == 0) found->shape.indent = shape.indent;
    if (shape.indent == found->shape.indent) return DEW_OK;
    return DEW_REFUSE(error, lines->number,
                      "%d empty cells lead the row where the first has %d; write _ for a blank",
                      shape.indent, found->shape.indent);
}

/* Checks every row, and says whether a selection follows them. */
static dew_status survey(layout *found, number selection[2], bool *has_selection,
                         dew_error *error) {
    dew_lines lines = found->first;
    found->shape.width = usual_width(lines);
    int32_t block_start = 0;
    bool are_blocks_equal = true;
    *has_selection = false;
    while (lines.text && !*has_selection) {
        DEW_TRY(check_row(&lines, found, error));
        found->rows++;
        if (found->rows - block_start > DEW_MAX_SIDE) break;
        const int32_t line = lines.number;
        dew_next_filled_line(&lines);
        if (lines.number != line + 1) {
            if (block_start == 0) found->block_rows = found->rows;
            are_blocks_equal = are_blocks_equal && found->rows - block_start == found->block_rows;
            block_start = found->rows;
        }
        *has_selection = take_selection(lines, found->shape.width, selection);
    }
    /* Blocks of one row are a double-spaced board. */
    const bool is_set = are_blocks_equal && found->block_rows > 1 && !lines.text;
    if (!is_set) found->block_rows = found->rows;
    if (found->block_rows <= DEW_MAX_SIDE) return DEW_OK;
    return DEW_REFUSE(error, 0, "more rows than the limit of %d", DEW_MAX_SIDE);
}

static dew_status read_boards(dew_lines first, dew_board_file *file, dew_error *error) {
    layout found = {.first = first};
    number selection[2];
    bool has_selection;
    DEW_TRY(survey(&found, selection, &has_selection, error));
    for (int32_t rows_read = 0; rows_read < found.rows; rows_read += found.block_rows) {
        dew_board *board;
        DEW_TRY(dew_board_file_add(file, found.block_rows, found.shape.width, NULL, &board, error));
        for (int32_t row = 0; row < board->rows; row++, dew_next_filled_line(&first)) {
            dew_row_shape shape;
            DEW_TRY(dew_parse_row(&first, board->cells + row * board->cols, board->cols, &shape,
                                  error));
        }
    }
    file->may_be_one_board = true;
    return has_selection ? set_selection(file, selection, error) : DEW_OK;
}

static dew_status read_below_header(const dew_lines *lines, const number header[3],
                                    dew_board_file *file, dew_error *error) {
    dew_lines below = *lines;
    dew_next_filled_line(&below);
    DEW_TRY(read_boards(below, file, error));
    for (int32_t i = 0; i < file->count; i++) {
        const dew_board *const board = file->entries[i].board;
        const int32_t colours = dew_board_colour_count(board);
        if (board->rows != header[0].value || board->cols != header[1].value ||
            colours > header[2].value) {
            return DEW_REFUSE(error, lines->number,
                              "the header says '%.30s', but %d rows of %d in %d colours follow",
                              lines->text, board->rows, board->cols, colours);
        }
    }
    return DEW_OK;
}

dew_status dew_parse_rows(dew_lines *lines, dew_board_file *file, dew_error *error) {
    number header[3];
    dew_lines below = *lines;
    if (take_numbers(lines, header, 3) == 3 && dew_next_filled_line(&below)) {
        const dew_status status = read_below_header(lines, header, file, error);
        const bool may_be_a_row = width_of(lines) == 3 && usual_width(*lines) == 3;
        if (status != DEW_BAD_INPUT || !may_be_a_row) return status;
        dew_board_file_clear(file);
    }
    return read_boards(*lines, file, error);
}
