/* Which lines of a board file are its rows. docs/files.md has the rule. Any letter or digit can be
 * a colour, so each line is held against a model: a line that is surely a row. */
#ifndef DEW_GRID_DETECTION_H
#define DEW_GRID_DETECTION_H

#include "bubbles/board.h"
#include "bubbles/row_parser.h"

enum { DEW_EXERCISE_SIDE = 8 };

typedef struct {
    dew_lines line;
    dew_row_shape shape;
    char marks[48]; /* the characters of its run of rows, less the first, which may be a title */
    int32_t run;
} dew_model_row;

/* Finds the model, and moves `lines` past the titles. */
dew_status dew_find_rows(dew_lines *lines, dew_model_row *model, dew_error *error);
/* Passes over rules, but not over blanks that are laid out as a row. */
void dew_skip_rules(dew_lines *at, const dew_model_row *model);
dew_status dew_check_row(const dew_lines *at, const dew_model_row *model, dew_error *error);
bool dew_could_be_digits(const dew_lines *at, const dew_model_row *model);
/* How many numbers the line holds, or -1 if it holds anything else or more than `most`. */
int32_t dew_take_numbers(const char *text, int64_t numbers[], int32_t most);
/* The rest of the file is two numbers, on one line or two. */
bool dew_is_selection(dew_lines at, int64_t selection[2]);
/* Whether the line can be passed over above the exercise's 8 rows. */
bool dew_is_exercise_title(const char *text);

#endif
