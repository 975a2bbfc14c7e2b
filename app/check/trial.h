/* A program's runs on the cases, and the fewest slips and changes of input that explain them. */
#ifndef TRIAL_H
#define TRIAL_H

#include "check/mishap.h"

typedef struct {
    const exercise *task;
    case_list cases;
    uint64_t seed;
    double seconds; /* for one run */
    bool is_strict;
} syllabus;

typedef struct {
    char *executable;
    /* These are NULL for a program that came without its source. */
    const char *source_path, *source;
    char *other_name; /* of a file that it opens instead of the exercise's, or NULL */
    bool reads_keys;
    char *zeroed_executable; /* built when it is first needed */
} candidate;

typedef struct {
    bool was_run;
    run_result run;
    mishap mishap;
} outcome;

typedef struct {
    uint32_t form;  /* in which the input was given */
    uint32_t slips; /* that explain its answers best */
    outcome outcomes[MOST_CASES];
} trial;

/* The trial is the caller's. */
trial *hold_trial(const syllabus *plan, candidate *program);
void free_trial(trial *t);

/* One run. `is_traced` is slower, but a crash then shows where it came and what was printed. */
outcome run_case(const syllabus *plan, candidate *program, int32_t index, uint32_t form,
                 double seconds, bool is_traced);
/* What it shows if a program needs that change, or NULL where it is not tried. */
const slip *need_for(const exercise *task, const candidate *program, change which);

#endif
