#include "play/solver_message.h"

#include "base/record.h"
#include "bubbles/record.h"

#include <stdlib.h>
#include <string.h>

dew_status dew_write_question(dew_topic topic, const dew_game *game, char **question,
                              dew_error *error) {
    dew_buffer buffer = {0};
    dew_append(&buffer, "topic %d\n", (int)topic);
    dew_write_bubble_record(&buffer, game, false);
    return dew_take_text(&buffer, question, error);
}

typedef struct {
    int32_t topic;
    dew_game *game;
} query;

static dew_status parse_question(dew_lines *lines, void *result, dew_error *error) {
    query *const q = result;
    DEW_TRY(dew_read_record_numbers(lines, "topic", 0, DEW_EACH_MOVE, 1, &q->topic, error));
    return dew_parse_bubble_record(lines, &q->game, &(dew_save_header){0}, error);
}

static int32_t narrow(int64_t number) {
    return (int32_t)DEW_MIN(number, INT32_MAX);
}

static dew_status write_answer(const dew_game *game, bool is_optimal, const dew_mistakes *mistakes,
                               char **answer, dew_error *error) {
    dew_buffer buffer = {0};
    dew_append(&buffer, "optimal %d\nmistakes %d\n", is_optimal, mistakes->count);
    for (const dew_reviewed_move *m = mistakes->items; m < mistakes->items + mistakes->count; m++) {
        dew_append(&buffer, "mistake %d %d %d %d %d %d %d %d\n", m->index, m->move.row, m->move.col,
                   narrow(m->best), narrow(m->loss), m->better.row, m->better.col, m->is_proved);
    }
    dew_write_bubble_record(&buffer, game, false);
    return dew_take_text(&buffer, answer, error);
}

static dew_status parse_answer(dew_lines *lines, void *result, dew_error *error) {
    dew_solver_answer *const parsed = result;
    int32_t n[8];
    DEW_TRY(dew_read_record_numbers(lines, "optimal", 0, 1, 1, n, error));
    parsed->is_optimal = n[0];
    DEW_TRY(dew_read_record_numbers(lines, "mistakes", 0, DEW_MOST_MISTAKES, 1,
                                    &parsed->mistakes.count, error));
    for (int32_t i = 0; i < parsed->mistakes.count; i++) {
        DEW_TRY(dew_read_record_numbers(lines, "mistake", -INT32_MAX, INT32_MAX, DEW_COUNT(n), n,
                                        error));
        parsed->mistakes.items[i] =
            (dew_reviewed_move){n[0], {n[1], n[2]}, n[3], n[4], {n[5], n[6]}, n[7] != 0};
    }
    return dew_parse_bubble_record(lines, &parsed->game, &(dew_save_header){0}, error);
}

dew_status dew_read_answer(const char *answer, dew_solver_answer *parsed, dew_error *error) {
    *parsed = (dew_solver_answer){0};
    return dew_parse_text(answer, strlen(answer), DEW_QUOTES_ARE_NOTHING, parse_answer, parsed,
                          error);
}

/* Of equal losses, the earlier move comes first. */
static int costliest_first(const void *a, const void *b) {
    const dew_reviewed_move *const one = a;
    const dew_reviewed_move *const other = b;
    if (one->loss != other->loss) return one->loss > other->loss ? -1 : 1;
    return one->index - other->index;
}

static dew_mistakes find_costliest(const dew_review *review) {
    dew_reviewed_move worst[DEW_MOST_MISTAKES + 1];
    dew_mistakes found = {0};
    const dew_reviewed_move *move;
    for (int32_t i = 0; (move = dew_review_move(review, i)); i++) {
        if (move->loss == 0) continue;
        worst[found.count] = *move;
        qsort(worst, (size_t)found.count + 1, sizeof *worst, costliest_first);
        found.count = DEW_MIN(found.count + 1, DEW_MOST_MISTAKES);
    }
    memcpy(found.items, worst, (size_t)found.count * sizeof *worst);
    return found;
}

static dew_status review(const dew_game *game, const dew_solve_options *options, char **answer,
                         dew_error *error) {
    dew_review *made;
    DEW_TRY(dew_review_game(game, options, &made, error));
    const dew_mistakes mistakes = find_costliest(made);
    const dew_status status = write_answer(dew_review_best_game(made), dew_review_is_proved(made),
                                           &mistakes, answer, error);
    dew_review_free(made);
    return status;
}

static dew_status solve(const dew_game *game, const dew_solve_options *options, char **answer,
                        dew_error *error) {
    dew_solution *solution;
    DEW_TRY(dew_solve(game, options, &solution, error));
    const dew_status status =
        write_answer(dew_solution_game(solution), dew_solution_is_optimal(solution),
                     &(dew_mistakes){0}, answer, error);
    dew_solution_free(solution);
    return status;
}

dew_status dew_think(const char *question, const dew_solve_options *options, char **answer,
                     dew_error *error) {
    dew_solve_options taken = DEW_SOLVE_OPTIONS_INIT;
    query asked = {0};
    *answer = NULL;
    if (options) taken = *options;
    DEW_TRY(dew_parse_text(question, strlen(question), DEW_QUOTES_ARE_NOTHING, parse_question,
                           &asked, error));
    taken.clears = asked.topic == DEW_FEWEST_LEFT;
    taken.improves = asked.topic == DEW_FROM_THE_START;
    const dew_status status = asked.topic == DEW_EACH_MOVE
                                  ? review(asked.game, &taken, answer, error)
                                  : solve(asked.game, &taken, answer, error);
    dew_game_free(asked.game);
    return status;
}
