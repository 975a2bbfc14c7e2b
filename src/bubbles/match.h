/* A game as one person plays it: what a save holds, and what a high score is made from. */
#ifndef DEW_MATCH_H
#define DEW_MATCH_H

#include "base/text.h"

#include <dewdrop/game.h>

typedef struct {
    dew_game *game;
    int32_t id; /* random and not negative, so that a game enters the high scores once */
    bool is_helped;
} dew_match;

/* The game is the caller's. */
dew_status dew_match_read(const void *bytes, size_t size, dew_match *match, dew_error *error);
dew_status dew_match_write(const dew_match *match, char **save, dew_error *error);

bool dew_is_save_header(const char *line);
dew_status dew_parse_save(dew_lines *lines, dew_match *match, dew_error *error);

/* The same start under the same rules. */
bool dew_game_is_same_puzzle(const dew_game *a, const dew_game *b);
/* Whether `plan` is the same game with more moves played. */
bool dew_game_leads_to(const dew_game *game, const dew_game *plan);

#endif
