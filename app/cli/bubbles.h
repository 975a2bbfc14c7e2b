/* What the bubbles commands share. */
#ifndef CLI_BUBBLES_H
#define CLI_BUBBLES_H

#include "cli/options.h"
#include "cli/output.h"
#include "system/system.h"

#define RULES_OPTION                                                                               \
    {                                                                                              \
        "rules", "NAME",                                                                           \
            "samegame (default), samegame-penalty, tatham1, tatham2, clickomania, breaker, "       \
            "continuous, shifter or megashift",                                                    \
            0                                                                                      \
    }
#define BOARD_OPTION                                                                               \
    { "board", "N", "which board of a set, from 1", 0 }
#define DEAL_OPTIONS                                                                               \
    {"size", "RxC", "rows and columns (default: 15x15; 12x11 for breaker and its variants)", 0},   \
        {"colours", "N", "how many colours (default: 5)", 0}, {"colors", "N", NULL, 0},            \
        {"clearable", NULL, "some game is certain to clear the board", 0}, SEED_OPTION

/* NULL where --rules is not given. */
const dew_rules *rules_option(const cli_call *call);
dew_deal_options deal_options(const cli_call *call, int32_t most_side, int32_t most_colours);

/* The set is the caller's. */
dew_board_set *load_boards(const char *path);
/* The index that --board names, which a set of boards must have. */
int32_t choose_board(const cli_call *call, const char *path, const dew_board_set *set);
/* The chosen board under --rules, or a record as far as it goes. */
dew_game *load_game(const cli_call *call, const char *path);
void save_game(const dew_game *game, const char *path);

void print_board(const dew_board *board);

#endif
