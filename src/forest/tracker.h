/* A searcher who knows only what a player would. He keeps the cells where the flower may still be,
 * and heads for the nearest, taking ground that he has not seen for open. */
#ifndef DEW_TRACKER_H
#define DEW_TRACKER_H

#include "forest/map.h"

#include <dewdrop/random.h>

typedef struct dew_tracker dew_tracker;

/* Without a nose, any cell that he has not seen may hold the flower, so he mows the map. The forest
 * must outlive him. NULL without memory. */
dew_tracker *dew_tracker_create(const dew_forest *forest, bool has_nose);
void dew_tracker_free(dew_tracker *tracker);
void dew_tracker_restart(dew_tracker *tracker);

/* His next step, or DEW_DIRECTIONS where he can reach no cell that may hold the flower. */
dew_direction dew_tracker_choose(dew_tracker *tracker, dew_cell here, dew_random *random);

#endif
