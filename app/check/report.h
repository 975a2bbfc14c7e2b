/* An examination, in words for the student. */
#ifndef REPORT_H
#define REPORT_H

#include "check/examination.h"

#define FREE_CHANCE_NOTE "its chance cannot be fixed, so another run may give another mark"

/* The text is the caller's. */
char *write_report(const syllabus *plan, const examination *exam);

#endif
