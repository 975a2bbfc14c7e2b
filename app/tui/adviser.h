/* Answers a match's questions on a thread of its own, so that the screen stays alive. */
#ifndef ADVISER_H
#define ADVISER_H

#include "common/basics.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    bool is_busy;
    pthread_t thread;
    int32_t question_number;
    char *question, *answer;
    double start, seconds;
    atomic_bool is_cancelled, is_done;
} adviser;

/* Call it often. It takes up a new question, drops an old one, and hands in an answer. */
void advise(adviser *a, dew_match *match);
/* Before the match is freed. */
void dismiss_adviser(adviser *a);

#endif
