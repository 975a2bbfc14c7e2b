/* The map in a botanist's output. Any layout will do, as long as the trees line up. */
#ifndef PRINTED_MAP_H
#define PRINTED_MAP_H

#include "check/exercise/botanist/map.h"

typedef enum { MAP_MISSING, MAP_WRONG, MAP_TRANSPOSED, MAP_RIGHT } printed_map;

printed_map find_map(const map_case *map, const char *output);

#endif
