/* Lookalikes as groups. A group of n programs is held together by its n - 1 most alike pairs, so a
 * class in which all are alike has no more pairs than students. */
#ifndef LIKENESS_H
#define LIKENESS_H

#include "check/report/lookalikes.h"

typedef struct {
    int32_t one, other; /* in the comparison */
    int32_t score;
    int32_t passage_lines; /* of the longest that they share, where the score alone is low */
    int32_t group;
} likeness;

typedef struct {
    likeness *items; /* the caller's; a group's pairs stand together */
    int32_t count, capacity;
} likeness_list;

likeness_list group_lookalikes(const comparison *sources);
/* What follows "They have". */
phrase describe_likeness(const likeness *pair);

#endif
