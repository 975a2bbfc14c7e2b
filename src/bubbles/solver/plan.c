#include "bubbles/solver/plan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Shares of the whole search, tuned on random boards. */
static const double FRESH_SHARE = 0.5;
static const double FRESH_BEAM = 0.15;
static const double LATER_BEAM = 0.05;
/* Shares of the fresh beams, on a board with that many cells or more. */
static const double KEEPING_SHARE = 0.8;
static const double EDGE_SHARE = 0.4;
enum { COMMITTING_CELLS = 160 };
/* A long search first scouts with narrow beams, and most wide ones then repeat a scout's choice. */
static const double LONG_SEARCH = 4e7; /* nodes */
static const double SCOUTING_SHARE = 0.2;
static const double SCOUT_WIDTH = 0.15;
static const double REPEATING_SHARE = 0.8;
enum { SCOUTS_REPEATED = 5 };

static const double SHORT_SEARCH = 5e6; /* nodes */
static const dew_saving NO_SAVING = {DEW_NO_COLOUR, false};
static const float NOISE = 10;
static const float CLEARING_WEIGHT = 2000;
static const float SEEKING_POINTS_WEIGHT = 0.05F;

static double random_share(dew_plan *plan) {
    return dew_random_below(&plan->random, 1 << 20) / (double)(1 << 20);
}

/* Goes on from the line's moves, always by the move that looks best. False without memory. */
static bool play_greedily(dew_plan *plan, dew_line *line) {
    const dew_kernel *const kernel = plan->kernel;
    dew_position *const child = dew_position_at(kernel, plan->scratch, 1);
    dew_move_list *const list = malloc(sizeof *list);
    dew_activations activations = {0};
    if (!list) return false;
    kernel->start(plan->puzzle, plan->scratch);
    for (int32_t i = 0; i < line->length; i++)
        kernel->play(plan->puzzle, plan->scratch, line->moves[i], plan->scratch);
    for (kernel->list_moves(plan->scratch, list); list->count > 0;
         kernel->list_moves(plan->scratch, list)) {
        float best = -INFINITY;
        for (int32_t i = 0; i < list->count; i++) {
            dew_evaluation evaluation;
            kernel->play_listed(plan->puzzle, plan->scratch, list, i, child);
            kernel->evaluate(plan->puzzle, child, NO_SAVING, &activations, &evaluation);
            const float value = evaluation.is_over
                                    ? (float)dew_final_score(plan->puzzle, child)
                                    : (float)child->score + dew_points_to_come(&evaluation);
            if (value <= best) continue;
            best = value;
            line->moves[line->length] = list->options[i].move;
        }
        kernel->play(plan->puzzle, plan->scratch, line->moves[line->length++], plan->scratch);
        plan->nodes += list->count;
    }
    line->score = dew_final_score(plan->puzzle, plan->scratch);
    line->left = plan->scratch->cells;
    free(list);
    return true;
}

static void add_lineage(dew_plan *plan, const dew_lineage *found) {
    int32_t place = 0;
    while (place < plan->lineage_count && plan->lineages[place].name != found->name) place++;
    if (place == plan->lineage_count) {
        plan->lineage_count = DEW_MIN(place + 1, DEW_LINEAGES);
    } else if (found->line.score < plan->lineages[place].line.score) {
        return;
    }
    for (; place > 0 && plan->lineages[place - 1].line.score < found->line.score; place--) {
        plan->lineages[place] = plan->lineages[place - 1];
    }
    plan->lineages[place] = *found;
}

bool dew_plan_begin(dew_plan *plan, const dew_kernel *kernel, const dew_puzzle *puzzle,
                    uint64_t seed, int32_t most_width, const dew_line *to_beat) {
    *plan =
        (dew_plan){kernel, puzzle, .random = {seed}, .most_width = most_width, .lineage_count = 1};
    plan->start = dew_positions_create(kernel, 3);
    if (!plan->start) return false;
    plan->scratch = dew_position_at(kernel, plan->start, 1);
    kernel->start(puzzle, plan->start);
    if (!play_greedily(plan, &plan->lineages[0].line)) return false;
    plan->lineages[0].saving = NO_SAVING;
    plan->is_proved = plan->nodes == 0;
    plan->unit_cost = 3 * (double)plan->nodes;
    for (int32_t colour = 0; colour < puzzle->colours; colour++)
        plan->best_saving[colour] = DEW_NO_SCORE;
    if (to_beat->length == 0) return true;
    dew_line given = *to_beat;
    if (!play_greedily(plan, &given)) return false;
    add_lineage(plan, &(dew_lineage){given, NO_SAVING, .name = ++plan->job_count});
    return true;
}

void dew_plan_end(dew_plan *plan) {
    free(plan->start);
}

static bool can_commit(const dew_plan *plan) {
    return plan->puzzle->network == &dew_standard_network && plan->puzzle->leftover_cost == 0;
}

/* A game that leaves only a few bubbles can often be mended to clear the board, and win the bonus.
 * The power is multiplied out, since pow() differs between platforms. */
static double promise_of(const dew_plan *plan, const dew_line *line) {
    if (line->left == 0 || !can_commit(plan)) return 0;
    double promise = 0.9 * plan->puzzle->rules->clear_bonus;
    for (int32_t i = 0; i < line->left; i++) promise *= 0.97;
    return promise;
}

/* By what the colour could score and what it has scored, with some luck. */
static int32_t choose_saved_colour(dew_plan *plan) {
    const int32_t best = plan->lineages[0].line.score;
    int32_t saved_colour = 0;
    double most = -INFINITY;
    for (int32_t colour = 0; colour < plan->puzzle->colours; colour++) {
        const int32_t scored =
            plan->best_saving[colour] == DEW_NO_SCORE ? best : plan->best_saving[colour];
        const double merit =
            plan->puzzle->points[plan->start->counts[colour]] * (1 + 0.4 * random_share(plan)) +
            0.5 * scored;
        if (merit > most) {
            most = merit;
            saved_colour = colour;
        }
    }
    return saved_colour;
}

/* Left to themselves, all beams fall into the same easy game. So most are made to keep their
 * colour, and some to start at an edge. The numbers are for the standard game, and were not tried
 * on others. */
static void commit(dew_plan *plan, dew_beam_task *task) {
    dew_random *const random = &plan->random;
    const bool is_early = plan->start->cells >= COMMITTING_CELLS;
    if (!can_commit(plan) || !is_early) return;
    task->saving.is_kept = random_share(plan) < KEEPING_SHARE;
    if (random_share(plan) >= EDGE_SHARE) return;
    task->edge.side = dew_random_below(random, 2) ? DEW_LEFT_EDGE : DEW_RIGHT_EDGE;
    task->edge.columns = 5 + dew_random_below(random, 5);
    task->edge.bubbles_a_column = 8 + dew_random_below(random, 9);
}

/* The lineage of that rank, from 0, by its score and its promise. */
static const dew_lineage *find_ranked(const dew_plan *plan, int32_t rank, double fading) {
    double merits[DEW_LINEAGES];
    for (int32_t i = 0; i < plan->lineage_count; i++)
        merits[i] =
            plan->lineages[i].line.score + fading * promise_of(plan, &plan->lineages[i].line);
    int32_t best = 0;
    for (; rank >= 0; rank--) {
        for (int32_t i = 0; i < plan->lineage_count; i++) {
            if (merits[i] > merits[best]) best = i;
        }
        merits[best] = -INFINITY;
    }
    return &plan->lineages[best];
}

static void repeat_good_choice(dew_plan *plan, dew_beam_task *task) {
    if (random_share(plan) >= REPEATING_SHARE) return;
    const int32_t rank =
        dew_random_below(&plan->random, DEW_MIN(SCOUTS_REPEATED, plan->lineage_count));
    const dew_lineage *const lineage = find_ranked(plan, rank, 1);
    if (lineage->saving.colour == DEW_NO_COLOUR) return;
    task->saving = lineage->saving;
    task->edge = lineage->edge;
}

/* Returns the share of the cells that is left after the opening. */
static double branch_off(dew_plan *plan, double done, dew_job *job) {
    const double lateness = (done - FRESH_SHARE) / (1 - FRESH_SHARE);
    const double rivals = 1 + 6 * (1 - lateness) * (1 - lateness);
    const int32_t place = (int32_t)(random_share(plan) * DEW_MIN(rivals, plan->lineage_count));
    const dew_lineage *const lineage = find_ranked(plan, place, 1 - lateness);
    const double least = DEW_MAX(0.35 * plan->start->cells, plan->cells_exhausted);
    const double cells = least + 0.55 * plan->start->cells * random_share(plan);
    dew_line *const opening = &job->task.opening;
    plan->kernel->start(plan->puzzle, plan->scratch);
    while (opening->length < lineage->line.length - 1 && plan->scratch->cells > cells) {
        const dew_move move = opening->moves[opening->length] =
            lineage->line.moves[opening->length];
        plan->kernel->play(plan->puzzle, plan->scratch, move, plan->scratch);
        opening->length++;
    }
    job->cells = plan->scratch->cells;
    job->lineage = lineage->name;
    job->task.saving = lineage->saving;
    job->task.score_to_beat = lineage->line.score;
    return (double)plan->scratch->cells / plan->start->cells;
}

/* Where clearing comes first, points hardly count until some game has cleared the board. */
static void weigh_aims(const dew_plan *plan, dew_beam_task *task) {
    const dew_puzzle *const puzzle = plan->puzzle;
    const bool is_seeking = puzzle->leftover_cost > 0 && plan->lineages[0].line.score < 0;
    task->points_weight = is_seeking ? SEEKING_POINTS_WEIGHT : 1;
    task->clearing_weight =
        puzzle->leftover_cost > 0 ? CLEARING_WEIGHT : (float)puzzle->rules->clear_bonus;
}

void dew_plan_job(dew_plan *plan, double budget, double done, dew_job *job) {
    *job = (dew_job){.lineage = ++plan->job_count};
    job->task.seed = dew_random_next(&plan->random);
    job->task.noise = NOISE;
    weigh_aims(plan, &job->task);
    double unit_cost = plan->unit_cost;
    /* A long search spends its time on further lineages as well as on wider beams. */
    double share = FRESH_BEAM / sqrt(sqrt(DEW_MAX(1, budget / SHORT_SEARCH)));
    if (done < FRESH_SHARE) {
        job->task.saving.colour = choose_saved_colour(plan);
        commit(plan, &job->task);
        const bool has_scouts = can_commit(plan) && budget >= LONG_SEARCH;
        if (has_scouts && done < SCOUTING_SHARE) share *= SCOUT_WIDTH;
        if (has_scouts && done >= SCOUTING_SHARE) repeat_good_choice(plan, &job->task);
        job->task.score_to_beat = DEW_NO_SCORE;
    } else {
        const double left = branch_off(plan, done, job);
        unit_cost *= left * left;
        if (job->task.opening.length > 0) share = LATER_BEAM * left;
    }
    /* Beams start narrow and grow, so that a search cut short has a good game, and an easy proof is
     * quick. */
    const double cost = DEW_MIN(budget * DEW_MIN(share, 1.01 - done), 3 * (double)plan->nodes);
    job->task.width = (int32_t)DEW_MIN(1 + cost / unit_cost, plan->most_width);
    job->cost = job->task.width * unit_cost;
}

void dew_plan_learn(dew_plan *plan, const dew_job *job) {
    const dew_line *const found = &job->result.best;
    plan->nodes += job->result.nodes;
    if (job->task.opening.length == 0) {
        plan->is_proved |= job->result.is_exhaustive;
        if (job->task.score_to_beat == DEW_NO_SCORE)
            plan->unit_cost = (double)(job->result.nodes + 1) / job->task.width;
    }
    if (job->result.is_exhaustive)
        plan->cells_exhausted = DEW_MAX(plan->cells_exhausted, job->cells);
    if (found->score == DEW_NO_SCORE) return;
    const int32_t colour = job->task.saving.colour;
    const int32_t merit = found->score + (int32_t)promise_of(plan, found);
    if (colour != DEW_NO_COLOUR)
        plan->best_saving[colour] = DEW_MAX(plan->best_saving[colour], merit);
    add_lineage(plan, &(dew_lineage){*found, job->task.saving, job->task.edge, job->lineage});
}
