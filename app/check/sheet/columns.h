/* Finds the columns of any grade sheet, and reads its maximum. */
#ifndef COLUMNS_H
#define COLUMNS_H

#include "check/sheet/sheet_columns.h"

/* `heading` is that of the column for the marks, or NULL. Fails where that column is unclear. */
sheet_columns find_columns(const csv_table *table, const char *path, const char *heading);
bool is_student_row(const csv_table *table, const sheet_columns *columns, int32_t row);
bool has_maximum(const sheet_columns *columns);
/* What a full mark is worth in that row, as the sheet writes it. */
const char *maximum_at(const csv_table *table, const sheet_columns *columns, int32_t row);

#endif
