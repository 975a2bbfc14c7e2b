/* Answers a match's questions on a thread of its own, so that the screen stays alive. */
#ifndef SOLVER_THREAD_H
#define SOLVER_THREAD_H

#include "common/buffer.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    bool is_busy;
    pthread_t thread;
    int32_t question_number;
    char *question, *answer;
    double start, seconds;
    atomic_bool is_cancelled, is_done;
} solver_thread;

/* Call it often. It takes up a new question, drops an old one, and hands in an answer. */
void poll_solver_thread(solver_thread *solver, dew_match *match);
/* Before the match is freed. */
void stop_solver_thread(solver_thread *solver);

#endif
