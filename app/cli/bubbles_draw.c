#include "cli/bubbles.h"
#include "picture/picture.h"

static int draw(const cli_call *call) {
    const char *const output = picture_option(call);
    const char *const path = call->operands[0];
    dew_board_set *const set = load_boards(path);
    const dew_board *const board = dew_board_set_board(set, choose_board(call, path, set));
    if (dew_board_set_record(set) && dew_game_move_count(dew_board_set_record(set)) > 0 &&
        !has_option(call, "last")) {
        draw_record(dew_board_set_record(set), output);
    } else {
        draw_board(board, output);
    }
    dew_board_set_free(set);
    return 0;
}

const cli_command BUBBLES_DRAW = {
    .name = "draw",
    .operands = "FILE -o OUT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Draw a board, or each move of a record",
    .example = "dewdrop bubbles new | dewdrop bubbles draw - -o board.png",
    .run = draw,
    .options = {PICTURE_OPTION,
                {"last", NULL, "of a record, draw only the last position", 0},
                BOARD_OPTION},
};
