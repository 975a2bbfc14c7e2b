#include "cli/bubbles.h"

static int pop(const cli_call *call) {
    const char *const path = call->operands[0];
    dew_cell cell = {0, 0};
    if (call->operand_count == 2) wrong_call(call, "expected a COL after the ROW");
    if (call->operand_count == 3) {
        cell.row = (int32_t)parse_number(call, "ROW", call->operands[1], 0, INT32_MAX);
        cell.col = (int32_t)parse_number(call, "COL", call->operands[2], 0, INT32_MAX);
    }
    dew_board_file file = load_board_file(path);
    const dew_board *const before = file.entries[choose_board(call, path, &file)].board;
    if (call->operand_count == 1) {
        if (!file.has_selection) {
            fail(path, "no bubble is selected; expected a row and a column, last in the file or "
                       "after its name");
        }
        cell = file.selection;
    }

    dew_board *const after = need(dew_board_clone(before));
    int32_t deleted;
    dew_error error;
    insist(dew_board_delete_group(after, cell, &deleted, &error), path, &error);
    const dew_colour_name colour = dew_name_colour(dew_board_at(before, cell));
    if (has_option(call, "json")) {
        print_json(json_pack("{si ss s[ii]}", "deleted", deleted, "colour", colour.text, "selected",
                             cell.row, cell.col));
    } else {
        fputs(DEW_POP_HEADING, stdout);
        print_board(before);
        fputs(dew_describe_pop(cell, colour, deleted).text, stdout);
        print_board(after);
    }
    dew_board_free(after);
    dew_board_file_clear(&file);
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
