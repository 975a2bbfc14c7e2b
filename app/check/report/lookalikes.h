/* Which sources in a class are much like another's, or like one of our own answers. */
#ifndef LOOKALIKES_H
#define LOOKALIKES_H

#include "check/grade/result.h"
#include "check/submission/similarity.h"

typedef struct {
    const char *name;
    char *text; /* all of its sources */
    fingerprint print;
} compared_source;

/* The results' sources in their order, and then our answers. */
typedef struct {
    compared_source *items;
    int32_t count, student_count;
} comparison;

typedef struct {
    int32_t index; /* in the comparison; -1 before the first */
    const char *name;
    int32_t score;
} lookalike;

/* It borrows the students' names. */
comparison compare_sources(const result_list *results, const exercise *task);
/* Moves on to the next lookalike of that source, or returns false. */
bool next_lookalike(const comparison *all, int32_t of, lookalike *found);
void clear_comparison(comparison *all);

#endif
