/* One beam search. Positions compete with those that have as many cells left, so the beam moves
 * through layers from the full board down. */
#ifndef DEW_BEAM_H
#define DEW_BEAM_H

#include "bubbles/solver/kernel.h"

enum { DEW_NO_SCORE = INT32_MIN };

typedef struct {
    int32_t score;
    int32_t left; /* bubbles, at its end */
    int32_t length;
    dew_move moves[DEW_MAX_MOVES];
} dew_line;

/* Left alone, a beam puts off a hard edge until the bubbles that could have opened it are gone. So
 * it may be held to the groups that touch the outer columns of one side, and be let out slowly. */
typedef struct {
    enum { DEW_NO_EDGE, DEW_LEFT_EDGE, DEW_RIGHT_EDGE } side;
    int32_t columns;          /* at first */
    int32_t bubbles_a_column; /* It gains one for each so many that it pops. */
} dew_edge;

typedef struct {
    dew_line opening; /* moves to play before the search */
    int32_t width;
    dew_saving saving; /* A kept colour is popped only in a group of most of it. */
    dew_edge edge;
    int32_t score_to_beat;                /* positions that cannot do so are dropped */
    float noise;                          /* the most points that luck adds to a value */
    float points_weight, clearing_weight; /* of the two parts of an evaluation */
    uint64_t seed;
    bool (*keep_going)(void *context, int32_t nodes); /* given those seen since the last call */
    /* NULL, or for the trainer: given each layer's positions, the best first. */
    void (*observe)(void *context, dew_position *positions, int32_t count);
    void *context;
} dew_beam_task;

typedef struct {
    dew_line best;      /* with the opening; its score may be DEW_NO_SCORE */
    bool is_exhaustive; /* nothing after the opening beats both `best` and the score to beat */
    int64_t nodes;
} dew_beam_result;

/* False without memory. */
bool dew_run_beam(const dew_kernel *kernel, const dew_puzzle *puzzle, const dew_beam_task *task,
                  dew_beam_result *result);

/* The widest that is certain to fit in that memory, and at least 1. */
int32_t dew_widest_beam(const dew_kernel *kernel, int32_t cells, int64_t bytes);

#endif
