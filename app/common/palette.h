/* Which of a front end's colours each symbol of a board is drawn in. */
#ifndef PALETTE_H
#define PALETTE_H

#include "common/buffer.h"

enum { SYMBOL_LIMIT = 128 };

typedef struct {
    int8_t number_of[SYMBOL_LIMIT]; /* from 0, or -1 for a symbol that is not on the board */
} palette;

/* Blue, green, red, violet, yellow, orange, cyan, pink and white keep their numbers, so there may
 * be gaps. */
palette palette_of(const dew_board *board);

#endif
