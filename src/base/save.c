#include "base/save.h"

#include "base/record.h"

#include <inttypes.h>
#include <string.h>

enum { VERSION = 2 };

static const char HEX[] = "0123456789abcdef";

bool dew_is_save_header(const char *line) {
    return line && dew_is_record_header(line) && dew_take_word(&line, "dewdrop") &&
           dew_take_word(&line, "save");
}

static bool is_on(const dew_lines *lines, const char *keyword) {
    const char *rest;
    return dew_expect_keyword(lines, keyword, &rest, NULL) == DEW_OK;
}

static void parse_title(dew_lines *lines, char title[DEW_TITLE_ROOM]) {
    const char *at = dew_skip_padding(dew_skip_padding(lines->text) + strlen("title"));
    for (int32_t length = 0; *at != '\0' && length < DEW_TITLE_ROOM - 1; at++) {
        char c = *at;
        if (c == '%' && strspn(at + 1, HEX) >= 2) {
            c = (char)((strchr(HEX, at[1]) - HEX) * 16 + (strchr(HEX, at[2]) - HEX));
            at += 2;
        }
        title[length++] = c;
    }
    dew_next_filled_line(lines);
}

/* Version 1 ends after "helped". */
dew_status dew_parse_save_header(dew_lines *lines, dew_save_header *header, dew_error *error) {
    int32_t numbers[2];
    *header = (dew_save_header){0};
    DEW_TRY(dew_read_record_header(lines, "save", VERSION, error));
    DEW_TRY(dew_read_record_numbers(lines, "game", 0, INT32_MAX, 1, &header->id, error));
    DEW_TRY(dew_read_record_numbers(lines, "helped", 0, 1, 1, numbers, error));
    header->is_helped = numbers[0];
    if (is_on(lines, "time")) DEW_TRY(dew_read_record_long(lines, "time", &header->time, error));
    if (is_on(lines, "undone"))
        DEW_TRY(dew_read_record_numbers(lines, "undone", 0, INT32_MAX, 1, &header->undone, error));
    if (is_on(lines, "deal")) {
        int64_t seed;
        DEW_TRY(dew_read_record_numbers(lines, "deal", 0, INT8_MAX, 2, numbers, error));
        DEW_TRY(dew_read_record_long(lines, "seed", &seed, error));
        header->is_dealt = true;
        header->colours = numbers[0];
        header->is_clearable = numbers[1] != 0;
        header->seed = (uint64_t)seed;
    }
    if (is_on(lines, "title")) parse_title(lines, header->title);
    return DEW_OK;
}

void dew_write_save_header(dew_buffer *buffer, const dew_save_header *header) {
    dew_append(buffer, "dewdrop save %d\ngame %d\nhelped %d\ntime %" PRId64 "\n", VERSION,
               header->id, header->is_helped, header->time);
    if (header->undone > 0) dew_append(buffer, "undone %d\n", header->undone);
    if (header->is_dealt)
        dew_append(buffer, "deal %d %d\nseed %" PRIu64 "\n", header->colours, header->is_clearable,
                   header->seed);
    if (*header->title == '\0') return;
    dew_append(buffer, "title ");
    for (const char *at = header->title; *at != '\0'; at++)
        dew_append(buffer,
                   dew_is_letter(*at) || dew_is_digit(*at) || strchr(".-_", *at) ? "%c" : "%%%02x",
                   (uint8_t)*at);
    dew_append(buffer, "\n");
}

void dew_set_title(dew_save_header *header, const char *title) {
    size_t length = title ? DEW_MIN(strlen(title), DEW_TITLE_ROOM - 1) : 0;
    while (length > 0 && ((uint8_t)title[length] & 0xC0) == 0x80) length--;
    if (length > 0) memcpy(header->title, title, length);
    header->title[length] = '\0';
}
