/* A rubric as a sheet of ids and points. */
#ifndef RUBRIC_FILE_H
#define RUBRIC_FILE_H

#include "check/grade/rubric.h"

/* Fails with the line and the cause. */
void read_rubric(rubric *r, const char *path);
/* In the form that read_rubric reads. */
void print_rubric(const rubric *r);

#endif
