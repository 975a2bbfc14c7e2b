/* The results of mark_class, in the forms that a teacher needs. */
#ifndef SHEETS_H
#define SHEETS_H

#include <jansson.h>

void print_table(const json_t *results);
void print_grade_sheet(const json_t *results);
/* STUDENT.txt for each. */
void write_feedback(const json_t *results, const char *folder);
/* Of one result. The text is borrowed, and the object is the caller's. */
const char *report_in(const json_t *result);
json_t *gradescope_results(const json_t *result);

#endif
