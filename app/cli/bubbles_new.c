#include "cli/bubbles.h"

enum { EXERCISE_SIDE = 8, EXERCISE_COLOURS = 5 };

static int new_board(const cli_call *call) {
    const bool is_exercise = has_option(call, "exercise");
    forbid_together(call, "exercise", "rules");
    dew_deal_options options =
        deal_options(call, DEW_MAX_SIDE, is_exercise ? EXERCISE_COLOURS : DEW_MAX_DEALT_COLOURS);
    if (is_exercise) {
        if (options.rows != 0 && (options.rows != EXERCISE_SIDE || options.cols != EXERCISE_SIDE)) {
            wrong_call(call, "the exercise's board is always 8x8");
        }
        options.rows = options.cols = EXERCISE_SIDE;
    }

    dew_game *game;
    dew_error error;
    const dew_status status = dew_game_deal(&options, &game, &error);
    if (status == DEW_BAD_ARGUMENT) wrong_call(call, "%s", error.message);
    insist(status, call->path, &error);
    if (options.rules) {
        save_game(game, "-");
    } else {
        print_board(dew_game_board(game));
    }
    if (is_exercise) {
        dew_random random = {dew_mix(options.seed)};
        const int32_t selected = dew_random_below(&random, EXERCISE_SIDE * EXERCISE_SIDE);
        printf("%d %d\n", selected / EXERCISE_SIDE, selected % EXERCISE_SIDE);
    }
    report_seed(call, options.seed);
    dew_game_free(game);
    return 0;
}

const cli_command BUBBLES_NEW = {
    .name = "new",
    .operands = "",
    .summary = "Print a random board",
    .details = "With --rules it prints a record, so that the rules travel down a pipe.",
    .example = "dewdrop bubbles new --size 10x20 --colours 4 --clearable > board.txt",
    .run = new_board,
    .options = {DEAL_OPTIONS,
                RULES_OPTION,
                {"exercise", NULL, "print a bubbles.txt for the exercise", 0}},
};
