#include "tui/solver_thread.h"

#include "system/system.h"
#include "tui/screen.h"

#include <signal.h>
#include <string.h>

static double share_spent(void *context, int64_t best_score) {
    const solver_thread *const solver = context;
    (void)best_score;
    return solver->is_cancelled ? 1 : (seconds_now() - solver->start) / solver->seconds;
}

static void *think(void *context) {
    solver_thread *const solver = context;
    dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
    options.effort = 0;
    options.threads = MIN(core_count(), 4);
    options.megabytes = 256;
    options.timer = share_spent;
    options.context = solver;
    dew_think(solver->question, &options, &solver->answer, NULL);
    solver->is_done = true;
    return NULL;
}

static void start_thread(solver_thread *solver, const dew_match_view *state) {
    *solver = (solver_thread){.is_busy = true,
                              .question_number = state->question_number,
                              .question = need(strdup(state->question)),
                              .start = seconds_now(),
                              .seconds = state->seconds};
    /* Signals must wake the thread that waits for keys. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&solver->thread, NULL, think, solver) != 0)
        fail("dewdrop", "cannot start the solver's thread");
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void stop_solver_thread(solver_thread *solver) {
    if (!solver->is_busy) return;
    solver->is_cancelled = true;
    pthread_join(solver->thread, NULL);
    free(solver->question);
    dew_free(solver->answer);
    solver->is_busy = false;
}

void poll_solver_thread(solver_thread *solver, dew_match *match) {
    const dew_match_view *const state = dew_match_state(match);
    if (solver->is_busy && solver->is_done && solver->question_number == state->question_number) {
        if (!solver->answer) notify("The solver ran out of memory.");
        dew_match_answer(match, solver->answer, NULL);
    }
    if (solver->question_number != state->question_number) stop_solver_thread(solver);
    if (state->question && !solver->is_busy) start_thread(solver, state);
}
