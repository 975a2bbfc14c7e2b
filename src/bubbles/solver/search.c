/* Runs the plan's beams on several threads, within the effort, time and memory. */
#include "bubbles/solver/search.h"

#include "base/parallel.h"
#include "bubbles/solver/plan.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Under a fixed effort, each job is planned from the results of exactly those that are this many
 * jobs older or more, so that neither the number of threads nor their timing matters. */
enum { LAG = 4 };

typedef struct {
    dew_job job;
    enum { IDLE, RUNNING, FINISHED } state;
} slot;

typedef struct {
    dew_puzzle puzzle;
    dew_solve_options options;
    int64_t earlier_score;
    _Atomic double time_spent; /* as a share */
    atomic_int_least64_t nodes;
    atomic_int_least32_t best_score;
    atomic_bool is_stopped, is_out_of_memory;
    atomic_flag lock; /* over the rest */
    dew_plan plan;
    double effort_planned; /* in nodes */
    int64_t turn;
    slot slots[];
} search;

typedef struct {
    search *search;
    int32_t thread;
} worker;

static bool keep_going(void *context, int32_t nodes) {
    const worker *const w = context;
    search *const s = w->search;
    s->nodes += nodes;
    if (w->thread == 0 && s->options.timer) {
        s->time_spent = s->options.timer(s->options.context, s->earlier_score + s->best_score);
        if (!(s->time_spent < 1)) s->is_stopped = true;
    }
    return !s->is_stopped;
}

static void lock(search *s) {
    while (atomic_flag_test_and_set(&s->lock)) dew_pause();
}

static int32_t points_of_best(const search *s) {
    const int32_t cost = s->puzzle.leftover_cost;
    const int32_t score = s->plan.lineages[0].line.score;
    return cost > 0 ? (score % cost + cost + cost / 2) % cost - cost / 2 : score;
}

static void learn(search *s, slot *from) {
    if (from->state != FINISHED) return;
    from->state = IDLE;
    if (s->plan.is_proved) return;
    dew_plan_learn(&s->plan, &from->job);
    /* A wide beam takes time to set up, however little it finds to do. */
    s->effort_planned +=
        (double)DEW_MAX(from->job.result.nodes, from->job.task.width) - from->job.cost;
    s->best_score = points_of_best(s);
    if (s->plan.is_proved) s->is_stopped = true;
}

/* NULL if there is nothing to do just now. */
static slot *take_job_by_effort(search *s) {
    slot *const next = &s->slots[s->turn % LAG];
    if (next->state == RUNNING) return NULL;
    learn(s, next);
    s->turn++;
    const double budget = 1000 * (double)s->options.effort;
    if (s->effort_planned >= budget) {
        bool is_idle = true;
        for (int32_t i = 0; i < LAG; i++) is_idle &= s->slots[i].state == IDLE;
        if (is_idle) s->is_stopped = true;
        return s->is_stopped || s->slots[s->turn % LAG].state == RUNNING ? NULL
                                                                         : take_job_by_effort(s);
    }
    if (s->is_stopped) return NULL;
    dew_plan_job(&s->plan, budget, s->effort_planned / budget, &next->job);
    s->effort_planned += next->job.cost;
    return next;
}

static slot *take_job_by_time(search *s, slot *own) {
    const double spent = DEW_MIN(DEW_MAX(s->time_spent, 1e-9), 1);
    learn(s, own);
    if (s->is_stopped) return NULL;
    dew_plan_job(&s->plan, (double)s->nodes / spent / s->options.threads, spent, &own->job);
    return own;
}

static void work(void *context, int32_t thread) {
    search *const s = context;
    worker self = {s, thread};
    while (keep_going(&self, 0)) {
        lock(s);
        slot *const taken =
            s->options.effort > 0 ? take_job_by_effort(s) : take_job_by_time(s, &s->slots[thread]);
        if (taken) taken->state = RUNNING;
        atomic_flag_clear(&s->lock);
        if (!taken) {
            if (!s->is_stopped) dew_pause();
            continue;
        }
        taken->job.task.keep_going = keep_going;
        taken->job.task.context = &self;
        if (!dew_run_beam(s->plan.kernel, &s->puzzle, &taken->job.task, &taken->job.result)) {
            s->is_out_of_memory = s->is_stopped = true;
        }
        lock(s);
        taken->state = FINISHED;
        atomic_flag_clear(&s->lock);
    }
}

/* The plain engine has the last word. */
static dew_status replay(const search *s, dew_game *game, dew_error *error) {
    const dew_line *const best = &s->plan.lineages[0].line;
    for (int32_t i = 0; i < best->length; i++) {
        const dew_status status =
            dew_game_play(game, dew_move_cell(game, best->moves[i]), NULL, error);
        if (status != DEW_OK) return status == DEW_ILLEGAL_MOVE ? DEW_INTERNAL : status;
    }
    const int64_t gain =
        best->length > 0
            ? best->score + dew_cost_of_leftovers(&s->puzzle, dew_game_bubbles_left(game))
            : 0;
    if (dew_game_is_over(game) && dew_game_score(game) == s->earlier_score + gain) return DEW_OK;
    return DEW_FAIL(error, DEW_INTERNAL, "the solver's game does not replay to its score");
}

static dew_status run(search *s, const dew_kernel *kernel, int32_t from, int32_t slot_count,
                      dew_solution *solution, dew_error *error) {
    dew_line to_beat = {0};
    const int32_t later_moves = DEW_MIN(dew_game_move_count(solution->game) - from, DEW_MAX_MOVES);
    for (; to_beat.length < later_moves; to_beat.length++)
        to_beat.moves[to_beat.length] =
            dew_cell_move(solution->game, dew_game_moves(solution->game)[from + to_beat.length]);
    dew_game_go_back(solution->game, from);
    s->earlier_score = dew_game_score(solution->game);
    DEW_TRY(dew_puzzle_set(&s->puzzle, solution->game, s->options.clears, error));
    const int64_t bytes = ((int64_t)s->options.megabytes << 20) / slot_count;
    const int32_t most_width =
        dew_widest_beam(kernel, dew_game_bubbles_left(solution->game), bytes);
    if (!dew_plan_begin(&s->plan, kernel, &s->puzzle, s->options.seed, most_width, &to_beat)) {
        dew_plan_end(&s->plan);
        return DEW_OUT_OF_MEMORY(error);
    }
    s->nodes = s->plan.nodes;
    s->best_score = points_of_best(s);
    if (!s->plan.is_proved) dew_run_in_parallel(s->options.threads, work, s);
    for (int32_t i = 0; i < slot_count; i++) learn(s, &s->slots[i]);
    dew_plan_end(&s->plan);
    if (s->is_out_of_memory) return DEW_OUT_OF_MEMORY(error);
    solution->is_optimal = s->plan.is_proved;
    solution->nodes = s->plan.nodes;
    return replay(s, solution->game, error);
}

dew_status dew_search(const dew_kernel *kernel, const dew_game *game, int32_t from,
                      const dew_solve_options *options, dew_solution **solution, dew_error *error) {
    enum { MEGABYTES_A_THREAD = DEW_LEAST_MEGABYTES / LAG };
    dew_solve_options taken = *options;
    *solution = NULL;
    const int32_t most_threads =
        taken.effort > 0 ? LAG : DEW_MIN(DEW_MAX_THREADS, taken.megabytes / MEGABYTES_A_THREAD);
    taken.threads = DEW_MIN(taken.threads, most_threads);
    const int32_t slot_count = taken.effort > 0 ? LAG : taken.threads;

    search *const s = malloc(sizeof *s + (size_t)slot_count * sizeof(slot));
    dew_solution *const found = calloc(1, sizeof *found);
    dew_status status =
        s && found ? dew_game_copy(game, &found->game, error) : DEW_OUT_OF_MEMORY(error);
    if (status == DEW_OK) {
        *s = (search){.options = taken, .lock = ATOMIC_FLAG_INIT};
        for (int32_t i = 0; i < slot_count; i++) s->slots[i].state = IDLE;
        status = run(s, kernel, from, slot_count, found, error);
    }
    free(s);
    if (status == DEW_OK) {
        *solution = found;
    } else {
        dew_solution_free(found);
    }
    return status;
}

void dew_solution_free(dew_solution *solution) {
    if (solution) dew_game_free(solution->game);
    free(solution);
}

const dew_game *dew_solution_game(const dew_solution *solution) {
    return solution->game;
}

bool dew_solution_is_optimal(const dew_solution *solution) {
    return solution->is_optimal;
}

int64_t dew_solution_nodes(const dew_solution *solution) {
    return solution->nodes;
}
