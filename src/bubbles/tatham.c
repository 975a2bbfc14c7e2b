/* Game IDs of Simon Tatham's Same Game: "WxHcCsS:" and the cells from the top, 0 a blank. */
#include "bubbles/board_set.h"

#include <string.h>

typedef struct {
    int64_t cols, rows, colours, scoring;
    const char
        *rest; /* at the ':' before the cells, or the '#' before a seed, which a link has as %23 */
} parameters;

static bool take_field(const char **text, char letter, int64_t *value) {
    if (dew_lower(**text) != letter || !dew_is_digit((*text)[1])) return false;
    ++*text;
    return dew_take_number(text, value);
}

static bool take_parameters(const char *text, parameters *id) {
    *id = (parameters){.colours = 9, .scoring = 2};
    /* A link to his page has the ID after its '#'. */
    if (strstr(text, "://") && strchr(text, '#')) text = strchr(text, '#') + 1;
    if (!dew_take_number(&text, &id->cols)) return false;
    id->rows = id->cols;
    const bool has_rows = take_field(&text, 'x', &id->rows);
    const bool has_colours = take_field(&text, 'c', &id->colours);
    take_field(&text, 's', &id->scoring);
    if (dew_lower(*text) == 'r') text++;
    id->rest = text;
    /* Without its colours, "8x8: my board" is more likely a title. */
    return *text != '\0' && strchr(":#%", *text) &&
           (has_colours || (has_rows && dew_is_digit(text[1])));
}

bool dew_is_tatham_id(const char *line) {
    parameters id;
    return take_parameters(line, &id);
}

static dew_status parse_cells(const char *text, int32_t line, int32_t colours, dew_board *board,
                              dew_error *error) {
    int32_t count = 0;
    for (int64_t colour; !dew_is_blank(text); count++) {
        const char *const cell = dew_skip_padding(text);
        if (!dew_take_number(&text, &colour) || colour < 0 || colour > colours) {
            return DEW_REFUSE(error, line, "cell %d is '%.*s'; expected a number from 0 to %d",
                              count + 1, (int)DEW_MIN(strcspn(cell, DEW_PADDING), 20), cell,
                              colours);
        }
        if (count < dew_board_area(board) && colour > 0) board->cells[count] = (char)('0' + colour);
    }
    if (count == dew_board_area(board)) return DEW_OK;
    return DEW_REFUSE(error, line, "%d cells where %d are announced", count, dew_board_area(board));
}

static dew_status parse_id(const dew_lines *lines, dew_board_set *file, dew_error *error) {
    parameters id;
    const int32_t line = lines->number;
    if (!take_parameters(lines->text, &id)) {
        return DEW_REFUSE(error, line, "found '%.30s'; expected a game ID, as 5x5c3s2:1,2,...",
                          lines->text);
    }
    if (*id.rest != ':') {
        return DEW_REFUSE(error, line, "this is a random seed; expected the game ID, with a colon");
    }
    if (DEW_MIN(id.rows, id.cols) < 1 || DEW_MAX(id.rows, id.cols) > DEW_MAX_SIDE ||
        id.colours < 1 || id.colours > 9 || id.scoring < 1 || id.scoring > 2) {
        return DEW_REFUSE(error, line,
                          "found '%.*s'; expected sides from 1 to %d, c1 to c9, and s1 or s2",
                          (int)DEW_MIN(id.rest - lines->text, 40), lines->text, DEW_MAX_SIDE);
    }
    const dew_rules *const rules = dew_rules_named(id.scoring == 1 ? "tatham1" : "tatham2");
    dew_board *board;
    DEW_TRY(dew_board_set_add(file, (int32_t)id.rows, (int32_t)id.cols, rules, &board, error));
    return parse_cells(id.rest + 1, line, (int32_t)id.colours, board, error);
}

dew_status dew_parse_tatham_ids(dew_lines *lines, dew_board_set *file, dew_error *error) {
    do {
        DEW_TRY(parse_id(lines, file, error));
    } while (dew_next_filled_line(lines));
    return DEW_OK;
}
