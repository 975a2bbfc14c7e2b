/* Words and number formats that more than one front end uses. */
#ifndef WORDING_H
#define WORDING_H

#include "common/buffer.h"

typedef struct {
    char text[200];
} phrase;

phrase say(const char *format, ...) PRINTF_LIKE(1);
/* "1 move" or "2 moves". */
phrase counted(int64_t number, const char *noun);

/* "violet" for the exercise's colours, and the symbol itself for any other. */
phrase name_colour(char symbol);
/* The words of the exercise's report: before the first board, and between the two. */
#define POP_HEADING "Initial Board:\n"
phrase describe_pop(dew_cell cell, phrase colour, int32_t deleted);
/* His two cries, as the exercise words them. */
phrase cry_at(dew_cell cell, bool has_found);

/* Drops the digits that the error bound cannot vouch for, and widens the bound by as much.
 * Print the probability with %.15g, and the bound with %.2g. */
dew_chance round_chance(dew_chance chance);
/* "0.145%", or "under 0.001%" and "over 99.9%" where rounding would claim a certainty. */
phrase chance_percent(dew_chance chance);

/* What it is, and how far it has come. */
phrase name_kept_game(const dew_kept_game *game);
phrase describe_progress(const dew_kept_game *game);
/* What a dew_storage is warned of. The text is the caller's. */
char *describe_warning(const char *name, const char *new_name, const dew_error *why);

/* The move in a review, and what it lost. */
phrase describe_mistake(const dew_match_view *state);
/* What a new player should know of the scoring. */
phrase teach_scoring(const dew_rules *rules);
/* The bonus, the penalty and the ways of the columns; "" for rules that have none of these. */
const char *describe_special_rules(const dew_rules *rules);
const char *advise_on_scoring(const dew_rules *rules);
const char *describe_aim(const dew_rules *rules);
/* Why the advice is good although it scores nothing; otherwise "". */
phrase explain_advice(const dew_match_view *state);
/* How good the score is; "" until the game is over. */
const char *praise_score(const dew_match_view *state);

/* What the scent says, or at the start, what it is. */
phrase describe_scent(const dew_expedition_view *state);
/* At the end: how it went, and what comes next. */
phrase describe_outcome(const dew_expedition_view *state);
/* "" unless a level is won. */
phrase describe_stars(const dew_expedition_view *state);
const char *name_next_game(const dew_expedition_view *state);
const char *describe_walker(dew_walker walker);

#endif
