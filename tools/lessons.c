#include "lessons.h"

#include "bubbles/solver/beam.h"
#include "system/system.h"

#include <math.h>
#include <string.h>

/* ---- Self-play ---- */

static const float LAMBDA = 0.7F;
/* A beam clears far more boards than greedy play does, so here the bonus counts for more. */
static const float BONUS_WEIGHT = 4;
/* Near misses teach too: each cell left multiplies the credit for clearing by this. */
static const float NEAR_MISS = 0.95F;

/* How a game ends: the points without the bonus, and how nearly the board is cleared. */
typedef struct {
    float points, clearing;
} prediction;

typedef struct {
    dew_activations activations;
    dew_evaluation evaluation;
    prediction guess;
} turn;

static prediction predict(const dew_puzzle *puzzle, const dew_position *position,
                          const dew_evaluation *e) {
    if (!e->is_over)
        return (prediction){(float)position->score + dew_points_to_come(e),
                            e->outputs[DEW_CLEARING]};
    float clearing = 1;
    for (int32_t i = 0; i < position->cells; i++) clearing *= NEAR_MISS;
    return (prediction){
        (float)(position->cells == 0 ? position->score : dew_final_score(puzzle, position)),
        clearing};
}

/* There must be room for another position after this one. */
static void play_best_move(const lesson *l, dew_position *position, dew_saving saving,
                           dew_activations *a) {
    dew_position *const child = dew_position_at(l->kernel, position, 1);
    dew_move_list list;
    int32_t best = 0;
    float most = -INFINITY;
    l->kernel->list_moves(position, &list);
    for (int32_t i = 0; i < list.count; i++) {
        dew_evaluation evaluation;
        l->kernel->play_listed(&l->puzzle, position, &list, i, child);
        l->kernel->evaluate(&l->puzzle, child, saving, a, &evaluation);
        const prediction guess = predict(&l->puzzle, child, &evaluation);
        const float worth =
            guess.points + BONUS_WEIGHT * (float)l->puzzle.rules->clear_bonus * guess.clearing;
        if (worth <= most) continue;
        most = worth;
        best = i;
    }
    l->kernel->play_listed(&l->puzzle, position, &list, best, position);
}

static int32_t play_game(lesson *l, turn turns[]) {
    dew_position *const position = need(dew_positions_create(l->kernel, 2));
    const dew_saving saving = {dew_random_below(&l->random, 2 * l->puzzle.colours),
                               false}; /* half have none */
    dew_activations a = {0};
    int32_t length = 0;
    l->kernel->start(&l->puzzle, position);
    for (;; length++) {
        l->kernel->evaluate(&l->puzzle, position, saving, &a, &turns[length].evaluation);
        turns[length].activations = a;
        turns[length].guess = predict(&l->puzzle, position, &turns[length].evaluation);
        if (turns[length].evaluation.is_over) break;
        play_best_move(l, position, saving, &a);
    }
    l->score = dew_final_score(&l->puzzle, position);
    free(position);
    return length;
}

void learn_from_self_play(lesson *l) {
    turn *const turns = need(malloc((DEW_MAX_MOVES + 1) * sizeof *turns));
    const int32_t length = play_game(l, turns);
    const float bonus = (float)l->puzzle.rules->clear_bonus;
    prediction truth = turns[length].guess;
    for (const turn *now = turns + length; now-- > turns;) {
        const float *const stakes = now->evaluation.stakes;
        /* Errors are weighed against what is at stake, so that large boards do not drown small
         * ones. */
        const float scale = (stakes[DEW_FIRST_COLOUR] + stakes[DEW_ALL_CELLS] + bonus / 2) / 4 + 1;
        float errors[DEW_OUTPUTS];
        for (int32_t o = 0; o < DEW_CLEARING; o++)
            errors[o] = (now->guess.points - truth.points) / scale * stakes[o] / scale;
        errors[DEW_CLEARING] = bonus > 0 ? now->guess.clearing - truth.clearing : 0;
        add_gradient(l->puzzle.network, &now->activations, errors, l->gradient);
        truth.points += (1 - LAMBDA) * (now->guess.points - truth.points);
        truth.clearing += (1 - LAMBDA) * (now->guess.clearing - truth.clearing);
    }
    if (length > 0) l->sample = turns[dew_random_below(&l->random, length)].activations;
    free(turns);
}

/* ---- Ranking ---- */

enum { RIVALS = 15, BEAMS = 3 };
static const float TEMPERATURE = 60; /* in points, on a board like the standard one */

typedef struct {
    lesson *lesson;
    dew_position *rivals; /* by the number of cells: room for the winner, and then the rivals */
    int32_t counts[DEW_MAX_CELLS + 1];
} recording;

static dew_position *place_of(const recording *r, int32_t cells, int32_t index) {
    return dew_position_at(r->lesson->kernel, r->rivals,
                           (size_t)cells * (RIVALS + 1) + (size_t)index);
}

/* From all through the layer, since its best few are much alike. */
static void record_layer(void *context, dew_position *positions, int32_t count) {
    recording *const r = context;
    const dew_kernel *const kernel = r->lesson->kernel;
    if (count == 0) return;
    const int32_t taken = DEW_MIN(count, RIVALS / BEAMS);
    for (int32_t i = 0; i < taken; i++) {
        const int32_t place = (i * count + dew_random_below(&r->lesson->random, count)) / taken;
        memcpy(place_of(r, positions->cells, ++r->counts[positions->cells]),
               dew_position_at(kernel, positions, (size_t)place), kernel->position_size);
    }
}

static bool keep_going(void *context, int32_t nodes) {
    (void)context;
    return nodes >= 0;
}

/* A softmax over the winner and its rivals, with the winner as the right answer. */
static void rank_layer(const recording *r, const dew_beam_task *task, int32_t cells,
                       float temperature) {
    lesson *const l = r->lesson;
    const int32_t count = 1 + r->counts[cells];
    dew_activations activations[RIVALS + 1];
    dew_evaluation evaluations[RIVALS + 1];
    float values[RIVALS + 1];
    float bonuses[RIVALS + 1];
    float most = -INFINITY;
    float total = 0;
    for (int32_t i = 0; i < count; i++) {
        const dew_position *const position = place_of(r, cells, i);
        activations[i] = i > 0 ? activations[i - 1] : (dew_activations){0};
        l->kernel->evaluate(&l->puzzle, position, task->saving, &activations[i], &evaluations[i]);
        if (evaluations[i].is_over) return;
        bonuses[i] = dew_count_singles(&l->puzzle, position) == 0 ? task->clearing_weight : 0;
        values[i] = (float)position->score + dew_points_to_come(&evaluations[i]) +
                    bonuses[i] * evaluations[i].outputs[DEW_CLEARING];
        most = fmaxf(most, values[i]);
    }
    for (int32_t i = 0; i < count; i++) total += values[i] = expf((values[i] - most) / temperature);
    for (int32_t i = 0; i < count; i++) {
        const float error = (values[i] / total - (float)(i == 0)) / temperature;
        const float sine = 2 * evaluations[i].outputs[DEW_CLEARING] - 1;
        float errors[DEW_OUTPUTS];
        for (int32_t o = 0; o < DEW_CLEARING; o++) errors[o] = error * evaluations[i].stakes[o];
        errors[DEW_CLEARING] = error * bonuses[i] * powf(fmaxf(0, 1 - sine * sine), 1.5F) / 2;
        add_gradient(l->puzzle.network, &activations[i], errors, l->gradient);
    }
    if (dew_random_below(&l->random, 16) == 0) l->sample = activations[0];
}

/* As the search has them: on the standard board most are kept, and on others half are none. */
static dew_saving choose_saving(lesson *l) {
    const bool is_kept = l->puzzle.network->patterns && dew_random_below(&l->random, 5) > 0;
    return (dew_saving){dew_random_below(&l->random, (is_kept ? 1 : 2) * l->puzzle.colours),
                        is_kept};
}

void learn_from_beam(lesson *l) {
    const dew_kernel *const kernel = l->kernel;
    dew_position *const position = need(dew_positions_create(kernel, 1));
    kernel->start(&l->puzzle, position);
    recording r = {
        l, need(dew_positions_create(kernel, (size_t)(position->cells + 1) * (RIVALS + 1))), {0}};
    dew_beam_task task = {.width = l->width,
                          .saving = choose_saving(l),
                          .score_to_beat = DEW_NO_SCORE,
                          .noise = 10,
                          .points_weight = 1,
                          .clearing_weight = (float)l->puzzle.rules->clear_bonus,
                          .seed = dew_random_next(&l->random),
                          .keep_going = keep_going,
                          .observe = record_layer,
                          .context = &r};
    dew_beam_result result = {.best.score = DEW_NO_SCORE};
    for (int32_t i = 0; i < BEAMS; i++, task.seed++) {
        dew_beam_result other;
        if (!dew_run_beam(kernel, &l->puzzle, &task, &other)) need(NULL);
        if (other.best.score > result.best.score) result = other;
    }
    l->score = result.best.score;
    const float temperature = TEMPERATURE * sqrtf(fmaxf((float)l->score, 10) / 3000);
    for (int32_t i = 0; i < result.best.length; i++) {
        kernel->play(&l->puzzle, position, result.best.moves[i], position);
        memcpy(place_of(&r, position->cells, 0), position, kernel->position_size);
        if (r.counts[position->cells] > 1) rank_layer(&r, &task, position->cells, temperature);
    }
    free(r.rivals);
    free(position);
}
