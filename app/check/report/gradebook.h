/* A class's results, in the forms that a teacher needs. */
#ifndef GRADEBOOK_H
#define GRADEBOOK_H

#include "check/class.h"

void print_table(const marked_class *class);
void print_lookalikes(const marked_class *class, FILE *out);
/* The text is the caller's. */
char *write_grade_sheet(const result_list *results, const comparison *sources);

#endif
