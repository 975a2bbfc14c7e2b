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

typedef struct {
    dew_cell start, goal;
    int32_t line;
} dew_query;

/* Reads a Moving AI .scen file for this map. The array is the caller's: dew_free. */
dew_status dew_scenario_read(const void *bytes, size_t size, const dew_forest *forest,
                             dew_query **queries, int32_t *count, dew_error *error);

/* ---- Between the readers. Each parser starts on its format's first line, and leaves what it
 * has made for the caller to free, even after a failure. ---- */

#define DEW_MAP_MARKS "#bf."

/* The exercise's CSV, or a drawing, with or without the lines of numbers. */
dew_status dew_parse_drawing(dew_lines *lines, dew_forest **forest, dew_error *error);
/* Reads the current line into one row of the forest, which it must fit. */
dew_status dew_parse_map_row(const dew_lines *lines, dew_forest *forest, int32_t row,
                             dew_error *error);

bool dew_skip_to_moving_ai_map(dew_lines *lines);
dew_status dew_parse_moving_ai_map(dew_lines *lines, dew_forest **forest, dew_error *error);

dew_status dew_parse_forest_record(dew_lines *lines, dew_expedition **game, dew_error *error);

#endif
