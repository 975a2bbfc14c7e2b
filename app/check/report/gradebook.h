/* A class's results, in the forms that a teacher needs. */
#ifndef GRADEBOOK_H
#define GRADEBOOK_H

#include "check/report/result.h"

void print_table(const marked_class *class);
void print_grade_sheet(const marked_class *class);
/* STUDENT.txt for each. */
void write_feedback(const marked_class *class, const char *folder);

#endif
