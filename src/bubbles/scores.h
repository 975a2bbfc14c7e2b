/* High scores: every finished game, the best first. Those of one kind make a table. */
#ifndef DEW_SCORES_H
#define DEW_SCORES_H

#include "bubbles/match.h"

typedef struct {
    char rules[32]; /* a name, so that those of a later release survive */
    int32_t rows, cols, colours;
    int32_t points;
    int32_t date; /* YYYYMMDD */
    int32_t id;
    bool is_helped;
} dew_score;

typedef struct {
    dew_score *items;
    int32_t count, capacity;
} dew_scores;

/* The items are the caller's. */
dew_status dew_scores_read(const void *bytes, size_t size, dew_scores *scores, dew_error *error);
dew_status dew_scores_write(const dew_scores *scores, char **text, dew_error *error);

dew_score dew_score_of(const dew_match *match, int32_t date);
bool dew_is_same_table(const dew_score *a, const dew_score *b);
bool dew_is_same_entry(const dew_score *a, const dew_score *b);
/* A game that is finished again keeps its best score, and one with help stands apart from it. */
dew_status dew_scores_enter(dew_scores *scores, dew_score score, dew_error *error);

#endif
