/* A question is a line "clear N" and the record of a position, and an answer is a line "optimal N" and the record of a
 * whole game. They are texts so that they can cross to a thread or a worker. */
#include "play/advice.h"

#include "base/record.h"
#include "bubbles/record.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *keyword;
    int32_t flag;
    dew_game *game;
} message;

static dew_status parse_message(dew_lines *lines, void *result, dew_error *error) {
    message *const m = result;
    DEW_TRY(dew_read_record_numbers(lines, m->keyword, 0, 1, 1, &m->flag, error));
    return dew_parse_bubble_record(lines, &m->game, &(dew_save_header){0}, error);
}

static dew_status read_message(const char *text, message *m, dew_error *error) {
    return dew_parse_text(text, strlen(text), DEW_QUOTES_ARE_NOTHING, parse_message, m, error);
}

static dew_status write_message(const char *keyword, bool flag, const dew_game *game, char **text, dew_error *error) {
    dew_writer writer = {0};
    dew_write(&writer, "%s %d\n", keyword, flag);
    dew_write_bubble_record(&writer, game, false);
    return dew_writer_finish(&writer, text, error);
}

dew_status dew_think(const char *question, const dew_solve_options *options, char **answer,
                     dew_error *error) {
    dew_solve_options taken = DEW_SOLVE_OPTIONS_INIT;
    message asked = {.keyword = "clear"};
    dew_solution *solution;
    *answer = NULL;
    DEW_TRY(dew_take_options(&taken, options, error));
    DEW_TRY(read_message(question, &asked, error));
    taken.clears = asked.flag;
    taken.improves = false;
    dew_status status = dew_solve(asked.game, &taken, &solution, error);
    if (status == DEW_OK) status = write_message("optimal", dew_solution_is_optimal(solution), dew_solution_game(solution), answer, error);
    dew_solution_free(solution);
    dew_game_free(asked.game);
    return status;
}

/* Whether `plan` is the same game with as many moves played, or more. */
static bool leads_to(const dew_game *game, const dew_game *plan) {
    const int32_t count = dew_game_move_count(game);
    return dew_game_is_same_puzzle(game, plan) && dew_game_move_count(plan) >= count &&
           (count == 0 || memcmp(dew_game_moves(game), dew_game_moves(plan),
                                 (size_t)count * sizeof(dew_cell)) == 0);
}

bool dew_advice_next(const dew_advice *advice, const dew_game *game, dew_cell *move) {
    const int32_t count = dew_game_move_count(game);
    if (!advice->plan || advice->plan_clears != advice->aims_to_clear || count < advice->plan_from || count >= dew_game_move_count(advice->plan) ||
        !leads_to(game, advice->plan))
        return false;
    *move = dew_game_moves(advice->plan)[count];
    return true;
}

static dew_status write_start(const dew_game *game, char **record, dew_error *error) {
    dew_game *start;
    DEW_TRY(dew_game_create(dew_game_start(game), dew_game_rules(game), &start, error));
    const dew_status status = write_message("clear", false, start, record, error);
    dew_game_free(start);
    return status;
}

dew_status dew_advice_begin(dew_advice *advice, const dew_game *game, dew_errand errand,
                            dew_error *error) {
    dew_cell move;
    dew_advice_stop(advice);
    if (errand == DEW_VERDICT && advice->has_verdict) return DEW_OK;
    if (errand == DEW_VERDICT) {
        DEW_TRY(write_start(game, &advice->question, error));
    } else if (!dew_advice_next(advice, game, &move)) {
        DEW_TRY(write_message("clear", advice->aims_to_clear, game, &advice->question, error));
    }
    advice->errand = errand;
    return DEW_OK;
}

dew_status dew_advice_hear(dew_advice *advice, const dew_game *game, const char *answer,
                           dew_error *error) {
    const dew_errand errand = advice->errand;
    const bool is_verdict = errand == DEW_VERDICT;
    message r = {.keyword = "optimal"};
    if (!advice->question) return DEW_FAIL(error, DEW_BAD_ARGUMENT, "no question is open");
    dew_advice_stop(advice);
    if (!answer) return DEW_OK;
    DEW_TRY(
        read_message(answer, &r, error));
    if (!dew_game_is_over(r.game) ||
        !(is_verdict ? dew_game_is_same_puzzle(game, r.game) : leads_to(game, r.game))) {
        dew_game_free(r.game);
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "this answers another question");
    }
    advice->best =
        advice->plan ? DEW_MAX(advice->best, dew_game_score(r.game)) : dew_game_score(r.game);
    dew_game_free(advice->plan);
    advice->plan = r.game;
    advice->plan_from = is_verdict ? 0 : dew_game_move_count(game);
    advice->plan_clears = !is_verdict && advice->aims_to_clear;
    advice->has_verdict |= is_verdict;
    advice->is_verdict_proved |= is_verdict && r.flag;
    advice->errand = is_verdict ? DEW_NO_ERRAND : errand;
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
}

double dew_advice_seconds(const dew_advice *advice) {
    return advice->errand == DEW_HINT ? 0.6 : 2;
}
