/* The games of the forest on a shelf. */
#ifndef DEW_SAVED_EXPEDITIONS_H
#define DEW_SAVED_EXPEDITIONS_H

#include "forest/file.h"
#include "play/shelf.h"

/* What is saved: the map at its start, and the game if it can be played. */
typedef struct {
    const dew_forest *map;
    const dew_forest_state *state;
} dew_saved_expedition;

/* Its games are dew_saved_expeditions. */
extern const dew_save_kind dew_forest_saves;

/* Of its ground and its botanist. */
uint64_t dew_digest_map(const dew_forest *map);

/* The latest on that level, or with just that map and those steps; or NULL. */
const dew_summary *dew_find_level(dew_shelf *shelf, uint64_t seed, int32_t level);
const dew_summary *dew_find_walk(dew_shelf *shelf, const dew_forest_file *file);

#endif
