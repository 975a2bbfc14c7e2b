/* The most stars that the player has won on each level without help. */
#ifndef DEW_STARS_H
#define DEW_STARS_H

#include "play/shelf.h"

#include <dewdrop/expedition.h>

/* For a level that is won. */
int32_t dew_count_stars(int32_t steps, int32_t shortest, int32_t bottle);

/* `best` is by level. */
void dew_load_stars(dew_shelf *shelf, int32_t best[DEW_MAX_LEVEL + 1]);
int32_t dew_best_stars(dew_shelf *shelf, int32_t level);
/* Only if they are more than the level's best. */
void dew_keep_stars(dew_shelf *shelf, int32_t level, int32_t stars);

#endif
