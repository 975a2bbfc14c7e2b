/* Which rows and columns of a grade sheet hold what. */
#ifndef SHEET_COLUMNS_H
#define SHEET_COLUMNS_H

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

#endif
