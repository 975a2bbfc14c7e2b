/* Puts a transcript through an exercise's checks, and adds up their points. */
#ifndef GRADE_H
#define GRADE_H

#include "check/grade/packed_result.h"

typedef struct {
    rubric rubric;
    check_options options;
    double seconds;
} test_plan;

/* What is known of a hand-in before its program is run. */
typedef struct {
    const char *student;
    const char *why_unusable, *misnaming; /* clauses, or NULL */
} hand_in_facts;

/* The result is the caller's, and borrows nothing. */
result *grade(const test_plan *plan, const hand_in_facts *facts, transcript *program);
/* A result with no mark, for a hand-in that we could not check. */
result *leave_unmarked(const test_plan *plan, const char *student, const char *why);

#endif
