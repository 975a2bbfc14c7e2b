/* Marks many hand-ins side by side. */
#ifndef CLASS_H
#define CLASS_H

#include "check/report/result.h"

/* Needs the temporary folder, where the results stay. Sets the plan's compiler. */
marked_class mark_class(test_plan *plan, const hand_in_list *hand_ins, int32_t workers,
                        dew_progress progress, void *context);
void clear_class(marked_class *class);

#endif
