/* The games of Bubble Breaker on a shelf. */
#ifndef DEW_KEPT_MATCHES_H
#define DEW_KEPT_MATCHES_H

#include "play/shelf.h"

#include <dewdrop/match.h>

/* Of its start alone, since help under one rule set is help under the others. */
uint64_t dew_digest_board(const dew_game *game);

void dew_save_match(dew_shelf *shelf, dew_slot *slot, const dew_game *game);
/* The game is the caller's, or NULL where there is no usable one. */
dew_game *dew_load_match(dew_shelf *shelf, const char *name, dew_slot *slot);
/* The last few stay, so that a page that is reloaded still shows its ending. */
void dew_forget_finished_matches(dew_shelf *shelf);

/* The latest with that start, and if asked, with just those moves; or NULL. */
const dew_summary *dew_find_match(dew_shelf *shelf, const dew_game *game, bool has_same_moves);
/* Whether the player's own kept games show that these moves are theirs. */
bool dew_is_own_record(dew_shelf *shelf, const dew_game *game);

#endif
