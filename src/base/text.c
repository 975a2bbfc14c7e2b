#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What editors add unasked: three kinds of space, then quotes and unseen marks. The control
 * characters are what UTF-16 leaves of them. classic/ has the same list. */
enum { SPACES = 3 };
static const char *const EXTRAS[] = {"\u00A0", "\u202F",   "\xA0",     "'",      "\u2018",
                                     "\u2019", "\u201A",   "\u201C",   "\u201D", "\uFEFF",
                                     "\u200B", "\xFF\xFE", "\xFE\xFF", "\f",     "\x18",
                                     "\x19",   "\x1A",     "\x1C",     "\x1D",   "\v"};

/* Leaves each line with a NUL after it, and returns the end of the last. */
static char *cut_into_lines(char *text, dew_quotes quotes) {
    for (int32_t i = 0; i < DEW_COUNT(EXTRAS); i++) {
        for (char *at = text; (at = strstr(at, EXTRAS[i]));) {
            memset(at, '"', strlen(EXTRAS[i]));
            if (i < SPACES) *at = ' ';
        }
    }
    char *to = text;
    for (const char *from = text; *from != '\0'; from++) {
        const char c = *from;
        from += c == '\r' && from[1] == '\n';
        if (c == '\r' || c == '\n') {
            *to++ = '\0';
        } else if (c != '"' || quotes == DEW_QUOTES_ARE_SPACES) {
            *to++ = (char)(c == '"'                              ? ' '
                           : c == '\t' || (c >= ' ' && c <= '~') ? c
                                                                 : DEW_NOT_ASCII);
        }
    }
    *to = '\0';
    return to + 1;
}

dew_status dew_parse_text(const void *bytes, size_t size, dew_quotes quotes, dew_parser parse,
                          void *result, dew_error *error) {
    if (size > DEW_MAX_FILE_BYTES) return DEW_REFUSE(error, 0, "larger than the 256 MB limit");
    char *const text = malloc(size + 1);
    if (!text) return DEW_OUT_OF_MEMORY(error);
    char *to = text;
    for (size_t i = 0; i < size; i++) to += (*to = ((const char *)bytes)[i]) != '\0';
    *to = '\0';
    dew_lines lines = {NULL, 0, text, text, cut_into_lines(text, quotes)};
    dew_next_filled_line(&lines);
    const dew_status status = parse(&lines, result, error);
    free(text);
    return status;
}

bool dew_next_line(dew_lines *lines) {
    while (lines->next < lines->end) {
        lines->text = lines->next;
        lines->next += *lines->text == '\0' ? 1 : strlen(lines->text) + 1;
        lines->number++;
        const char *const first = dew_skip_padding(lines->text);
        if (*first != '`' || strncmp(first, "```", 3) != 0) return true;
    }
    lines->text = NULL;
    lines->number = 0;
    return false;
}

bool dew_next_filled_line(dew_lines *lines) {
    while (dew_next_line(lines)) {
        if (!dew_is_blank(lines->text)) return true;
    }
    return false;
}

dew_lines dew_first_line(const dew_lines *lines) {
    dew_lines first = {NULL, 0, lines->start, lines->start, lines->end};
    dew_next_line(&first);
    return first;
}

const char *dew_skip_padding(const char *text) {
    while (*text == ' ' || *text == '\t' || *text == ',' || *text == ';') text++;
    return text;
}

bool dew_is_blank(const char *text) {
    return *dew_skip_padding(text) == '\0';
}

dew_line_kind dew_class_line(const char *text, const char *marks) {
    enum { SPECIAL_WORD = 6 }; /* bytes, which are two or three letters of another script */
    int32_t letters = 0, specials = 0, strokes = 0; /* in a row */
    int32_t own = 0, foreign = 0, special = 0;      /* in all */
    bool has_word = false, has_special_word = false, has_rule = false, has_content = false;
    for (const char *c = text; *c != '\0'; c++) {
        letters = dew_is_letter(*c) ? letters + 1 : 0;
        specials = *c == DEW_NOT_ASCII ? specials + 1 : 0;
        const bool is_numbered = letters == 2 && dew_is_digit(c[c[1] == ' ' ? 2 : 1]); /* "HW2" */
        has_word |= letters == 3 || is_numbered || specials > 0;
        has_special_word |= specials == SPECIAL_WORD;
        if (*c == ' ') continue;
        strokes = strchr(DEW_PADDING, *c) ? 0 : strokes + 1;
        if (strokes == 0) continue;
        ++*(strchr(marks, dew_lower(*c)) ? &own : specials > 0 ? &special : &foreign);
        has_rule |= strokes == 3;
        has_content |= own > 0 || letters > 0 || dew_is_digit(*c);
    }
    if (has_word && foreign + special > own)
        return own > 0 && foreign == 0 && !has_special_word ? DEW_DAMAGED_ROW : DEW_PROSE;
    if (has_rule && !has_content) return DEW_DECORATION;
    const bool is_numeric = text[strspn(text, DEW_PADDING DEW_DIGITS "+-()[]")] == '\0';
    return is_numeric && strpbrk(text, DEW_DIGITS) ? DEW_NUMBERS : DEW_ROW;
}

bool dew_skip_to_heading(dew_lines *lines, const char *marks, bool (*is_heading)(const char *)) {
    dew_lines at = *lines;
    for (; at.text && !is_heading(at.text); dew_next_filled_line(&at)) {
        if (dew_class_line(at.text, marks) < DEW_PROSE) return false;
    }
    if (at.text) *lines = at;
    return at.text != NULL;
}

bool dew_take_word(const char **text, const char *word) {
    const char *at = dew_skip_padding(*text);
    for (; *word != '\0'; word++, at++) {
        if (dew_lower(*at) != *word) return false;
    }
    if (*at != '\0' && !strchr(DEW_PADDING, *at)) return false;
    *text = at;
    return true;
}

bool dew_take_number(const char **text, int64_t *number) {
    const char *at = dew_skip_padding(*text);
    const bool is_negative = *at == '-';
    if (*at == '-' || *at == '+') at++;
    if (!dew_is_digit(*at)) return false;
    int64_t value = 0;
    for (; dew_is_digit(*at); at++) {
        const int32_t digit = *at - '0';
        value = value > (DEW_HUGE - digit) / 10 ? DEW_HUGE : 10 * value + digit;
    }
    *number = is_negative ? -value : value;
    *text = at;
    return true;
}

dew_status dew_read_numbers(const dew_lines *lines, const char *text, const char *what,
                            int32_t least, int32_t most, int32_t count, int32_t numbers[],
                            dew_error *error) {
    int32_t taken = 0;
    for (; taken < count; taken++) {
        text += strspn(text, taken == 0 ? DEW_PADDING : DEW_PADDING "xX");
        const char *const digits = text;
        int64_t number;
        if (!dew_take_number(&text, &number)) break;
        if (number < least || number > most) {
            return DEW_REFUSE(error, lines->number, "%s has %.*s, which is %s %d", what,
                              (int)DEW_MIN(text - digits, 40), digits,
                              number < least ? "below" : "over the limit of",
                              number < least ? least : most);
        }
        numbers[taken] = (int32_t)number;
    }
    if (taken == count && dew_is_blank(text)) return DEW_OK;
    return DEW_REFUSE(error, lines->number, "found '%.30s'; expected %s, %s", lines->text, what,
                      count == 1   ? "one whole number"
                      : count == 2 ? "two whole numbers"
                                   : "as whole numbers");
}

dew_char_name dew_name_char(char c) {
    dew_char_name name = {"a special character"};
    if (c != DEW_NOT_ASCII) snprintf(name.text, sizeof name.text, "'%c'", c);
    return name;
}
