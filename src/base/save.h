/* The lines that turn a record into a save. docs/formats.md describes the format. */
#ifndef DEW_SAVE_H
#define DEW_SAVE_H

#include "base/text.h"

enum { DEW_TITLE_ROOM = 96 };

typedef struct {
    int32_t id; /* random and not negative, so that a game enters the high scores once */
    bool is_helped;
    int64_t time;
    int32_t undone; /* of the record's last moves */
    bool is_dealt, is_clearable;
    int32_t colours;
    uint64_t seed;
    char title[DEW_TITLE_ROOM];
} dew_save_header;

bool dew_is_save_header(const char *line);
/* Leaves the lines on the first of the record. */
dew_status dew_parse_save_header(dew_lines *lines, dew_save_header *header, dew_error *error);
void dew_write_save_header(dew_buffer *buffer, const dew_save_header *header);
/* Cuts a long one short, between characters. NULL for none. */
void dew_set_title(dew_save_header *header, const char *title);

#endif
