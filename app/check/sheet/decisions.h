/* The teacher's decisions: a sheet of student, mark and reason. */
#ifndef DECISIONS_H
#define DECISIONS_H

#include "check/grade/result.h"

/* Gives each student the sheet's decision, or none. Fails with
 * the line of a row that is wrong, or that fits no student or several. */
void apply_decisions(const char *path, const result_list *class);

#endif
