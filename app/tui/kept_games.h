/* The screen that lists the games on the shelf, to resume or delete. */
#ifndef KEPT_GAMES_H
#define KEPT_GAMES_H

#include "common/wording.h"

typedef enum { GO_BACK, START_NEW, RESUME_KEPT } shelf_choice;

/* `list` is dew_match_list or dew_expedition_list. For RESUME_KEPT it gives the name. */
shelf_choice choose_kept_game(dew_shelf *shelf, int32_t (*list)(dew_shelf *), const char *heading,
                              phrase *name);

#endif
