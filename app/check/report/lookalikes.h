/* Which sources in a class are much like another's, or like one of our own answers. */
#ifndef LOOKALIKES_H
#define LOOKALIKES_H

#include "check/exercise/exercise.h"
#include "check/submission/hand_in.h"
#include "check/submission/similarity.h"

typedef struct {
    const char *name;
    fingerprint print;
} compared_source;

/* The hand-ins in their order, and then our answers. */
typedef struct {
    compared_source *items;
    int32_t count;
} comparison;

typedef struct {
    int32_t index; /* in the comparison; -1 before the first */
    const char *name;
    int32_t score;
} lookalike;

comparison compare_sources(const hand_in_list *hand_ins, const exercise *task);
/* Moves on to the next lookalike of that hand-in, or returns false. */
bool next_lookalike(const comparison *all, int32_t of, lookalike *found);
void clear_comparison(comparison *all);

#endif
