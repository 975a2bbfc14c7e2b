/* The kinds of Bubble Breaker that a player chooses among. */
#ifndef PRESETS_H
#define PRESETS_H

#include "common/buffer.h"

typedef struct {
    const char *title;
    const char *sentence; /* at most 100 characters */
    const char *rules;
    int32_t rows, cols, colours;
} preset;

/* NULL past the last. */
const preset *preset_at(int32_t index);
/* The one with these rules, size and colours, or else the first with these rules. */
int32_t find_preset(const dew_rules *rules, int32_t rows, int32_t cols, int32_t colours);
int32_t preset_of_game(const dew_game *game);

#endif
