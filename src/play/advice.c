#include "play/advice.h"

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

bool dew_advice_next(const dew_advice *advice, const dew_game *game, dew_cell *move) {
    const int32_t count = dew_game_move_count(game);
    if (!advice->plan || advice->plan_clears != advice->aims_to_clear ||
        count < advice->plan_from || count >= dew_game_move_count(advice->plan) ||
        !leads_to(game, advice->plan))
        return false;
    *move = dew_game_moves(advice->plan)[count];
    return true;
}

dew_status dew_advice_begin(dew_advice *advice, const dew_game *game, dew_errand errand,
                            dew_error *error) {
    dew_cell move;
    const bool is_known = errand == DEW_REVIEW ? advice->is_reviewed
                          : errand == DEW_VERDICT || errand == DEW_REPLAY
                              ? advice->has_verdict
                              : dew_advice_next(advice, game, &move);
    const dew_topic topic = errand == DEW_REVIEW     ? DEW_EACH_MOVE
                            : dew_game_is_over(game) ? DEW_FROM_THE_START
                            : advice->aims_to_clear  ? DEW_FEWEST_LEFT
                                                     : DEW_MOST_POINTS;
    dew_advice_stop(advice);
    if (!is_known) DEW_TRY(dew_write_question(topic, game, &advice->question, error));
    if (!is_known || errand != DEW_VERDICT) advice->errand = errand;
    return DEW_OK;
}

dew_status dew_advice_hear(dew_advice *advice, const dew_game *game, const char *answer,
                           dew_error *error) {
    const dew_errand errand = advice->errand;
    const bool is_from_start = dew_game_is_over(game);
    dew_solver_answer parsed;
    dew_game *copy = NULL;
    if (!advice->question) return DEW_FAIL(error, DEW_BAD_ARGUMENT, "no question is open");
    dew_advice_stop(advice);
    if (!answer) return DEW_OK;
    DEW_TRY(dew_read_answer(answer, &parsed, error));
    const bool fits =
        is_from_start ? dew_game_is_same_puzzle(game, parsed.game) : leads_to(game, parsed.game);
    const bool is_best =
        !advice->best || dew_game_score(parsed.game) > dew_game_score(advice->best);
    const dew_status status =
        !fits     ? DEW_FAIL(error, DEW_BAD_ARGUMENT, "this answers another question")
        : is_best ? dew_game_copy(parsed.game, &copy, error)
                  : DEW_OK;
    dew_game_free(status == DEW_OK ? advice->plan : parsed.game);
    DEW_TRY(status);
    if (is_best) {
        dew_game_free(advice->best);
        advice->best = copy;
    }
    advice->plan = parsed.game;
    advice->plan_from = is_from_start ? 0 : dew_game_move_count(game);
    advice->plan_clears = !is_from_start && advice->aims_to_clear;
    advice->has_verdict |= is_from_start;
    advice->is_verdict_proved |= is_from_start && parsed.is_optimal;
    advice->is_reviewed |= errand == DEW_REVIEW;
    if (errand == DEW_REVIEW) advice->mistakes = parsed.mistakes;
    advice->errand = errand == DEW_VERDICT ? DEW_NO_ERRAND : errand;
    return DEW_OK;
}

void dew_advice_stop(dew_advice *advice) {
    free(advice->question);
    advice->question = NULL;
    advice->question_number++;
    advice->errand = DEW_NO_ERRAND;
}

void dew_advice_clear(dew_advice *advice) {
    free(advice->question);
    dew_game_free(advice->plan);
    dew_game_free(advice->best);
}

double dew_advice_seconds(const dew_advice *advice) {
    return advice->errand == DEW_HINT ? 0.6 : advice->errand == DEW_REVIEW ? 4 : 2;
}
