/* Gradient descent for a dew_network: Adam on whitened inputs for its layers, and Adagrad for its
 * pattern table. */
#ifndef OPTIMISER_H
#define OPTIMISER_H

#include "bubbles/solver/kernel.h"

#include <dewdrop/random.h>

enum { FEATURES = 2 * DEW_FEATURE_PAIRS, MOST_INPUTS = FEATURES + 1 };

/* A network's layers in full precision; also their gradient, and the optimiser's averages. */
typedef union {
    struct {
        float column[FEATURES + 1][DEW_COLUMN_UNITS];
        float board[DEW_BOARD_INPUTS + 1][DEW_BOARD_UNITS];
        float output[DEW_OUTPUTS][DEW_BOARD_UNITS + 1];
    };
    float all[(FEATURES + 1) * DEW_COLUMN_UNITS + (DEW_BOARD_INPUTS + 1) * DEW_BOARD_UNITS +
              DEW_OUTPUTS * (DEW_BOARD_UNITS + 1)];
} weights;

typedef float unit_row
    __attribute__((vector_size(DEW_COLUMN_UNITS * sizeof(float)), aligned(4), may_alias));

typedef struct {
    weights layers;
    unit_row patterns[DEW_PATTERNS];
    bool is_touched[DEW_PATTERNS];
} gradient;

/* A layer's inputs are strongly correlated, which would make learning crawl. So they are whitened,
 * through the Cholesky factor of their covariance. The bias comes first. */
typedef struct {
    int32_t size;
    double covariance[MOST_INPUTS][MOST_INPUTS];
    float factor[MOST_INPUTS][MOST_INPUTS];
} whitener;

typedef struct {
    dew_network network; /* the values, rounded */
    dew_pattern_row table[DEW_PATTERNS];
    weights values, mean, square;
    whitener column, board, output;
    int32_t observations;
    unit_row pattern_values[DEW_PATTERNS];
    float pattern_squares[DEW_PATTERNS];
    float typical_square; /* of one row's gradient in one step */
} optimiser;

/* `o` starts as zeros. */
void begin_optimiser(optimiser *o, const dew_network *start, bool has_patterns);
/* Forgets the sizes of earlier gradients, for a new kind of lesson. */
void reset_averages(optimiser *o);
/* Shows it a typical position, for the whitening. */
void observe_position(optimiser *o, const dew_activations *a, dew_random *random);

/* Back-propagates the errors of one position's outputs. */
void add_gradient(const dew_network *network, const dew_activations *a,
                  const float errors[DEW_OUTPUTS], gradient *g);
/* Leaves `from` as zeros. */
void move_gradient(gradient *from, gradient *to);
/* One step against the gradient, which it leaves as zeros. */
void descend(optimiser *o, gradient *g, float rate, float pattern_rate);

#endif
