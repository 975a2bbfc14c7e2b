/* What the screens of Bubble Breaker share. */
#ifndef TUI_BUBBLES_H
#define TUI_BUBBLES_H

#include "tui/viewport.h"

/* All that is drawn. */
typedef struct {
    dew_match *match;
    viewport view;
    dew_cell cursor;
    bool is_pointing;   /* the mouse moved the cursor last */
    dew_group *group;   /* under the cursor */
    dew_change *change; /* while bubbles are moving */
    double changed_at;
} bubbles_scene;

/* Returns whether bubbles are still moving. */
bool draw_bubbles(bubbles_scene *scene);
void show_high_scores(const bubbles_scene *scene);
void show_bubbles_help(const dew_rules *rules);

/* Returns false if the player goes back or quits. */
bool choose_new_game(dew_deal_options *deal);

#endif
