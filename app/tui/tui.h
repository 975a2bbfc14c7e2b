/* The full-screen games. Each returns when the player leaves, with the terminal given back. */
#ifndef TUI_H
#define TUI_H

#include "forest/expedition.h"

#include <dewdrop/dewdrop.h>

/* Takes over the game. With NULL it starts at the menu, which `deal` fills in. */
void play_bubbles(dew_game *game, const dew_deal_options *deal);

enum { NO_WALKER = -1 };

/* Takes over the game. With `offers_save`, the player may resume a saved one instead. */
void play_forest(dew_expedition *game, uint64_t seed, bool offers_save, int32_t walker_to_watch);

#endif
