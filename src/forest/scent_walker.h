/* A searcher who knows only what a player would. He keeps the cells where the flower may still be,
 * and heads for the nearest, taking ground that he has not seen for open. */
#ifndef DEW_SCENT_WALKER_H
#define DEW_SCENT_WALKER_H

#include "forest/map.h"

#include <dewdrop/random.h>

typedef struct dew_scent_walker dew_scent_walker;

/* Without a nose, any cell that he has not seen may hold the flower, so he mows the map. The forest
 * must outlive him. NULL without memory. */
dew_scent_walker *dew_scent_walker_create(const dew_forest *forest, bool has_nose);
void dew_scent_walker_free(dew_scent_walker *walker);
void dew_scent_walker_restart(dew_scent_walker *walker);

/* His next step, or DEW_DIRECTIONS where he can reach no cell that may hold the flower. */
dew_direction dew_scent_walker_choose(dew_scent_walker *walker, dew_cell here, dew_random *random);

#endif
