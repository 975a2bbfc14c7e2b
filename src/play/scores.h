/* High scores: every finished game, the best first. Those of one kind make a table. */
#ifndef DEW_SCORES_H
#define DEW_SCORES_H

#include "play/shelf.h"

#include <dewdrop/match.h>

typedef struct {
    dew_high_score *items; /* the game's table, and then each of the others */
    int32_t own_count, count;
    bool is_unstored; /* the storage could not be read, or would not take the game's score */
} dew_score_tables;

/* Replaces the tables with those that are stored now. With `enters`, the game is entered first. A
 * game that is finished again keeps its best score, and one with help stands apart from it. */
void dew_update_scores(dew_shelf *shelf, const dew_game *game, const dew_save_header *header,
                       bool enters, dew_score_tables *tables);
/* Whether the game's entry is these points, without help, and above some other's and every other's
 * without help. A first score has nothing to beat. */
bool dew_is_new_best(const dew_score_tables *tables, int64_t points);

#endif
