/* A CSV file, with the place of each cell in its bytes, so that some can be changed and all else
 * left exactly as it is. */
#ifndef CSV_TABLE_H
#define CSV_TABLE_H

#include "system/system.h"

enum { NO_ROW = -1, NO_COLUMN = -1, SEVERAL_COLUMNS = -2 };

typedef struct {
    char *text;
    size_t start, end; /* in the file, with any quotes */
} csv_cell;

typedef struct {
    csv_cell *cells;
    int32_t count, capacity;
} csv_row;

typedef struct {
    file_content file;
    char separator;
    csv_row *rows;
    int32_t count, capacity;
} csv_table;

/* Fails, with the cause, unless it is CSV with commas, semicolons or tabs. */
csv_table read_csv_table(const char *path);
/* "" for a cell past the end of its row, or in no column. */
const char *cell_at(const csv_table *table, int32_t row, int32_t column);
int32_t count_filled(const csv_table *table, int32_t row);
/* A comment starts with #. A column headed "#", or an id such as "#12", makes none. */
bool is_blank_or_comment(const csv_table *table, int32_t row);
/* The column of the row's one cell that fits the shell pattern, in either letter case; or
 * NO_COLUMN, or SEVERAL_COLUMNS. */
int32_t find_cell(const csv_table *table, int32_t row, const char *pattern);
/* Finds the headings below any title: the first row that has such a cell and another; or NO_ROW. */
int32_t find_row_with(const csv_table *table, const char *pattern);
/* Of the file, from 1. */
int32_t line_of_row(const csv_table *table, int32_t row);
void clear_csv_table(csv_table *table);

#endif
