#ifndef DEW_SOLVE_H
#define DEW_SOLVE_H

#include "bubbles/solver/kernel.h"

/* dew_solve on a kernel of the caller's choice, which the board must fit. */
dew_status dew_solve_on(const dew_kernel *kernel, const dew_game *game,
                        const dew_solve_options *options, dew_solution **solution,
                        dew_error *error);

#endif
