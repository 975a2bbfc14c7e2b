#include "tui/adviser.h"

#include "system/system.h"

#include <signal.h>

static double share_spent(void *context, int64_t best_score) {
    const adviser *const a = context;
    (void)best_score;
    return a->is_cancelled ? 1 : (seconds_now() - a->start) / a->seconds;
}

static void *think(void *context) {
    adviser *const a = context;
    dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
    options.effort = 0;
    options.threads = DEW_MIN(core_count(), 4);
    options.megabytes = 256;
    options.timer = share_spent;
    options.context = a;
    dew_solve(a->question, &options, &a->answer, NULL);
    a->is_done = true;
    return NULL;
}

void ask_adviser(adviser *a, dew_game *question, double seconds) {
    cancel_adviser(a);
    *a = (adviser){
        .is_busy = true, .question = question, .start = seconds_now(), .seconds = seconds};
    /* Signals must wake the thread that waits for keys. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&a->thread, NULL, think, a) != 0)
        fail("dewdrop", "cannot start the solver's thread");
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static dew_solution *finish(adviser *a) {
    pthread_join(a->thread, NULL);
    dew_game_free(a->question);
    a->is_busy = false;
    return a->answer;
}

bool take_answer(adviser *a, dew_solution **answer) {
    if (!a->is_busy || !a->is_done) return false;
    *answer = finish(a);
    return true;
}

void cancel_adviser(adviser *a) {
    a->is_cancelled = true;
    if (a->is_busy) dew_solution_free(finish(a));
}
