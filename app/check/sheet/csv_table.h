/* A CSV file, with the place of each cell in its bytes, so that some can be changed and all else
 * left exactly as it is. */
#ifndef CSV_TABLE_H
#define CSV_TABLE_H

#include "system/system.h"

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
/* "" for a cell past the end of its row, or in the column -1. */
const char *cell_at(const csv_table *table, int32_t row, int32_t column);
/* Of the file, from 1. */
int32_t line_of_row(const csv_table *table, int32_t row);
void clear_csv_table(csv_table *table);

#endif
