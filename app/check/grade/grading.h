/* One hand-in, put through all the cases: what was found, and its mark. */
#ifndef GRADING_H
#define GRADING_H

#include "check/grade/diagnosis.h"
#include "check/submission/hand_in.h"

typedef enum { PASSED, FAILED, SKIPPED, OUTCOME_COUNT } outcome;

/* A case, or a check of something else, such as that it compiles. */
typedef struct {
    const char *name;
    bool is_robustness;
    outcome outcome;
    const evidence *fault; /* of one that failed */
    const char *note;      /* on one that passed, or NULL */
} case_result;

enum { MOST_NOTES = 6 };

typedef struct {
    const test_plan *plan;
    const hand_in *work;
    finding_list findings; /* the gravest first */
    int32_t mark;
    case_result *results;
    int32_t result_count;
    int32_t totals[2][OUTCOME_COUNT];       /* by is_robustness */
    const char *source, *compiler_messages; /* or NULL */
    bool is_built;
    bool is_repeatable;
    const char *notes[MOST_NOTES]; /* NULL after the last */
} grading;

#define UNREPEATABLE_NOTE "its chance is not ours to fix, so another check may give another mark"

/* For a worker, which ends with it: the result is never freed. */
const grading *grade(const test_plan *plan, const hand_in *work);

#endif
