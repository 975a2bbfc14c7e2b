/* The rules of a player's walk through the forest: its start, his moves, and what he has seen. */
#ifndef DEW_GAME_STATE_H
#define DEW_GAME_STATE_H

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
} dew_forest_state;

/* Each of these hands the caller a game. The first copies the forest. */
dew_status dew_state_create(const dew_forest *forest, dew_forest_state **state, dew_error *error);
dew_status dew_state_at_level(uint64_t seed, int32_t level, dew_forest_state **state,
                              dew_error *error);
void dew_state_free(dew_forest_state *state);

/* The record, as a string that is the caller's. */
dew_status dew_state_write(const dew_forest_state *state, char **record, dew_error *error);

/* A step into a tree is DEW_ILLEGAL_MOVE, and costs nothing. */
dew_status dew_state_step(dew_forest_state *state, dew_direction way, dew_error *error);
void dew_state_restart(dew_forest_state *state);

dew_cell dew_state_position(const dew_forest_state *state);
int32_t dew_state_water(const dew_forest_state *state);
dew_fate dew_state_fate(const dew_forest_state *state);
/* DEW_UNSEEN for a cell off the map. */
dew_knowledge dew_state_knows(const dew_forest_state *state, dew_cell cell);
bool dew_state_sees(const dew_forest_state *state, dew_cell cell);

#endif
