/* What the screens of the forest share. */
#ifndef TUI_FOREST_H
#define TUI_FOREST_H

#include "tui/viewport.h"

#define FOREST_TITLE "The Botanist's Forest"

/* All that is drawn. */
typedef struct {
    const dew_expedition *expedition;
    viewport view;
    dew_cell botanist, focus;
    int32_t water;
    /* Where a walker is watched, there is no fog. */
    const char *walker;
    const bool *is_trodden;
} forest_scene;

/* The heading and the map. */
void draw_forest(forest_scene *scene);
const char *stars_of(int32_t count);
void show_forest_help(void);

/* Returns when the player goes back. */
void watch_walkers(dew_expedition *expedition, dew_walker first, uint64_t seed);

#endif
