/* What the screens of the forest share. */
#ifndef TUI_FOREST_H
#define TUI_FOREST_H

#include "forest/expedition.h"
#include "tui/viewport.h"

#include <dewdrop/dewdrop.h>

enum { TRODDEN = 1, ON_ROUTE = 2 };

/* All that is drawn. */
typedef struct {
    const dew_expedition *game;
    viewport view;
    const uint8_t *marks; /* by spot; NULL for the game's own fog */
    dew_cell botanist, focus;
    int32_t water;
    const char *walker; /* NULL for the player */
} forest_scene;

/* The heading and the map. */
void draw_forest(forest_scene *scene);
void show_forest_help(void);

/* Returns when the player goes back. */
void watch_walkers(const dew_expedition *game, dew_walker first, uint64_t seed);

#endif
