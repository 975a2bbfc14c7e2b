/* The forest as a game that a person plays: its start, his moves, and what he has seen. */
#ifndef DEW_EXPEDITION_H
#define DEW_EXPEDITION_H

#include "forest/map.h"

enum { DEW_SIGHT = 3, DEW_MAX_LEVEL = 1000 };

typedef enum { DEW_UNSEEN, DEW_SEEN, DEW_TRODDEN } dew_knowledge;
typedef enum { DEW_SEARCHING, DEW_FOUND, DEW_FAINTED } dew_fate;

typedef struct {
    dew_forest *forest;  /* as it was at the start */
    int32_t level;       /* from 1; 0 for a map that the player brought */
    uint64_t seed;       /* of all the levels */
    dew_cell_list trail; /* the start first */
    uint8_t *knowledge;  /* by spot */
} dew_expedition;

/* Each of these hands the caller a game. The first copies the forest. */
dew_status dew_expedition_create(const dew_forest *forest, dew_expedition **game, dew_error *error);
dew_status dew_expedition_at_level(uint64_t seed, int32_t level, dew_expedition **game,
                                   dew_error *error);
void dew_expedition_free(dew_expedition *game);

/* The record, as a string that is the caller's. */
dew_status dew_expedition_write(const dew_expedition *game, char **record, dew_error *error);

/* `way` is as for dew_neighbour. A step into a tree is DEW_ILLEGAL_MOVE, and costs nothing. */
dew_status dew_expedition_step(dew_expedition *game, int32_t way, dew_error *error);
void dew_expedition_restart(dew_expedition *game);

dew_cell dew_expedition_position(const dew_expedition *game);
int32_t dew_expedition_water(const dew_expedition *game);
dew_fate dew_expedition_fate(const dew_expedition *game);
/* DEW_UNSEEN for a cell off the map. */
dew_knowledge dew_expedition_knows(const dew_expedition *game, dew_cell cell);
bool dew_expedition_sees(const dew_expedition *game, dew_cell cell);

#endif
