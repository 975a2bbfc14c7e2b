/* What a student reads: each finding with its evidence, the gravest first, and the mark. */
#ifndef STUDENT_REPORT_H
#define STUDENT_REPORT_H

#include "check/grade/grading.h"

#define ALL_RIGHT "It does what the exercise asks."

/* The texts are the caller's. */
char *write_report(const grading *g);
/* The finding in one clause, with its line. */
char *describe_evidence(const evidence *e);

#endif
