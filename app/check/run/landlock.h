/* Confinement by Linux's Landlock, which takes no privilege and no namespace. */
#ifndef LANDLOCK_H
#define LANDLOCK_H

#include "check/run/launch.h"

/* In a child: confines it, and all that it starts, for good. If it cannot, it sets errno and gives
 * false. */
bool enter_landlock(const launch *l);

#endif
