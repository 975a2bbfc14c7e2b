/* One hand-in, put through all the cases: what was found, and its mark. */
#ifndef EXAMINATION_H
#define EXAMINATION_H

#include "check/hand_in.h"
#include "check/trial.h"

typedef enum { PASSED, FAILED, SKIPPED, GRADE_COUNT } grade;

typedef struct {
    const char *name, *about;
    bool is_robustness;
    grade grade;
    char *fault;
    const char *note;
    /* Only a case that ran and failed has these. */
    char *input, *output, *errors;
    verdict verdict;
    bool has_stopped; /* before its answer */
} case_result;

typedef struct {
    const char *id;
    char *text;
    int32_t points;
    bool is_robustness;
    bool is_worth_showing;      /* even where it costs nothing */
    const case_result *witness; /* the smallest case that shows it, or NULL */
    int32_t source_line;        /* or 0 */
} finding;

enum { MOST_FINDINGS = 32, OTHER_CHECKS = 4 };

typedef struct {
    case_result results[MOST_CASES + OTHER_CHECKS];
    int32_t count;
    int32_t totals[2][GRADE_COUNT];  /* by is_robustness */
    finding findings[MOST_FINDINGS]; /* the gravest first */
    int32_t finding_count;
    int32_t mark;
    char *source, *compiler_messages; /* or NULL */
    bool is_built;
    bool is_chance_free;  /* it cannot be fixed, so another run may differ */
    uint64_t fingerprint; /* 0 where there is too little source to compare */
} examination;

/* For a worker, which ends with it: the examination is never freed. */
const examination *examine(const syllabus *plan, const hand_in *work);

#endif
