/* The most stars that the player has won on each level without help. */
#ifndef DEW_STARS_H
#define DEW_STARS_H

#include "play/shelf.h"

/* Keeps `stars` if they are more than the level's best. Returns the best as it was. */
int32_t dew_keep_stars(dew_shelf *shelf, int32_t level, int32_t stars);

#endif
