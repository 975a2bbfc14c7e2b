#include "bubbles/deal.h"

#include <dewdrop/game.h>

static void fill_at_random(dew_board *board, int32_t colours, dew_random *random) {
    for (int32_t i = 0; i < dew_board_area(board); i++) {
        board->cells[i] = DEW_COLOUR_SYMBOLS[dew_random_below(random, colours)];
    }
}

/* Of a full board. */
static bool has_pair(const dew_board *board) {
    for (int32_t i = 1; i < dew_board_area(board); i++) {
        if (i % board->cols > 0 && board->cells[i] == board->cells[i - 1]) return true;
        if (i >= board->cols && board->cells[i] == board->cells[i - board->cols]) return true;
    }
    return false;
}

/* Sweeps the board from the top, and pops whatever it meets, until nothing is left to pop. */
static dew_status play_blindly(dew_game *game, dew_error *error) {
    const dew_board *const board = dew_game_board(game);
    while (!dew_game_is_over(game)) {
        for (int32_t i = 0; i < dew_board_area(board); i++) {
            if (board->cells[i] == DEW_BLANK) continue;
            const dew_cell cell = {i / board->cols, i % board->cols};
            if (dew_game_play(game, cell, NULL, NULL) == DEW_NO_MEMORY)
                return DEW_OUT_OF_MEMORY(error);
        }
    }
    return DEW_OK;
}

/* Two colours leave no room to play backwards, but then blind play often clears a random board. */
dew_status dew_fill_clearable(dew_board *board, const dew_rules *rules, int32_t colours,
                              dew_random *random, dew_cell_list *solution, dew_error *error) {
    enum { BLIND_TRIES = 200 };
    if (rules->without_refills) rules = rules->without_refills;
    for (int32_t i = 0; colours <= 2 && i < BLIND_TRIES; i++) {
        dew_game *game;
        fill_at_random(board, colours, random);
        DEW_TRY(dew_game_create(board, rules, &game, error));
        dew_status status = play_blindly(game, error);
        const bool is_clear = dew_game_bubbles_left(game) == 0;
        for (int32_t move = 0; is_clear && solution && move < dew_game_move_count(game); move++) {
            if (!dew_cell_list_add(solution, dew_game_moves(game)[move]))
                status = DEW_OUT_OF_MEMORY(error);
        }
        dew_game_free(game);
        if (is_clear || status != DEW_OK) return status;
    }
    return dew_fill_backwards(board, rules, colours, random, solution, error);
}

dew_status dew_game_deal(const dew_deal_options *options, dew_game **game, dew_error *error) {
    dew_deal_options deal = DEW_DEAL_OPTIONS_INIT;
    *game = NULL;
    if (options) deal = *options;
    const dew_rules *const rules = deal.rules ? deal.rules : dew_rules_at(0);
    const int32_t rows = deal.rows != 0 ? deal.rows : rules->usual_rows;
    const int32_t cols = deal.cols != 0 ? deal.cols : rules->usual_cols;
    const int32_t colours = deal.colours != 0 ? deal.colours : rules->usual_colours;
    DEW_TRY(dew_check_size(rows, cols, error));
    if (colours < 1 || colours > DEW_MAX_DEALT_COLOURS) {
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "%d colours; expected 1 to %d", colours,
                        DEW_MAX_DEALT_COLOURS);
    }
    dew_board *const board = dew_board_blank(rows, cols);
    if (!board) return DEW_OUT_OF_MEMORY(error);
    dew_random random = {deal.seed};
    dew_status status = DEW_OK;
    if (deal.clearable) {
        status = dew_fill_clearable(board, rules, colours, &random, NULL, error);
    } else {
        /* A small board may come without a pair. Dealing on leaves every other seed's as it was. */
        do {
            fill_at_random(board, colours, &random);
        } while (dew_board_area(board) > 1 && !has_pair(board));
    }
    if (status == DEW_OK) status = dew_game_create(board, rules, game, error);
    dew_board_free(board);
    return status;
}
