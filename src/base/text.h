/* Bytes, however they were saved, into lines of ASCII. Every reader starts here. */
#ifndef DEW_TEXT_H
#define DEW_TEXT_H

#include "base/base.h"

/* Stands for any byte outside printable ASCII. */
enum { DEW_NOT_ASCII = 0x7F };

/* What may stand between and around cells and numbers. */
#define DEW_PADDING " \t,;"
#define DEW_DIGITS "0123456789"

/* A place in the text. Copy it to look ahead. */
typedef struct {
    const char *text; /* the current line, or NULL before the first and after the last */
    int32_t number;
    const char *start, *next, *end;
} dew_lines;

typedef dew_status (*dew_parser)(dew_lines *lines, void *result, dew_error *error);

/* In a map a space is a cell, so there quotes and unseen marks must leave none behind. */
typedef enum { DEW_QUOTES_ARE_SPACES, DEW_QUOTES_ARE_NOTHING } dew_quotes;

/* Gives the lines to `parse`, standing on the first filled one. All our marks are ASCII, so nothing
 * is decoded: skipping zero bytes and byte-order marks is enough for UTF-16 too. */
dew_status dew_parse_text(const void *bytes, size_t size, dew_quotes quotes, dew_parser parse,
                          void *result, dew_error *error);

/* Each returns false at the end. Both pass over code fences; the second, blank lines too. */
bool dew_next_line(dew_lines *lines);
bool dew_next_filled_line(dew_lines *lines);

/* Goes back to the very first line, blank or not. */
dew_lines dew_first_line(const dew_lines *lines);

const char *dew_skip_padding(const char *text);
bool dew_is_blank(const char *text);

/* Prose has a word, and fewer marks than other characters. Decoration is a rule of punctuation that
 * is no mark. Only these two can be passed over. Marks among a few special characters, such as the
 * dashes that a word processor puts in, are a damaged row. `marks` are the grid's own, in lower
 * case. */
typedef enum { DEW_ROW, DEW_NUMBERS, DEW_DAMAGED_ROW, DEW_PROSE, DEW_DECORATION } dew_line_kind;
dew_line_kind dew_class_line(const char *text, const char *marks);

/* Moves to the line with which a format names itself, if only prose and decoration come first. */
bool dew_skip_to_heading(dew_lines *lines, const char *marks, bool (*is_heading)(const char *));

/* Refuses a line that can be read in two ways, and names both. */
#define DEW_DOUBT(error, lines, one, other)                                                        \
    DEW_REFUSE(error, (lines)->number, "'%.30s' may be %s, or %s",                                 \
               dew_skip_padding((lines)->text), one, other)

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
