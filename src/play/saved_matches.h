/* The games of Bubble Breaker on a shelf. */
#ifndef DEW_SAVED_MATCHES_H
#define DEW_SAVED_MATCHES_H

#include "play/shelf.h"

#include <dewdrop/match.h>

/* Its games are dew_games. */
extern const dew_save_kind dew_match_saves;

/* Of its start alone, since help under one rule set is help under the others. */
uint64_t dew_digest_board(const dew_game *game);
/* Of its start, its rules and the moves played. */
uint64_t dew_digest_record(const dew_game *game);

/* The game is the caller's, or NULL where there is no usable one. */
dew_game *dew_load_match(dew_shelf *shelf, const char *name, dew_slot *slot);

/* The latest with that start and just those moves, or NULL. */
const dew_kept_game *dew_find_same_match(dew_shelf *shelf, const dew_game *game);
/* Whether the player wrote this record, or has these moves in a kept game, even as undone ones. */
bool dew_is_own_record(dew_shelf *shelf, const dew_game *game);

#endif
