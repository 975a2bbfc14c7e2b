/* Marks many hand-ins side by side, each in a process of its own. */
#ifndef CLASS_H
#define CLASS_H

#include "check/examination.h"

#include <jansson.h>

/* Returns an array that is the caller's, with a result for each hand-in: the object that --json
 * prints, and under "internal" what the other sheets need: "report", "label" and "totals". */
json_t *mark_class(const syllabus *plan, const hand_in_list *class, int32_t workers,
                   dew_progress progress, void *context);

#endif
