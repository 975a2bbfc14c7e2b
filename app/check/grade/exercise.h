/* What the grading needs to know of an exercise. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include "check/exercise/test_case.h"
#include "check/grade/rubric.h"

typedef struct diagnosis diagnosis;
typedef struct case_run case_run;

/* One way in which the input can vary, and what it shows if that matters to a program. */
typedef struct {
    uint32_t variant;
    observation if_needed;
    observation if_refused; /* Its id is NO_FAULT unless the task asks for both forms. */
} variant_rule;

typedef struct {
    exercise_kind kind;
    const char *files[3];    /* each holds the input; the last is NULL */
    const char *source_name; /* that the exercise prescribes, or NULL for the student's number */
    void (*list_cases)(case_list *cases, dew_random *random);
    void (*read_case)(case_list *cases, const char *path);
    /* Both texts are the caller's. */
    char *(*write_input)(const test_case *c, uint32_t variant);
    char *(*write_expected)(const test_case *c);
    uint32_t sample_variant;  /* that gives the sample as the task prints it */
    variant_rule variants[5]; /* The one after the last is all 0. */
    /* Runs a probe, and rates from 0 to 1 how well the program read it. */
    double (*rate_reading)(diagnosis *d, const test_case *c, uint32_t variant, case_run **run);
    void (*run_cases)(diagnosis *d);
    /* After the cases have run, since a source's faults can explain theirs. */
    void (*inspect_source)(diagnosis *d);
} exercise;

extern const exercise BUBBLES_EXERCISE, BOTANIST_EXERCISE;

#endif
