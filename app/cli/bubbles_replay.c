#include "cli/bubbles.h"
#include "common/wording.h"

#include <inttypes.h>

static void show_moves(const dew_game *whole, const char *path) {
    dew_game *game;
    dew_error error;
    insist(dew_game_copy(whole, &game, &error), path, &error);
    dew_game_go_back(game, 0);
    puts("Start:");
    print_board(dew_game_board(game));
    for (int32_t i = 0; i < dew_game_move_count(whole); i++) {
        const dew_cell move = dew_game_moves(whole)[i];
        const phrase colour = name_colour(dew_board_at(dew_game_board(game), move));
        dew_change *change;
        insist(dew_game_play(game, move, &change, &error), path, &error);
        const int32_t size = dew_change_removed_count(change);
        dew_change_free(change);
        printf("\nMove %d at (%d,%d): %d of colour %s, +%" PRId64 ", score %" PRId64 "\n", i + 1,
               move.row, move.col, size, colour.text, dew_rules_points(dew_game_rules(game), size),
               dew_game_score(game));
        print_board(dew_game_board(game));
    }
    putchar('\n');
    dew_game_free(game);
}

static int replay(const cli_call *call) {
    const char *const path = call->operands[0];
    forbid_together(call, "show", "json");
    dew_game *const game = load_game(call, path);
    dew_error error;
    if (has_option(call, "moves")) {
        insist(dew_game_play_text(game, text_option(call, "moves"), &error), path, &error);
    }
    if (has_option(call, "show")) show_moves(game, path);

    const char *const rules = dew_rules_name(dew_game_rules(game));
    const int32_t left = dew_game_bubbles_left(game);
    const bool is_over = dew_game_is_over(game);
    if (has_option(call, "json")) {
        print_json(json_pack("{ss sI si sb si}", "rules", rules, "score",
                             (json_int_t)dew_game_score(game), "left", left, "over", is_over,
                             "move_count", dew_game_move_count(game)));
    } else {
        printf("Rules: %s\nMoves: %d\nScore: %" PRId64 "\nLeft:  %d (%s)\n", rules,
               dew_game_move_count(game), dew_game_score(game), left,
               left == 0 ? "cleared"
               : is_over ? "the game is over"
                         : "the game can go on");
    }
    dew_game_free(game);
    return 0;
}

const cli_command BUBBLES_REPLAY = {
    .name = "replay",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Check and score a game",
    .details = "FILE is a record or a board. An illegal move is an error, with status 1.",
    .example = "dewdrop bubbles replay bubbles2.txt --moves \"2,3 7,0\" --show",
    .list_option = "moves",
    .run = replay,
    .options = {{"moves", "\"R,C R,C ...\"",
                 "moves to play, after those of a record; may be repeated", 0},
                RULES_OPTION,
                BOARD_OPTION,
                {"show", NULL, "show the board after each move", 0},
                JSON_OPTION},
};
