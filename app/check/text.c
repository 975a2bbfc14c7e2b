#include "check/text.h"

#include <ctype.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

bool take_line(const char **text, span *line) {
    if (**text == '\0') return false;
    *line = (span){*text, strcspn(*text, "\n")};
    *text += line->length + (line->text[line->length] == '\n');
    while (line->length > 0 && strchr(" \t\r", line->text[line->length - 1])) line->length--;
    return true;
}

int32_t count_lines(const char *text) {
    int32_t count = 0;
    for (span line; take_line(&text, &line);) count++;
    return count;
}

span line_at(const char *text, int32_t number) {
    for (span line; number > 0 && take_line(&text, &line);) {
        if (--number == 0) return line;
    }
    return (span){NULL, 0};
}

const char *find_in(span line, const char *word) {
    const size_t length = strlen(word);
    for (size_t i = 0; i + length <= line.length; i++) {
        if (tolower((uint8_t)line.text[i]) == tolower(*word) &&
            strncasecmp(line.text + i, word, length) == 0)
            return line.text + i;
    }
    return NULL;
}

int32_t numbers_in(span line, int32_t numbers[], int32_t most) {
    int32_t count = 0;
    for (size_t i = 0; i < line.length && count < most; i++) {
        if (!isdigit((uint8_t)line.text[i])) continue;
        const int32_t sign = i > 0 && line.text[i - 1] == '-' ? -1 : 1;
        int64_t number = 0;
        for (; i < line.length && isdigit((uint8_t)line.text[i]); i++)
            number = MIN(number * 10 + (line.text[i] - '0'), INT32_MAX - 100);
        numbers[count++] = (int32_t)(sign * number);
    }
    return count;
}

dew_status refuse_input(dew_error *error, int32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error->line = line;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return DEW_BAD_INPUT;
}

void strip_terminal_codes(char *text) {
    char *kept = text;
    for (const char *at = text; *at != '\0'; at++) {
        const size_t digits = at[0] == '\033' && at[1] == '[' ? strspn(at + 2, "0123456789;?") : 0;
        if (at[0] == '\033' && at[1] == '[' && isalpha((uint8_t)at[2 + digits])) {
            at += 2 + digits;
        } else {
            *kept++ = *at;
        }
    }
    *kept = '\0';
}

int32_t write_escaped(text_buffer *writer, span text) {
    int32_t width = 0;
    for (size_t i = 0; i < text.length;) {
        wchar_t letter = 0;
        const size_t size = mbrtowc(&letter, text.text + i, text.length - i, &(mbstate_t){0});
        /* A character of no width can turn the direction of the text around it. */
        const bool is_seen = size > 0 && size <= 4 && iswprint((wint_t)letter) &&
                             (wcwidth(letter) > 0 || letter < 0x2000);
        const int32_t before = writer->length;
        const uint8_t byte = (uint8_t)text.text[i];
        if (is_seen) {
            append_bytes(writer, text.text + i, (int32_t)size);
        } else {
            append(writer, byte == '\r' ? "\\r" : byte == '\t' ? "\\t" : "\\x%02x", byte);
        }
        width += is_seen ? wcwidth(letter) : writer->length - before;
        i += is_seen ? size : 1;
    }
    return width;
}

char *escape(const char *text) {
    text_buffer writer = {0};
    write_escaped(&writer, (span){text, strlen(text)});
    return finish_text(&writer);
}
