/* The new columns of the rules that bring them. Each depends only on the seed and on its number. */
#ifndef DEW_REFILL_H
#define DEW_REFILL_H

#include "bubbles/board.h"

#include <dewdrop/game.h>

/* Writes its bubbles from the floor up, in the colours of the start, and returns how many. */
int32_t dew_make_column(const dew_board *start, uint64_t seed, int32_t number, char bubbles[]);

/* A game's seed comes from its start, unless a record sets another before any move. */
uint64_t dew_seed_for(const dew_board *start);

#endif
