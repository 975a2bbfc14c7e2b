#ifndef DEW_DEAL_H
#define DEW_DEAL_H

#include "bubbles/board.h"
#include "bubbles/rules.h"
#include <dewdrop/random.h>

/* Fills the board so that it can be cleared, and adds a clearing game to `solution` if given. */
dew_status dew_fill_clearable(dew_board *board, const dew_rules *rules, int32_t colours,
                              dew_random *random, dew_cell_list *solution, dew_error *error);

/* The same, by the method that suits three colours or more. */
dew_status dew_fill_backwards(dew_board *board, const dew_rules *rules, int32_t colours,
                              dew_random *random, dew_cell_list *solution, dew_error *error);

#endif
