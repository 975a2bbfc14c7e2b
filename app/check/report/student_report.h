/* What a student reads in a terminal: the checks, the first few failures, and the mark. */
#ifndef STUDENT_REPORT_H
#define STUDENT_REPORT_H

#include "check/grade/result.h"

/* The text is the caller's. */
char *write_report(const result *r);

#endif
