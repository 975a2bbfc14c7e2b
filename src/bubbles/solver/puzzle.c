/* Between a game and the kernels' view of it. */
#include "base/processor.h"
#include "bubbles/board.h"
#include "bubbles/solver/kernel.h"

#include <stdlib.h>

void dew_puzzle_use(dew_puzzle *puzzle, const dew_network *network) {
    puzzle->network = network;
    for (int32_t feature = 0; feature < 2 * DEW_FEATURE_PAIRS; feature++) {
        for (int32_t unit = 0; unit < DEW_COLUMN_UNITS; unit++)
            puzzle->paired_weights[feature / 2][2 * unit + feature % 2] =
                (int8_t)network->column[feature][unit];
    }
}

dew_position *dew_positions_create(const dew_kernel *kernel, size_t count) {
    return malloc(count * kernel->position_size);
}

const dew_kernel *dew_kernel_for(const dew_board *board) {
    if (DEW_MAX(board->rows, board->cols) > dew_small_kernel.most_side) return &dew_large_kernel;
#ifdef DEW_HAS_AVX2_KERNEL
    if (dew_has_avx2()) return &dew_avx2_kernel;
#endif
    return &dew_small_kernel;
}

dew_move dew_cell_move(const dew_game *game, dew_cell cell) {
    const dew_board *const board = dew_game_board(game);
    const int32_t col = dew_game_rules(game)->closes_right ? board->cols - 1 - cell.col : cell.col;
    return (dew_move)(col * DEW_LANES + board->rows - 1 - cell.row);
}

dew_cell dew_move_cell(const dew_game *game, dew_move move) {
    const dew_board *const board = dew_game_board(game);
    const int32_t col = move / DEW_LANES;
    return (dew_cell){board->rows - 1 - move % DEW_LANES,
                      dew_game_rules(game)->closes_right ? board->cols - 1 - col : col};
}

dew_status dew_board_expect_solvable(const dew_board *board, dew_error *error) {
    if (board->rows > DEW_SOLVER_MAX_SIDE || board->cols > DEW_SOLVER_MAX_SIDE) {
        return DEW_REFUSE(error, 0, "the board is %dx%d; expected at most %dx%d", board->rows,
                          board->cols, DEW_SOLVER_MAX_SIDE, DEW_SOLVER_MAX_SIDE);
    }
    if (dew_board_colour_count(board) > DEW_SOLVER_MAX_COLOURS) {
        return DEW_REFUSE(error, 0, "the board has %d colours; expected at most %d",
                          dew_board_colour_count(board), DEW_SOLVER_MAX_COLOURS);
    }
    return DEW_OK;
}

static bool is_standard(const dew_game *game) {
    const dew_board *const start = dew_game_start(game);
    return dew_game_rules(game)->clear_bonus > 0 && dew_board_colour_count(start) == 5 &&
           DEW_MIN(start->rows, start->cols) >= 12 && DEW_MAX(start->rows, start->cols) <= 16;
}

dew_status dew_puzzle_set(dew_puzzle *puzzle, const dew_game *game, bool must_clear,
                          dew_error *error) {
    const dew_board *const board = dew_game_board(game);
    DEW_TRY(dew_board_expect_solvable(board, error));
    uint8_t colour_of[DEW_SYMBOL_LIMIT] = {0};
    *puzzle = (dew_puzzle){.rules = dew_game_rules(game)};
    dew_puzzle_use(puzzle, is_standard(game) ? &dew_standard_network : &dew_general_network);
    for (int32_t i = 0; i < DEW_MAX_CELLS; i++) {
        const int32_t symbol = (uint8_t)dew_board_at(board, dew_move_cell(game, (dew_move)i));
        if (symbol != DEW_BLANK && colour_of[symbol] == 0)
            colour_of[symbol] = (uint8_t)++puzzle->colours;
        puzzle->cells[i] = colour_of[symbol];
        puzzle->points[i + 1] = (int32_t)dew_rules_points(puzzle->rules, i + 1);
    }
    /* What is popped and what is left score no more together than one group of all would. */
    if (must_clear)
        puzzle->leftover_cost =
            puzzle->points[dew_game_bubbles_left(game)] * 2 + puzzle->rules->clear_bonus + 1;
    return DEW_OK;
}

int32_t dew_cost_of_leftovers(const dew_puzzle *puzzle, int32_t cells) {
    enum { MOST_COUNTED = 1000 }; /* so that it fits 32 bits */
    return puzzle->leftover_cost * DEW_MIN(cells, MOST_COUNTED);
}

int32_t dew_final_score(const dew_puzzle *puzzle, const dew_position *position) {
    int32_t left[DEW_SOLVER_MAX_COLOURS];
    for (int32_t colour = 0; colour < puzzle->colours; colour++)
        left[colour] = position->counts[colour];
    return position->score + (int32_t)dew_rules_ending(puzzle->rules, left, puzzle->colours) -
           dew_cost_of_leftovers(puzzle, position->cells);
}
