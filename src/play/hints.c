#include "play/hints.h"

#include "base/base.h"

#include <assert.h>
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

static bool knows_answer(const dew_hints *hints, const dew_game *game, dew_errand errand) {
    dew_cell move;
    if (errand == DEW_REVIEW) return hints->is_reviewed;
    if (errand == DEW_VERDICT || errand == DEW_REPLAY) return hints->has_verdict;
    return dew_hints_next(hints, game, &move);
}

static dew_topic topic_of(const dew_hints *hints, const dew_game *game, dew_errand errand) {
    if (errand == DEW_REVIEW) return DEW_EACH_MOVE;
    if (dew_game_is_over(game)) return DEW_FROM_THE_START;
    return hints->aims_to_clear ? DEW_FEWEST_LEFT : DEW_MOST_POINTS;
}

dew_status dew_hints_begin(dew_hints *hints, const dew_game *game, dew_errand errand,
                           dew_error *error) {
    dew_hints_stop(hints);
    if (!knows_answer(hints, game, errand))
        DEW_TRY(dew_write_question(topic_of(hints, game, errand), game, &hints->question, error));
    if (hints->question || errand != DEW_VERDICT) hints->errand = errand;
    return DEW_OK;
}

/* Refuses a plan for another game, and keeps a copy of the best one so far. */
static dew_status note_plan(dew_hints *hints, const dew_game *game, const dew_game *plan,
                            dew_error *error) {
    const bool fits =
        dew_game_is_over(game) ? dew_game_is_same_puzzle(game, plan) : leads_to(game, plan);
    if (!fits) return DEW_FAIL(error, DEW_BAD_ARGUMENT, "this answers another question");
    if (hints->best && dew_game_score(plan) <= dew_game_score(hints->best)) return DEW_OK;
    dew_game *copy;
    DEW_TRY(dew_game_copy(plan, &copy, error));
    dew_game_free(hints->best);
    hints->best = copy;
    return DEW_OK;
}

dew_status dew_hints_take_answer(dew_hints *hints, const dew_game *game, const char *text,
                                 dew_error *error) {
    const dew_errand errand = hints->errand;
    const bool is_from_start = dew_game_is_over(game);
    dew_solver_answer answer;
    if (!hints->question) return DEW_FAIL(error, DEW_BAD_ARGUMENT, "no question is open");
    assert(errand != DEW_NO_ERRAND);
    dew_hints_stop(hints);
    if (!text) return DEW_OK;
    DEW_TRY(dew_read_answer(text, &answer, error));
    const dew_status status = note_plan(hints, game, answer.game, error);
    if (status != DEW_OK) {
        dew_game_free(answer.game);
        return status;
    }
    dew_game_free(hints->plan);
    hints->plan = answer.game;
    hints->plan_from = is_from_start ? 0 : dew_game_move_count(game);
    hints->plan_clears = !is_from_start && hints->aims_to_clear;
    hints->has_verdict |= is_from_start;
    hints->is_verdict_proved |= is_from_start && answer.is_optimal;
    if (errand == DEW_REVIEW) {
        hints->is_reviewed = true;
        hints->mistakes = answer.mistakes;
    }
    if (errand != DEW_VERDICT) hints->errand = errand;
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
