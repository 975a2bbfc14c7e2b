/* Marks many hand-ins side by side. */
#ifndef CLASS_H
#define CLASS_H

#include "check/grade/grade.h"
#include "check/report/lookalikes.h"
#include "check/submission/hand_in.h"

typedef struct {
    const test_plan *plan;
    const hand_in_list *hand_ins;
    result_list results; /* one for each hand-in; it has no mark if its worker failed */
    comparison sources;
} marked_class;

/* Needs the temporary folder. Of a hand-in's several programs, the best counts. */
marked_class mark_class(const test_plan *plan, const hand_in_list *hand_ins, int32_t workers,
                        dew_progress progress, void *context);
void clear_class(marked_class *class);

#endif
