/* What the screens of Bubble Breaker share. */
#ifndef TUI_BUBBLES_H
#define TUI_BUBBLES_H

#include "bubbles/scores.h"
#include "tui/viewport.h"

#include <dewdrop/dewdrop.h>

typedef enum { NOTHING, HINT, SHOWING, VERDICT } solver_errand;

/* All that is drawn. */
typedef struct {
    dew_match match;
    dew_scores scores;
    viewport view;
    dew_cell cursor;
    bool is_pointing;   /* the mouse moved the cursor last */
    dew_group *group;   /* under the cursor */
    dew_change *change; /* while bubbles are moving */
    double changed_at;
    solver_errand errand;
    bool is_hinting;
    bool has_verdict, is_verdict_proved;
    int64_t verdict; /* the solver's score from the start */
} bubbles_scene;

/* Returns whether bubbles are still moving. */
bool draw_bubbles(bubbles_scene *scene);
void show_high_scores(const bubbles_scene *scene);
void show_bubbles_help(void);

/* False for the game in hand, which may be NULL, and on QUIT. True for a new one, to `deal`. */
bool choose_new_game(dew_deal_options *deal, const dew_game *in_hand);

#endif
