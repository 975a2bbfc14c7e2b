/* Standard output, as JSON or in colour. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include <dewdrop/dewdrop.h>

#include <jansson.h>

/* Prints the object on one line, and frees it. */
void print_json(json_t *object);
/* [[row,col],...] */
json_t *json_cells(const dew_cell cells[], int32_t count);
/* A JSON string even where the text is not UTF-8, as a file's name may not be. */
json_t *json_text(const char *text);

bool is_output_in_colour(void);

#endif
