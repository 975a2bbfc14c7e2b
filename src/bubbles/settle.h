/* How bubbles move once some are gone. */
#ifndef DEW_SETTLE_H
#define DEW_SETTLE_H

#include "bubbles/board.h"
#include "bubbles/rules.h"

/* The blanks that unsettle the board lie in columns `left` to `right`, no lower than `bottom`. */
typedef struct {
    int32_t left, right, bottom;
} dew_gap;

/* `origins`, if not NULL, holds a value for each cell, which travels with its bubble. */
void dew_settle(dew_board *board, const dew_rules *rules, dew_gap gap, int32_t *origins);

#endif
