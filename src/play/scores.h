/* High scores: every finished game, the best first. Those of one kind make a table. */
#ifndef DEW_SCORES_H
#define DEW_SCORES_H

#include "play/shelf.h"

#include <dewdrop/match.h>

typedef struct {
    dew_high_score *items;
    int32_t count;
} dew_score_table;

/* Replaces the table with the game's, as it is stored now. With `enters`, the game is entered
 * first. A game that is finished again keeps its best score, and one with help stands apart from
 * it. */
void dew_update_scores(dew_shelf *shelf, const dew_game *game, const dew_save_header *header,
                       bool enters, dew_score_table *table);

#endif
