/* A class's results, in the forms that a teacher needs. */
#ifndef GRADEBOOK_H
#define GRADEBOOK_H

#include "check/class.h"

void print_table(const marked_class *class);
void print_lookalikes(const marked_class *class, FILE *out);
void write_grade_sheet(const marked_class *class, FILE *out);
/* Fails now, rather than after the marking, if the folder cannot be written. */
void prepare_feedback(const char *folder);
/* STUDENT.txt for each, and grades.csv. */
void write_feedback(const marked_class *class, const char *folder);

#endif
