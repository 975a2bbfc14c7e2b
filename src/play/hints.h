/* What the solver is asked in a match, and what it has said.
 *
 * The solver is on one errand at a time, and each errand goes through these states:
 *
 *   state      errand   question   entered by
 *   idle       none     NULL       dew_hints_stop, which every move by the player calls
 *   asking     set      set        dew_hints_begin
 *   answered   set      NULL       dew_hints_take_answer, or dew_hints_begin if the answer is known
 *
 * A verdict is only noted, so its answer leads straight back to idle. The other answers are acted
 * on by settle_errand in match.c:
 *
 *   hint       The game is marked as helped, and the state is idle. The move stays on show.
 *   show me    It is marked likewise, and stays answered while the plan has a next move.
 *   review     The board is marked, and a copy of the game shows a mistake, until it is stopped.
 *   replay     Likewise, but the copy is of the solver's best game. */
#ifndef DEW_HINTS_H
#define DEW_HINTS_H

#include "play/solver_message.h"

typedef struct {
    dew_errand errand;
    char *question;
    int32_t question_number;
    bool aims_to_clear;
    dew_game *plan; /* the solver's last game, which is its own from move `plan_from` on */
    int32_t plan_from;
    bool plan_clears;
    dew_game *best; /* of all its games so far */
    bool has_verdict, is_verdict_proved;
    bool is_reviewed; /* the game as it stands */
    dew_mistakes mistakes;
} dew_hints;

/* Asks no question where the answer is known. */
dew_status dew_hints_begin(dew_hints *hints, const dew_game *game, dew_errand errand,
                           dew_error *error);
dew_status dew_hints_take_answer(dew_hints *hints, const dew_game *game, const char *text,
                                 dew_error *error);
void dew_hints_stop(dew_hints *hints);
void dew_hints_clear(dew_hints *hints);

/* False unless the game has kept to the plan, and the plan goes on. */
bool dew_hints_next(const dew_hints *hints, const dew_game *game, dew_cell *move);
double dew_hints_seconds(const dew_hints *hints);

#endif
