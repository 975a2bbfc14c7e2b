#ifndef DEW_SOLVE_H
#define DEW_SOLVE_H

#include "bubbles/solver/search.h"

/* As dew_search, but under any rules, and on the best kernel. */
dew_status dew_solve_from(const dew_game *game, int32_t from, const dew_solve_options *options,
                          dew_solution **solution, dew_error *error);

#endif
