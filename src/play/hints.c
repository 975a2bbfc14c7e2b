#include "play/hints.h"

#include "base/base.h"

#include <stdlib.h>
#include <string.h>

/* Whether `plan` is the same game with as many moves played, or more. */
static bool leads_to(const dew_game *game, const dew_game *plan) {
    const int32_t count = dew_game_move_count(game);
    return dew_game_is_same_puzzle(game, plan) && dew_game_move_count(plan) >= count &&
           (count == 0 || memcmp(dew_game_moves(game), dew_game_moves(plan),
                                 (size_t)count * sizeof(dew_cell)) == 0);
}

bool dew_hints_next(const dew_hints *hints, const dew_game *game, dew_cell *move) {
    const int32_t count = dew_game_move_count(game);
    if (!hints->plan || hints->plan_clears != hints->aims_to_clear || count < hints->plan_from ||
        count >= dew_game_move_count(hints->plan) || !leads_to(game, hints->plan))
        return false;
    *move = dew_game_moves(hints->plan)[count];
    return true;
}

dew_status dew_hints_begin(dew_hints *hints, const dew_game *game, dew_errand errand,
                           dew_error *error) {
    dew_cell move;
    const bool is_known = errand == DEW_REVIEW ? hints->is_reviewed
                          : errand == DEW_VERDICT || errand == DEW_REPLAY
                              ? hints->has_verdict
                              : dew_hints_next(hints, game, &move);
    const dew_topic topic = errand == DEW_REVIEW     ? DEW_EACH_MOVE
                            : dew_game_is_over(game) ? DEW_FROM_THE_START
                            : hints->aims_to_clear   ? DEW_FEWEST_LEFT
                                                     : DEW_MOST_POINTS;
    dew_hints_stop(hints);
    if (!is_known) DEW_TRY(dew_write_question(topic, game, &hints->question, error));
    if (!is_known || errand != DEW_VERDICT) hints->errand = errand;
    return DEW_OK;
}

dew_status dew_hints_take_answer(dew_hints *hints, const dew_game *game, const char *answer,
                                 dew_error *error) {
    const dew_errand errand = hints->errand;
    const bool is_from_start = dew_game_is_over(game);
    dew_solver_answer parsed;
    dew_game *copy = NULL;
    if (!hints->question) return DEW_FAIL(error, DEW_BAD_ARGUMENT, "no question is open");
    dew_hints_stop(hints);
    if (!answer) return DEW_OK;
    DEW_TRY(dew_read_answer(answer, &parsed, error));
    const bool fits =
        is_from_start ? dew_game_is_same_puzzle(game, parsed.game) : leads_to(game, parsed.game);
    const bool is_best = !hints->best || dew_game_score(parsed.game) > dew_game_score(hints->best);
    const dew_status status =
        !fits     ? DEW_FAIL(error, DEW_BAD_ARGUMENT, "this answers another question")
        : is_best ? dew_game_copy(parsed.game, &copy, error)
                  : DEW_OK;
    dew_game_free(status == DEW_OK ? hints->plan : parsed.game);
    DEW_TRY(status);
    if (is_best) {
        dew_game_free(hints->best);
        hints->best = copy;
    }
    hints->plan = parsed.game;
    hints->plan_from = is_from_start ? 0 : dew_game_move_count(game);
    hints->plan_clears = !is_from_start && hints->aims_to_clear;
    hints->has_verdict |= is_from_start;
    hints->is_verdict_proved |= is_from_start && parsed.is_optimal;
    hints->is_reviewed |= errand == DEW_REVIEW;
    if (errand == DEW_REVIEW) hints->mistakes = parsed.mistakes;
    hints->errand = errand == DEW_VERDICT ? DEW_NO_ERRAND : errand;
    return DEW_OK;
}

void dew_hints_stop(dew_hints *hints) {
    free(hints->question);
    hints->question = NULL;
    hints->question_number++;
    hints->errand = DEW_NO_ERRAND;
}

void dew_hints_clear(dew_hints *hints) {
    free(hints->question);
    dew_game_free(hints->plan);
    dew_game_free(hints->best);
}

double dew_hints_seconds(const dew_hints *hints) {
    return hints->errand == DEW_HINT ? 0.6 : hints->errand == DEW_REVIEW ? 4 : 2;
}
