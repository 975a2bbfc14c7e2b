/* One program, put through all the cases. */
#ifndef EXAMINATION_H
#define EXAMINATION_H

#include "check/exercise.h"
#include "check/runner.h"

typedef enum { PASSED, FAILED, SKIPPED, GRADE_COUNT } grade;

typedef struct {
    const char *name;
    bool is_robustness;
    const char *input; /* NULL for a check of the source */
    grade grade;
    char *fault;
    const char *note;
    run_result run; /* what it printed is kept only after a failure, and only in part */
} case_result;

typedef struct {
    const char *program;
    case_result results[MOST_CASES + 2];
    int32_t count;
    int32_t totals[2][GRADE_COUNT]; /* by is_robustness */
    const char *misreading;         /* that explains every answer, or NULL */
} examination;

/* Fails unless it is a .c file or an executable. */
void expect_program(const char *program);
void examine(const exercise *task, const case_list *cases, const char *program, double seconds,
             examination *exam);
void clear_examination(examination *exam);

/* The one with the smallest input, or NULL. */
const case_result *smallest_failure(const examination *exam, bool is_robustness);
/* NULL where nothing failed. */
const char *likely_cause(const examination *exam);

void print_report(const exercise *task, const examination *exam, bool is_strict);
void print_table_heading(int32_t name_width);
void print_table_row(const examination *exam, int32_t name_width);

#endif
