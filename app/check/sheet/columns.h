/* Which rows and columns of a grade sheet hold what. */
#ifndef COLUMNS_H
#define COLUMNS_H

#include "check/sheet/csv_table.h"
#include "check/submission/site_name.h"
#include "common/wording.h"

/* What the sheet lacks is NO_ROW or NO_COLUMN. */
typedef struct {
    course_site site; /* MOODLE, CANVAS or NO_SITE */
    int32_t header_row, width;
    int32_t mark;
    int32_t id;              /* of the site's own ids */
    int32_t comment, status; /* only Moodle has these */
    int32_t maximum, maximum_row;
    phrase maximum_in_heading; /* or "" */
} sheet_columns;

/* `heading` is that of the column for the marks, or NULL. Fails where that column is unclear. */
sheet_columns find_columns(const csv_table *table, const char *path, const char *heading);
bool is_student_row(const csv_table *table, const sheet_columns *columns, int32_t row);
bool has_maximum(const sheet_columns *columns);
/* What a full mark is worth in that row, as the sheet writes it. */
const char *maximum_at(const csv_table *table, const sheet_columns *columns, int32_t row);

#endif
