/* The rules of a player's walk through the forest: its start, his moves, and what he has seen. */
#ifndef DEW_HIKE_H
#define DEW_HIKE_H

#include "forest/map.h"

#include <dewdrop/expedition.h>

typedef enum { DEW_UNSEEN, DEW_SEEN, DEW_TRODDEN } dew_knowledge;

typedef struct {
    dew_forest *forest;  /* as it was at the start */
    int32_t level;       /* from 1; 0 for a map that the player brought */
    uint64_t seed;       /* of all the levels */
    dew_cell_list trail; /* the start first */
    dew_cell_list flowers;
    uint8_t *knowledge; /* by spot */
} dew_hike;

/* Each of these hands the caller a game. The first copies the forest. */
dew_status dew_hike_create(const dew_forest *forest, dew_hike **game, dew_error *error);
dew_status dew_hike_at_level(uint64_t seed, int32_t level, dew_hike **game, dew_error *error);
void dew_hike_free(dew_hike *game);

/* The record, as a string that is the caller's. */
dew_status dew_hike_write(const dew_hike *game, char **record, dew_error *error);

/* A step into a tree is DEW_ILLEGAL_MOVE, and costs nothing. */
dew_status dew_hike_step(dew_hike *game, dew_direction way, dew_error *error);
void dew_hike_restart(dew_hike *game);

dew_cell dew_hike_position(const dew_hike *game);
int32_t dew_hike_water(const dew_hike *game);
dew_fate dew_hike_fate(const dew_hike *game);
/* DEW_UNSEEN for a cell off the map. */
dew_knowledge dew_hike_knows(const dew_hike *game, dew_cell cell);
bool dew_hike_sees(const dew_hike *game, dew_cell cell);

#endif
