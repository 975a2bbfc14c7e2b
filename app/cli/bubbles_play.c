#include "cli/bubbles.h"
#include "tui/tui.h"

static int play(const cli_call *call) {
    static const char *const DEALING[] = {"size", "colours", "clearable", "seed"};
    const char *const path = call->operand_count > 0 ? call->operands[0] : NULL;
    const dew_deal_options deal = deal_options(call, DEW_SOLVER_MAX_SIDE, DEW_SOLVER_MAX_COLOURS);
    bool is_dealt = deal.rules != NULL;
    for (int32_t i = 0; i < COUNT(DEALING); i++) {
        if (path && has_option(call, DEALING[i]))
            wrong_call(call, "--%s is for a new board, not a FILE", DEALING[i]);
        is_dealt |= has_option(call, DEALING[i]);
    }
    if (!path && has_option(call, "board")) wrong_call(call, "--board needs a FILE");
    expect_terminal(call);
    dew_game *game = NULL;
    dew_error error;
    if (path) {
        game = load_game(call, path);
        insist(dew_board_expect_solvable(dew_game_start(game), &error), path, &error);
    } else if (is_dealt && dew_game_deal(&deal, &game, &error) != DEW_OK) {
        wrong_call(call, "%s", error.message);
    }
    play_bubbles(
        &(bubbles_request){path ? game : NULL, path ? title_of(path) : NULL, deal, is_dealt});
    dew_game_free(game);
    if (!path && is_dealt) report_seed(call, deal.seed);
    return 0;
}

const cli_command BUBBLES_PLAY = {
    .name = "play",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Play, full screen, with hints from the solver",
    .details = "With no FILE and no options, it offers the kept games or a new one.\n"
               "Boards go up to 32x32 with 9 colours. In the game, ? lists the keys.",
    .example = "dewdrop bubbles play --size 10x10 --colours 4",
    .run = play,
    .options = {RULES_OPTION, BOARD_OPTION, DEAL_OPTIONS},
};
