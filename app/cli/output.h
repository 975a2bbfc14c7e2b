/* Standard output, as JSON or in colour. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include <dewdrop/dewdrop.h>

#include <jansson.h>

/* Prints the object on one line, and frees it. */
void print_json(json_t *object);
/* Likewise, with a last field of cells: [[row,col],...]. */
void print_json_with_cells(json_t *object, const char *key, const dew_cell cells[], int32_t count);
/* The same in three parts, for more cells than memory would hold. */
void begin_json_cells(json_t *object, const char *key);
void print_json_cell(dew_cell cell, bool is_first);
void end_json_cells(void);
/* A JSON string even where the text is not UTF-8, as a file's name may not be. */
json_t *json_text(const char *text);

bool is_output_in_colour(void);

#endif
