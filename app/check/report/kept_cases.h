/* The cases as files, a folder for each, so that a program can be run on them by hand. */
#ifndef KEPT_CASES_H
#define KEPT_CASES_H

#include "check/grade/grade.h"

/* Each case in its usual form, and each input that those results name, just as it was run. */
void keep_cases(const test_plan *plan, const result_list *results, const char *place);

#endif
