/* Bytes, however they were saved, into lines of ASCII. Every reader starts here. */
#ifndef DEW_TEXT_H
#define DEW_TEXT_H

#include "base/base.h"

/* Stands for any character outside printable ASCII. */
enum { DEW_NOT_ASCII = 0x7F };

/* What may stand between and around cells and numbers. */
#define DEW_PADDING " \t,;"

/* A place in the text. Copy it to look ahead. */
typedef struct {
    const char *text; /* the current line, or NULL before the first and after the last */
    int32_t number;
    const char *start, *next, *end;
} dew_lines;

typedef dew_status (*dew_parser)(dew_lines *lines, void *result, dew_error *error);

/* Decodes UTF-8, UTF-16 or Latin-1 with any line ends, drops quotes and invisible marks, and
 * gives the lines to `parse`, standing on the first filled one. */
dew_status dew_parse_text(const void *bytes, size_t size, dew_parser parse, void *result,
                          dew_error *error);

/* Each returns false at the end. Both pass over code fences; the second, blank lines too. */
bool dew_next_line(dew_lines *lines);
bool dew_next_filled_line(dew_lines *lines);

/* Goes back to the very first line, blank or not. */
dew_lines dew_first_line(const dew_lines *lines);

const char *dew_skip_padding(const char *text);
bool dew_is_blank(const char *text);
/* Three letters in a row, which a title needs. */
bool dew_has_word(const char *text);

/* The ctype functions, less their dependence on the caller's locale. */
static inline bool dew_is_digit(char c) {
    return c >= '0' && c <= '9';
}
static inline char dew_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}
static inline bool dew_is_letter(char c) {
    return dew_lower(c) >= 'a' && dew_lower(c) <= 'z';
}

/* Each skips padding, and moves `*text` past what it matches. A word is given in lower case.
 * A number too large to hold becomes plus or minus DEW_HUGE. */
bool dew_take_word(const char **text, const char *word);
bool dew_take_number(const char **text, int64_t *number);
#define DEW_HUGE INT64_MAX

/* Reads a line of exactly `count` numbers from `least` to `most`; `what` names them in errors. */
dew_status dew_read_numbers(const dew_lines *lines, const char *text, const char *what,
                            int32_t least, int32_t most, int32_t count, int32_t numbers[],
                            dew_error *error);

/* Names a character for a message: 'x', or "a special character". */
typedef struct {
    char text[20];
} dew_char_name;
dew_char_name dew_name_char(char c);

#endif
