#ifndef DEW_GAME_H
#define DEW_GAME_H

#include <dewdrop/game.h>

/* Of the new columns, under rules that bring them. Set it before any move. */
uint64_t dew_game_seed(const dew_game *game);
void dew_game_set_seed(dew_game *game, uint64_t seed);

#endif
