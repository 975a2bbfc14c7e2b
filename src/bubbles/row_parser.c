#include "bubbles/row_parser.h"

#include <dewdrop/board.h>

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
    const bool is_packed = dew_is_blank(text + strcspn(text, DEW_PADDING));
    for (; *text != '\0'; shape->words++) {
        const char *const word = text;
        while (cell_of(*text)) text++;
        const bool is_minus_one = text - word == 2 && word[0] == '-' && word[1] == '1';
        const int32_t count = is_minus_one ? 1 : (int32_t)(text - word);
        const bool has_stray = *text != '\0' && dew_skip_padding(text) == text;
        /* "brgv ybrg" is eight bubbles, but "10 11" or "red blue" may be two. */
        const bool is_unclear =
            count > 1 && !is_packed && word + strspn(word, "bgrvyBGRVY_") < text;
        if ((has_stray || is_unclear) && shape->words == 0 && !is_packed && dew_is_digit(*word)) {
            return DEW_DOUBT(error, lines, "a row with a label",
                             "one of numbers; expected one letter or digit a cell");
        }
        if (has_stray) {
            return DEW_REFUSE(error, lines->number,
                              "%s is no colour; expected a letter, a digit, or _ for a blank",
                              dew_name_char(*text).text);
        }
        if (is_unclear) {
            return DEW_REFUSE(error, lines->number,
                              "'%.*s' is no colour; expected one letter or digit a cell",
                              DEW_MIN(count, 20), word);
        }
        if (count > DEW_MAX_SIDE - shape->width) {
            return DEW_REFUSE(error, lines->number, "more columns than the limit of %d",
                              DEW_MAX_SIDE);
        }
        for (int32_t i = 0; i < count; i++) {
            if (shape->width < room) cells[shape->width] = cell_of(word[i]);
            shape->width++;
        }
        if (skip_borders(&text, tab_is_border) > 1 && *text != '\0') {
            return DEW_REFUSE(
                error, lines->number,
                "an empty cell after %d bubbles may be a blank, or padding; write _ for a blank",
                shape->width);
        }
    }
    return DEW_OK;
}
