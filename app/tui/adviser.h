/* The solver, on a thread of its own so that the screen stays alive. */
#ifndef ADVISER_H
#define ADVISER_H

#include <dewdrop/dewdrop.h>

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    bool is_busy;
    pthread_t thread;
    dew_game *question;
    dew_solution *answer;
    double start, seconds;
    atomic_bool is_cancelled, is_done;
} adviser;

/* Takes over the game, and drops any earlier question. */
void ask_adviser(adviser *a, dew_game *question, double seconds);
/* True once for each question. The answer is the caller's, and is NULL if the solver failed. */
bool take_answer(adviser *a, dew_solution **answer);
void cancel_adviser(adviser *a);

#endif
