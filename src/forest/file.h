/* Any file of the forest: a record, a Moving AI map or a drawing, told by the content. */
#ifndef DEW_FOREST_FILE_H
#define DEW_FOREST_FILE_H

#include "base/save.h"
#include "forest/game_state.h"

#include <dewdrop/route.h>

typedef struct {
    dew_forest *forest;       /* as written, or a record's last position */
    dew_forest_state *record; /* or NULL */
    dew_save_header header;   /* zeros unless it is a save */
} dew_forest_file;

dew_status dew_forest_file_read(const void *bytes, size_t size, dew_forest_file *file,
                                dew_error *error);

/* The same as a dew_parser, whose result starts as zeros. */
dew_status dew_parse_forest_file(dew_lines *lines, void *result, dew_error *error);
void dew_forest_file_clear(dew_forest_file *file);

/* ---- Between the readers. Each parser starts on its format's first line, and leaves what it
 * has made for the caller to free, even after a failure. ---- */

#define DEW_MAP_MARKS "#bf."

/* The exercise's CSV, or a drawing, with or without the lines of numbers. */
dew_status dew_parse_map(dew_lines *lines, dew_forest **forest, dew_error *error);
/* Reads the current line into one row of the forest, which it must fit. */
dew_status dew_parse_map_row(const dew_lines *lines, dew_forest *forest, int32_t row,
                             dew_error *error);

bool dew_skip_to_moving_ai_map(dew_lines *lines);
dew_status dew_parse_moving_ai_map(dew_lines *lines, dew_forest **forest, dew_error *error);

dew_status dew_parse_forest_record(dew_lines *lines, dew_forest_state **state, dew_error *error);

void dew_write_forest_record(dew_buffer *buffer, const dew_forest_state *state);
/* What a save holds in place of a record, while its map lacks something. */
dew_status dew_parse_unfinished_map(dew_lines *lines, dew_forest **forest, dew_error *error);
void dew_write_unfinished_map(dew_buffer *buffer, const dew_forest *forest);

#endif
