#include "common/presets.h"

#include <string.h>

#define SWELL_FOOP "Three colours, as in GNOME's game. Clearing the board earns 1000."

static const preset PRESETS[] = {
    {"SameGame", "The classic. Big groups score far more, and clearing the board earns 1000.",
     "samegame", 15, 15, 5},
    {"Bubble Breaker",
     "The original's standard style. Every pair scores, and columns close to the right.", "breaker",
     12, 11, 5},
    {"Continuous", "As Bubble Breaker, but a new column comes for each one that you empty.",
     "continuous", 12, 11, 5},
    {"Shifter", "As Bubble Breaker, but bubbles also slide to the right.", "shifter", 12, 11, 5},
    {"MegaShift", "Bubbles slide to the right, and a new column comes for each one that you empty.",
     "megashift", 12, 11, 5},
    {"Swell Foop, small", SWELL_FOOP, "samegame", 5, 6, 3},
    {"Swell Foop", SWELL_FOOP, "samegame", 10, 15, 3},
    {"Swell Foop, large", SWELL_FOOP, "samegame", 15, 20, 3},
    {"Klickety", "Leave as few bubbles as you can. Each scores one point, whatever its group.",
     "clickomania", 16, 10, 5},
    {"Strict SameGame", "As SameGame, but the bubbles that you leave cost points.",
     "samegame-penalty", 15, 15, 5},
    {"Tatham's", "As in Simon Tatham's puzzle: SameGame with no bonus for clearing.", "tatham2", 10,
     15, 4},
    {"Tatham's, gentle", "As in Simon Tatham's puzzle, where even a pair scores a point.",
     "tatham1", 10, 15, 4},
};

const preset *preset_at(int32_t index) {
    return index >= 0 && index < COUNT(PRESETS) ? &PRESETS[index] : NULL;
}

int32_t find_preset(const dew_rules *rules, int32_t rows, int32_t cols, int32_t colours) {
    int32_t first = -1;
    for (int32_t i = 0; i < COUNT(PRESETS); i++) {
        if (strcmp(PRESETS[i].rules, dew_rules_name(rules)) != 0) continue;
        if (PRESETS[i].rows == rows && PRESETS[i].cols == cols && PRESETS[i].colours == colours)
            return i;
        if (first < 0) first = i;
    }
    return MAX(first, 0);
}

int32_t preset_of_game(const dew_game *game) {
    const dew_board *const start = dew_game_start(game);
    return find_preset(dew_game_rules(game), dew_board_rows(start), dew_board_cols(start),
                       dew_board_colour_count(start));
}
