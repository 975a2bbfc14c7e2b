#include "cli/bubbles.h"

#include "common/palette.h"
#include "system/atomic_file.h"

#include <string.h>

static const char *rules_name_at(int32_t index) {
    return dew_rules_at(index) ? dew_rules_name(dew_rules_at(index)) : NULL;
}

const dew_rules *rules_option(const cli_call *call) {
    return has_option(call, "rules") ? dew_rules_at(choice_option(call, "rules", rules_name_at))
                                     : NULL;
}

dew_deal_options deal_options(const cli_call *call, int32_t most_side, int32_t most_colours) {
    dew_deal_options options = DEW_DEAL_OPTIONS_INIT;
    dew_cell size = {0, 0};
    pair_option(call, "size", 1, most_side, &size);
    options.rows = size.row;
    options.cols = size.col;
    options.colours = (int32_t)number_option(call, "colours", 1, most_colours, 0);
    options.clearable = has_option(call, "clearable");
    options.rules = rules_option(call);
    options.seed = seed_option(call);
    return options;
}

dew_board_set *load_boards(const char *path) {
    const file_content content = read_file(path);
    dew_board_set *set;
    dew_error error;
    insist(dew_board_set_read(content.bytes, content.size, &set, &error), path, &error);
    free(content.bytes);
    const dew_error *const note = dew_board_set_note(set);
    if (note) fprintf(stderr, "%s:%d: note: %s\n", path, note->line, note->message);
    return set;
}

int32_t choose_board(const cli_call *call, const char *path, const dew_board_set *set) {
    const int32_t number = (int32_t)number_option(call, "board", 1, INT32_MAX, 0);
    if (number > dew_board_set_count(set))
        fail(path, "there is no board %d; the file holds %d", number, dew_board_set_count(set));
    if (number > 0) return number - 1;
    const char *const advice = strcmp(call->command->name, "solve") == 0
                                   ? "choose with --board N or --board all"
                                   : "choose one with --board N";
    dew_error error;
    insist(dew_board_set_expect_one(set, advice, &error), path, &error);
    return 0;
}

dew_game *load_game(const cli_call *call, const char *path) {
    const dew_rules *const rules = rules_option(call);
    dew_board_set *const set = load_boards(path);
    dew_game *game;
    dew_error error;
    insist(dew_board_set_game(set, choose_board(call, path, set), rules, &game, &error), path,
           &error);
    dew_board_set_free(set);
    return game;
}

void save_game(const dew_game *game, const char *path) {
    char *record;
    dew_error error;
    insist(dew_game_write(game, &record, &error), path, &error);
    write_file(path, record, strlen(record));
    dew_free(record);
}

void print_board(const dew_board *board) {
    static const char *const TINTS[] = {"94", "92", "91", "95", "93", "33", "96", "35", "97"};
    const bool is_in_colour = is_output_in_colour();
    const int32_t cols = dew_board_cols(board);
    const palette colours = is_in_colour ? palette_of(board) : (palette){0};
    for (int32_t row = 0; row < dew_board_rows(board); row++) {
        for (int32_t col = 0; col < cols; col++) {
            const char symbol = dew_board_at(board, (dew_cell){row, col});
            if (is_in_colour && symbol != DEW_BLANK) {
                printf("\033[%sm%c\033[m", TINTS[colours.number_of[(uint8_t)symbol] % COUNT(TINTS)],
                       symbol);
            } else {
                putchar_unlocked(symbol);
            }
            putchar_unlocked(col < cols - 1 ? ' ' : '\n');
        }
        if (ferror(stdout)) flush_output();
    }
}
