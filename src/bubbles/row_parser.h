/* One row of bubbles, as a line of text. */
#ifndef DEW_ROW_PARSER_H
#define DEW_ROW_PARSER_H

#include "base/text.h"

#define DEW_EXERCISE_COLOURS "bgrvy"

typedef struct {
    int32_t width;
    int32_t words;  /* 1 where the bubbles are packed, and `width` where each stands alone */
    int32_t indent; /* a spreadsheet's empty columns before the first cell */
} dew_row_shape;

/* Reads the current line as a row, and stores at most `room` of its cells. */
dew_status dew_parse_row(const dew_lines *lines, char *cells, int32_t room, dew_row_shape *shape,
                         dew_error *error);

#endif
