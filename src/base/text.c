#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *at, *end;
    int32_t first_byte;
} byte_reader;

static bool is_utf16(const byte_reader *reader) {
    return reader->first_byte >= 0xFE;
}

/* Bytes that are no UTF-8 count as Latin-1. */
static int32_t next_code(byte_reader *reader) {
    int32_t code = *reader->at++;
    if (is_utf16(reader)) {
        const int32_t other = *reader->at++;
        return reader->first_byte == 0xFF ? other << 8 | code : code << 8 | other;
    }
    const int32_t more = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    for (int32_t i = 0; i < more; i++) {
        if (reader->at == reader->end || (*reader->at & 0xC0) != 0x80) return DEW_NOT_ASCII;
        code = (i == 0 ? code & 0x3F >> more : code) << 6 | (*reader->at++ & 0x3F);
    }
    return more > 0 && code < 0x80 ? DEW_NOT_ASCII : code;
}

static bool is_dropped(int32_t code) {
    const bool is_quote = code == '"' || code == '\'' || (code >= 0x2018 && code <= 0x201D);
    return is_quote || code == 0xFEFF || code == 0x200B || code == 0x1A;
}

static char to_ascii(int32_t code) {
    if (code == 0xA0 || code == 0x202F) return ' ';
    return (char)(code > DEW_NOT_ASCII || (code < ' ' && code != '\t') ? DEW_NOT_ASCII : code);
}

/* Writes each line with a NUL after it, and leaves `*out` after the last. */
static dew_status decode(byte_reader reader, char **out, dew_error *error) {
    char *to = *out;
    int32_t line = 1;
    int32_t previous = 0;
    while (reader.at < reader.end) {
        const int32_t code = next_code(&reader);
        if (code == 0) {
            return DEW_REFUSE(error, line, "a NUL byte where text is expected; save it as UTF-8");
        }
        if (code == '\r' || (code == '\n' && previous != '\r')) {
            *to++ = '\0';
            line++;
        } else if (code != '\n' && !is_dropped(code)) {
            *to++ = to_ascii(code);
        }
        previous = code;
    }
    *to++ = '\0';
    *out = to;
    return DEW_OK;
}

dew_status dew_parse_text(const void *bytes, size_t size, dew_parser parse, void *result,
                          dew_error *error) {
    if (size > DEW_MAX_FILE_BYTES) return DEW_REFUSE(error, 0, "larger than the 256 MB limit");
    const uint8_t *const first = size > 0 ? bytes : (const void *)"";
    const byte_reader reader = {first, first + size, *first};
    if (is_utf16(&reader) && size % 2 != 0) {
        return DEW_REFUSE(error, 0, "the UTF-16 text ends in half a character");
    }
    char *const text = malloc(size + 1);
    if (!text) return DEW_OUT_OF_MEMORY(error);
    char *end = text;
    dew_status status = decode(reader, &end, error);
    if (status == DEW_OK) {
        dew_lines lines = {NULL, 0, text, text, end};
        dew_next_filled_line(&lines);
        status = parse(&lines, result, error);
    }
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

bool dew_has_word(const char *text) {
    int32_t letters = 0;
    for (; *text != '\0' && letters < 3; text++) {
        letters = dew_is_letter(*text) || *text == DEW_NOT_ASCII ? letters + 1 : 0;
    }
    return letters == 3;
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
        text = dew_skip_padding(text);
        if (taken > 0 && dew_lower(*text) == 'x') text = dew_skip_padding(text + 1);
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
