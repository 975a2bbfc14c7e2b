/* Marks many hand-ins side by side. The results wait on disk, so that a class of any size takes
 * little memory. */
#ifndef CLASS_H
#define CLASS_H

#include "check/grade/grade.h"
#include "check/report/lookalikes.h"

typedef struct {
    const test_plan *plan;
    const hand_in_list *hand_ins;
    char *folder;
    comparison sources;
} marked_class;

/* Needs the temporary folder, where the results stay. Of a hand-in's several programs the best
 * counts, and its `marked_program` and `remark` then say which. */
marked_class mark_class(const test_plan *plan, const hand_in_list *hand_ins, int32_t workers,
                        dew_progress progress, void *context);
/* The caller's. It has no mark if its worker failed. */
result *load_result(const marked_class *class, int32_t index);
void clear_class(marked_class *class);

#endif
