/* Any file of the forest: a record, a Moving AI map or a drawing, told by the content. */
#ifndef DEW_FOREST_FILE_H
#define DEW_FOREST_FILE_H

#include "base/text.h"
#include "forest/expedition.h"

/* Both are the caller's. */
typedef struct {
    dew_forest *forest;     /* as written, or a record's last position */
    dew_expedition *record; /* or NULL */
} dew_forest_file;

dew_status dew_forest_file_read(const void *bytes, size_t size, dew_forest_file *file,
                                dew_error *error);

/* Reads a Moving AI .scen file for this map: each query's start, then its goal.
 * The list's items are the caller's. */
dew_status dew_scenario_read(const void *bytes, size_t size, const dew_forest *forest,
                             dew_cell_list *ends, dew_error *error);

/* ---- Between the readers. Each parser starts on its format's first line, and leaves what it
 * has made for the caller to free, even after a failure. ---- */

/* The exercise's CSV, or a drawing, with or without the two number lines. */
dew_status dew_parse_drawing(dew_lines *lines, dew_forest **forest, dew_error *error);
/* Reads the current line into one row of the forest, which it must fit. */
dew_status dew_parse_map_row(const dew_lines *lines, dew_forest *forest, int32_t row,
                             dew_error *error);

bool dew_is_moving_ai_map(const char *line);
dew_status dew_parse_moving_ai_map(dew_lines *lines, dew_forest **forest, dew_error *error);

dew_status dew_parse_forest_record(dew_lines *lines, dew_expedition **game, dew_error *error);

#endif
