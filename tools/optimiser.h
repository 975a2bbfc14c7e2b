/* Gradient descent for a dew_network: Adam, on whitened inputs. */
#ifndef OPTIMISER_H
#define OPTIMISER_H

#include "bubbles/solver/kernel.h"
#include <dewdrop/random.h>

enum { FEATURES = 2 * DEW_FEATURE_PAIRS, MOST_INPUTS = FEATURES + 1 };

/* A dew_network in full precision; also a gradient, and the optimiser's averages. */
typedef union {
    struct {
        float column[FEATURES + 1][DEW_COLUMN_UNITS];
        float board[DEW_BOARD_INPUTS + 1][DEW_BOARD_UNITS];
        float output[DEW_OUTPUTS][DEW_BOARD_UNITS + 1];
    };
    float all[(FEATURES + 1) * DEW_COLUMN_UNITS + (DEW_BOARD_INPUTS + 1) * DEW_BOARD_UNITS +
              DEW_OUTPUTS * (DEW_BOARD_UNITS + 1)];
} weights;

/* A layer's inputs are strongly correlated, which would make learning crawl. So the optimiser works
 * as if they were whitened, through the Cholesky factor of their covariance. The bias comes first.
 */
typedef struct {
    int32_t size;
    double covariance[MOST_INPUTS][MOST_INPUTS];
    float factor[MOST_INPUTS][MOST_INPUTS];
} whitener;

typedef struct {
    weights values, gradient, mean, square;
    whitener column, board, output;
    int32_t observations;
} optimiser;

void begin_optimiser(optimiser *o);
/* Shows it a typical position, for the whitening. */
void observe_position(optimiser *o, const dew_sight *sight, dew_random *random);
/* One step against o->gradient. */
void descend(optimiser *o, float rate);
void round_into(dew_network *network, weights *values);

/* Back-propagates the errors of one position's outputs. */
void add_gradient(const dew_network *network, const dew_sight *sight,
                  const float errors[DEW_OUTPUTS], weights *gradient);

#endif
