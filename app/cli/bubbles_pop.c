#include "cli/bubbles.h"
#include "common/wording.h"

static int pop(const cli_call *call) {
    const char *const path = call->operands[0];
    dew_cell cell = {0, 0};
    if (call->operand_count == 2) wrong_call(call, "expected a COL after the ROW");
    if (call->operand_count == 3) {
        cell.row = (int32_t)parse_number(call, "ROW", call->operands[1], 0, INT32_MAX);
        cell.col = (int32_t)parse_number(call, "COL", call->operands[2], 0, INT32_MAX);
    }
    dew_board_set *const set = load_boards(path);
    const dew_board *const before = dew_board_set_board(set, choose_board(call, path, set));
    if (call->operand_count == 1 && !dew_board_set_selection(set, &cell))
        fail(path, "no bubble is selected; expected a row and a column, last in the file or after "
                   "its name");

    dew_board *after;
    int32_t deleted;
    dew_error error;
    insist(dew_board_delete_group(before, cell, &after, &deleted, &error), path, &error);
    const phrase colour = name_colour(dew_board_at(before, cell));
    if (has_option(call, "json")) {
        print_json(json_pack("{si ss s[ii]}", "deleted", deleted, "colour", colour.text, "selected",
                             cell.row, cell.col));
    } else {
        fputs(POP_HEADING, stdout);
        print_board(before);
        fputs(describe_pop(cell, colour, deleted).text, stdout);
        print_board(after);
    }
    dew_board_free(after);
    dew_board_set_free(set);
    return 0;
}

const cli_command BUBBLES_POP = {
    .name = "pop",
    .operands = "FILE [ROW COL]",
    .least_operands = 1,
    .most_operands = 3,
    .summary = "Delete one group, as the exercise does, on any board",
    .details = "A lone bubble is deleted too, and nothing falls. ROW and COL count from 0.",
    .example = "dewdrop bubbles new | dewdrop bubbles pop - 0 0",
    .run = pop,
    .options = {BOARD_OPTION, JSON_OPTION},
};
