/* The cases as files, a folder for each, so that a program can be run on them by hand. */
#ifndef KEPT_CASES_H
#define KEPT_CASES_H

#include "check/class.h"

/* Each case in its usual form. */
void keep_cases(const test_plan *plan, const char *place);
/* Each input that a report names, just as it was run. */
void keep_failed_cases(const marked_class *class, const char *place);

#endif
