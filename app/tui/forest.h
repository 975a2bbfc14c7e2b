/* What the screens of the forest share. */
#ifndef TUI_FOREST_H
#define TUI_FOREST_H

#include "tui/viewport.h"

#define FOREST_TITLE "The Botanist's Forest"

/* All that is drawn. */
typedef struct {
    const dew_expedition *expedition;
    viewport view;
    dew_cell focus;
    /* Where a walker is watched, he is drawn in the player's place. */
    const dew_watch *watch;
    const char *walker;
} forest_scene;

/* The heading and the map. */
void draw_forest(forest_scene *scene);
const char *stars_of(int32_t count);
void show_forest_help(void);

/* Returns when the player goes back. */
void watch_walkers(dew_expedition *expedition, dew_walker first, uint64_t seed);

/* Returns NULL if the player goes back or quits. `seed` is for a new map, and is then changed. */
dew_expedition *choose_level(dew_shelf *shelf, uint64_t *seed);

#endif
