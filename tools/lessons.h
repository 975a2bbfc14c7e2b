/* The two ways in which a network learns from a random board. */
#ifndef LESSONS_H
#define LESSONS_H

#include "optimiser.h"

typedef struct {
    dew_puzzle puzzle;
    const dew_kernel *kernel;
    dew_random random;
    int32_t width;          /* of the teaching beam */
    gradient *gradient;     /* to add to */
    dew_activations sample; /* of some position, for the whitening; zeros if there is none */
    int32_t score;
} lesson;

/* Plays the move that looks best until the end, and learns to predict how the game goes:
 * TD(lambda). */
void learn_from_self_play(lesson *l);
/* Runs a beam, and learns to rank the winning game's position above its rivals in each layer. */
void learn_from_beam(lesson *l);

#endif
