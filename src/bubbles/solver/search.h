/* One search, under rules that bring no new columns. */
#ifndef DEW_SEARCH_H
#define DEW_SEARCH_H

#include "bubbles/solver/kernel.h"

struct dew_solution {
    dew_game *game;
    bool is_optimal;
    int64_t nodes;
};

/* Searches from the position after the game's first `from` moves, with its later ones as the game
 * to beat. The options must be whole and checked, and the board must fit the kernel. */
dew_status dew_search(const dew_kernel *kernel, const dew_game *game, int32_t from,
                      const dew_solve_options *options, dew_solution **solution, dew_error *error);

#endif
