#ifndef DEW_WALK_H
#define DEW_WALK_H

#include "forest/map.h"

#include <dewdrop/walk.h>

/* Starts again, in time that grows with the last walk and not with the map. */
void dew_walk_restart(dew_walk *walk, uint64_t seed);

/* Takes at most that many steps. False once the walk is over. */
bool dew_walk_on(dew_walk *walk, int32_t steps);

#endif
