/* The kinds of Bubble Breaker that a player chooses among. */
#ifndef STYLES_H
#define STYLES_H

#include "common/basics.h"

typedef struct {
    const char *title;
    const char *sentence; /* at most 100 characters */
    const char *rules;
    int32_t rows, cols, colours;
} game_style;

/* NULL past the last. */
const game_style *style_at(int32_t index);
/* The one with these rules, size and colours, or else the first with these rules. */
int32_t find_style(const dew_rules *rules, int32_t rows, int32_t cols, int32_t colours);
int32_t style_of_game(const dew_game *game);

#endif
