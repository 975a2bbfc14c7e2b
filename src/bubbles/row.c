/* One line of a board file: its cells, or that it is a title. */
#include "bubbles/file.h"

#include <string.h>

/* The cell that a character stands for, or 0. */
static char cell_of(char c) {
    if (c == '_' || c == '.' || c == '-') return DEW_BLANK;
    return (char)(dew_is_letter(c) || dew_is_digit(c) ? dew_lower(c) : 0);
}

/* Moves past padding, and counts the cell borders in it. A space is none. */
static int32_t skip_borders(const char **text, bool tab_is_border) {
    int32_t borders = 0;
    for (const char *const end = dew_skip_padding(*text); *text < end; ++*text) {
        borders += **text == '\t' ? tab_is_border : **text != ' ';
    }
    return borders;
}

dew_status dew_parse_row(const dew_lines *lines, char *cells, int32_t room, dew_row_shape *shape,
                         dew_error *error) {
    const char *text = lines->text;
    const bool tab_is_border = !strpbrk(text, ",;");
    *shape = (dew_row_shape){.indent = skip_borders(&text, false)};
    shape->is_packed = dew_is_blank(text + strcspn(text, DEW_PADDING));
    while (*text != '\0') {
        const char *const word = text;
        for (; cell_of(*text); text++) continue;
        if (*text != '\0' && dew_skip_padding(text) == text) {
            return DEW_REFUSE(error, lines->number,
                              "%s is no colour; expected a letter, a digit, or _ for a blank",
                              dew_name_char(*text).text);
        }
        const bool is_minus_one = text - word == 2 && word[0] == '-' && word[1] == '1';
        const int32_t count = is_minus_one ? 1 : (int32_t)(text - word);
        if (count > 1 && !shape->is_packed) {
            return DEW_REFUSE(error, lines->number,
                              "'%.*s' is no colour; expected one letter or digit a cell",
                              DEW_MIN(count, 20), word);
        }
        if (count > DEW_MAX_SIDE - shape->width) {
            return DEW_REFUSE(error, lines->number, "more columns than the limit of %d",
                              DEW_MAX_SIDE);
        }
        for (int32_t i = 0; i < count; i++, shape->width++) {
            if (shape->width < room) cells[shape->width] = cell_of(word[i]);
        }
        if (skip_borders(&text, tab_is_border) > 1 && *text != '\0') {
            return DEW_REFUSE(error, lines->number,
                              "an empty cell after %d bubbles; expected a colour, or _ for a blank",
                              shape->width);
        }
    }
    return DEW_OK;
}

typedef struct {
    bool has_symbol[DEW_SYMBOL_LIMIT];
    int32_t rows;
    dew_row_shape first;
} row_sample;

static row_sample sample_rows_below(dew_lines lines) {
    enum { LINES_SAMPLED = 16 };
    row_sample sample = {0};
    char cells[DEW_MAX_SIDE];
    for (int32_t i = 0; i < LINES_SAMPLED && dew_next_filled_line(&lines); i++) {
        dew_row_shape shape;
        if (dew_parse_row(&lines, cells, DEW_MAX_SIDE, &shape, NULL) != DEW_OK) continue;
        if (sample.rows++ == 0) sample.first = shape;
        for (int32_t col = 0; col < shape.width; col++)
            sample.has_symbol[(int32_t)cells[col]] = true;
    }
    return sample;
}

/* A whole row, or three cells with separators, and then perhaps a remark. */
static bool starts_as_a_row(const char *text, const row_sample *below) {
    int32_t known = 0;
    int32_t separate = 0;
    const char *c = dew_skip_padding(text);
    for (; below->has_symbol[(int32_t)cell_of(*c)]; c = dew_skip_padding(c + 1)) known++;
    c = dew_skip_padding(text);
    for (; cell_of(*c) && dew_skip_padding(c + 1) > c + 1; c = dew_skip_padding(c + 1)) separate++;
    return separate >= 3 || known >= DEW_MAX(below->first.width, 3);
}

/* Any letter can be a colour, so the test is whether the line looks like the rows below it. */
dew_status dew_judge_title(const dew_lines *lines, bool *is_title, dew_error *error) {
    enum { ROWS_TO_KNOW_THE_COLOURS = 4 };
    *is_title = false;
    if (!dew_has_word(lines->text)) return DEW_OK;

    const row_sample below = sample_rows_below(*lines);
    int64_t strangeness = 0;
    for (const char *c = lines->text; *c != '\0'; c++) {
        if (dew_skip_padding(c) == c)
            strangeness += below.has_symbol[(int32_t)cell_of(*c)] ? -1 : 1;
        if (c - lines->text > 4 * DEW_MAX_SIDE) break;
    }
    dew_row_shape shape;
    const bool is_like_a_row = dew_parse_row(lines, NULL, 0, &shape, NULL) == DEW_OK;
    const bool fits = is_like_a_row && (below.rows == 0 || shape.width == below.first.width);
    const bool is_only_row = is_like_a_row && below.rows == 1 && below.first.width == 2;
    if (strangeness <= 0 || is_only_row || starts_as_a_row(lines->text, &below)) return DEW_OK;
    if (fits && below.rows < ROWS_TO_KNOW_THE_COLOURS) return DEW_OK;
    if (fits && below.first.is_packed) {
        return DEW_REFUSE(error, lines->number,
                          "'%.30s' may be a title or the first row; delete it, or put spaces "
                          "between its bubbles",
                          lines->text);
    }
    *is_title = true;
    return DEW_OK;
}
