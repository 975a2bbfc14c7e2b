/* What is kept of a grading once its worker has ended. It waits on disk, so that a class of any
 * size takes little memory. */
#ifndef RESULT_H
#define RESULT_H

#include "check/grade/grading.h"
#include "check/report/lookalikes.h"

typedef struct {
    fault id;
    int32_t points;
    char text[256];
} charge;

typedef struct {
    int32_t mark;
    int32_t totals[2][OUTCOME_COUNT]; /* by is_robustness */
    bool is_repeatable;
    charge charges[MOST_FINDINGS]; /* the gravest first */
    int32_t charge_count;
} result;

/* A class, once it is marked. */
typedef struct {
    const test_plan *plan;
    const hand_in_list *hand_ins;
    char *folder;
    comparison sources;
} marked_class;

void save_result(const char *folder, int32_t index, const grading *g);
result load_result(const marked_class *class, int32_t index);
/* The student's report, and the object that --json prints. The texts are the caller's. */
char *load_report(const marked_class *class, int32_t index);
char *load_json(const marked_class *class, int32_t index);
/* The text of the gravest finding that costs points, or NULL. It is borrowed. */
const char *cause_in(const result *r);

#endif
