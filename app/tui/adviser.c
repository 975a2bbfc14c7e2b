#include "tui/adviser.h"

#include "system/system.h"
#include "tui/screen.h"

#include <signal.h>
#include <string.h>

static double share_spent(void *context, int64_t best_score) {
    const adviser *const a = context;
    (void)best_score;
    return a->is_cancelled ? 1 : (seconds_now() - a->start) / a->seconds;
}

static void *think(void *context) {
    adviser *const a = context;
    dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
    options.effort = 0;
    options.threads = MIN(core_count(), 4);
    options.megabytes = 256;
    options.timer = share_spent;
    options.context = a;
    dew_think(a->question, &options, &a->answer, NULL);
    a->is_done = true;
    return NULL;
}

static void take_up(adviser *a, const dew_match_view *state) {
    *a = (adviser){.is_busy = true,
                   .question_number = state->question_number,
                   .question = need(strdup(state->question)),
                   .start = seconds_now(),
                   .seconds = state->seconds};
    /* Signals must wake the thread that waits for keys. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&a->thread, NULL, think, a) != 0)
        fail("dewdrop", "cannot start the solver's thread");
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void dismiss_adviser(adviser *a) {
    if (!a->is_busy) return;
    a->is_cancelled = true;
    pthread_join(a->thread, NULL);
    free(a->question);
    dew_free(a->answer);
    a->is_busy = false;
}

void advise(adviser *a, dew_match *match) {
    const dew_match_view *const state = dew_match_state(match);
    if (a->is_busy && a->is_done && a->question_number == state->question_number) {
        if (!a->answer) notify("The solver ran out of memory.");
        dew_match_answer(match, a->answer, NULL);
    }
    if (a->question_number != state->question_number) dismiss_adviser(a);
    if (state->question && !a->is_busy) take_up(a, state);
}
