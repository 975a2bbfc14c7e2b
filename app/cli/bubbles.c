#include "cli/bubbles.h"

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

dew_board_file load_board_file(const char *path) {
    const file_content content = read_file(path);
    dew_board_file file;
    dew_error error;
    insist(dew_board_file_read(content.bytes, content.size, &file, &error), path, &error);
    free(content.bytes);
    return file;
}

int32_t choose_board(const cli_call *call, const char *path, const dew_board_file *file) {
    const int32_t number = (int32_t)number_option(call, "board", 1, INT32_MAX, 0);
    if (number > file->count)
        fail(path, "there is no board %d; the file holds %d", number, file->count);
    if (number > 0) return number - 1;
    const char *const advice = strcmp(call->command->name, "solve") == 0
                                   ? "choose with --board N or --board all"
                                   : "choose one with --board N";
    dew_error error;
    insist(dew_board_file_expect_one(file, advice, &error), path, &error);
    return 0;
}

dew_game *load_game(const cli_call *call, const char *path) {
    const dew_rules *const rules = rules_option(call);
    dew_board_file file = load_board_file(path);
    dew_game *game;
    dew_error error;
    insist(dew_board_file_game(&file, choose_board(call, path, &file), rules, &game, &error), path,
           &error);
    dew_board_file_clear(&file);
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
    int8_t number_of[DEW_SYMBOL_LIMIT];
    if (is_in_colour) dew_board_palette(board, number_of);
    for (const char *cell = board->cells; cell < board->cells + dew_board_area(board);) {
        for (int32_t col = 0; col < board->cols; col++, cell++) {
            if (is_in_colour && *cell != DEW_BLANK) {
                printf("\033[%sm%c\033[m", TINTS[number_of[(int32_t)*cell] % DEW_COUNT(TINTS)],
                       *cell);
            } else {
                putchar_unlocked(*cell);
            }
            putchar_unlocked(col < board->cols - 1 ? ' ' : '\n');
        }
        if (ferror(stdout)) flush_output();
    }
}
