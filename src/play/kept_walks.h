/* The games of the forest on a shelf. */
#ifndef DEW_KEPT_WALKS_H
#define DEW_KEPT_WALKS_H

#include "forest/file.h"
#include "play/shelf.h"

#define DEW_FOREST_KIND "forest"

/* Of its ground and its botanist. */
uint64_t dew_digest_map(const dew_forest *map);

/* The latest on that level, or with just that map and those steps; or NULL. */
const dew_summary *dew_find_level(dew_shelf *shelf, uint64_t seed, int32_t level);
const dew_summary *dew_find_walk(dew_shelf *shelf, const dew_forest_file *file);

#endif
