#include "optimiser.h"

#include <math.h>
#include <string.h>

enum { WEIGHT_SCALE = 64 };

static int32_t feature(const dew_sight *sight, int32_t index, int32_t col) {
    return sight->pairs[index / 2][col] >> 8 * (index % 2) & 0xFF;
}

static void add_column_gradient(const dew_network *network, const dew_sight *sight,
                                const float errors[], weights *gradient) {
    int16_t features[FEATURES + 1][DEW_LANES];
    for (int32_t f = 0; f <= FEATURES; f++) {
        for (int32_t col = 0; col < DEW_LANES; col++) {
            features[f][col] = (int16_t)(f == FEATURES ? 1 : feature(sight, f, col));
        }
    }
    typedef int16_t row
        __attribute__((vector_size(DEW_COLUMN_UNITS * sizeof(int16_t)), aligned(2), may_alias));
    row totals[FEATURES + 1] = {{0}};
    for (int32_t col = 0; col < DEW_LANES && sight->pairs[0][col] != 0; col++) {
        row sums = {0};
        for (int32_t f = 0; f <= FEATURES; f++)
            sums += *(const row *)network->column[f] * features[f][col];
        const row is_live = (sums > 0) & (sums < DEW_UNIT_CEILING);
        for (int32_t f = 0; f <= FEATURES; f++) totals[f] += is_live & features[f][col];
    }
    for (int32_t f = 0; f <= FEATURES; f++) {
        for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++)
            gradient->column[f][u] += errors[u] * (float)totals[f][u];
    }
}

void add_gradient(const dew_network *network, const dew_sight *sight,
                  const float errors[DEW_OUTPUTS], weights *gradient) {
    float unit_errors[DEW_BOARD_UNITS] = {0};
    for (int32_t o = 0; o < DEW_OUTPUTS; o++) {
        for (int32_t u = 0; u < DEW_BOARD_UNITS; u++) {
            gradient->output[o][u] += errors[o] * sight->units[u];
            unit_errors[u] += sight->units[u] > 0 ? errors[o] * network->output[o][u] : 0;
        }
        gradient->output[o][DEW_BOARD_UNITS] += errors[o];
    }
    float pool_errors[DEW_COLUMN_UNITS] = {0};
    for (int32_t i = 0; i <= DEW_BOARD_INPUTS; i++) {
        const float input = i < DEW_BOARD_INPUTS ? sight->inputs[i] : 1;
        for (int32_t u = 0; u < DEW_BOARD_UNITS; u++)
            gradient->board[i][u] += unit_errors[u] * input;
    }
    for (int32_t u = 0; u < DEW_BOARD_UNITS; u++) {
        for (int32_t i = 0; i < DEW_COLUMN_UNITS; i++)
            pool_errors[i] += unit_errors[u] * network->board[i][u];
    }
    add_column_gradient(network, sight, pool_errors, gradient);
}

void begin_optimiser(optimiser *o) {
    *o = (optimiser){.column = {.size = FEATURES + 1},
                     .board = {.size = DEW_BOARD_INPUTS + 1},
                     .output = {.size = DEW_BOARD_UNITS + 1}};
    dew_random random = {1};
    for (int32_t i = 0; i < DEW_COUNT(o->values.all); i++)
        o->values.all[i] = (float)(dew_random_below(&random, 2001) - 1000) / 4000;
    memset(o->values.output, 0, sizeof o->values.output);
    o->values.output[DEW_FIRST_COLOUR][DEW_BOARD_UNITS] = 0.5F;
}

void round_into(dew_network *network, weights *values) {
    for (int32_t f = 0; f <= FEATURES; f++) {
        const float most =
            (f < FEATURES ? (float)INT8_MAX : (float)DEW_UNIT_CEILING) / WEIGHT_SCALE;
        for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++) {
            values->column[f][u] = fminf(fmaxf(values->column[f][u], -most), most);
            network->column[f][u] = (int16_t)rintf(values->column[f][u] * WEIGHT_SCALE);
        }
    }
    memcpy(network->board, values->board, sizeof values->board);
    memcpy(network->output, values->output, sizeof values->output);
}

static void observe(whitener *w, const float inputs[], double share) {
    for (int32_t i = 0; i < w->size; i++) {
        for (int32_t j = 0; j <= i; j++) {
            const double product = (i == 0 ? 1 : inputs[i - 1]) * (j == 0 ? 1 : inputs[j - 1]);
            w->covariance[i][j] += share * (product + 1e-30 - w->covariance[i][j]);
        }
    }
}

void observe_position(optimiser *o, const dew_sight *sight, dew_random *random) {
    enum { MEMORY = 2000 };
    o->observations = DEW_MIN(o->observations + 1, MEMORY);
    int32_t cols = 0;
    while (cols < DEW_LANES && sight->pairs[0][cols] != 0) cols++;
    const int32_t col = dew_random_below(random, cols);
    float features[FEATURES];
    for (int32_t f = 0; f < FEATURES; f++) features[f] = (float)feature(sight, f, col);
    observe(&o->column, features, 1.0 / o->observations);
    observe(&o->board, sight->inputs, 1.0 / o->observations);
    observe(&o->output, sight->units, 1.0 / o->observations);
}

static void factorise(whitener *w) {
    const double ridge = 0.05;
    for (int32_t i = 0; i < w->size; i++) {
        for (int32_t j = 0; j <= i; j++) {
            double rest =
                w->covariance[i][j] + (i == j ? ridge * (0.1 * w->covariance[i][i] + 1) : 0);
            for (int32_t k = 0; k < j; k++) rest -= (double)w->factor[i][k] * w->factor[j][k];
            w->factor[i][j] = (float)(i == j ? sqrt(rest) : rest / w->factor[j][j]);
        }
    }
}

/* Moves one unit's weights, which start at `first` and lie `gap` apart, with the bias last. */
static void step_unit(optimiser *o, const whitener *w, const float *first, int32_t gap,
                      float rate) {
    float steps[MOST_INPUTS] = {0};
    int32_t places[MOST_INPUTS] = {0};
    for (int32_t i = 0; i < w->size; i++) {
        places[i] = (int32_t)(first - o->values.all) + gap * (i == 0 ? w->size - 1 : i - 1);
        float rest = o->gradient.all[places[i]];
        for (int32_t k = 0; k < i; k++) rest -= w->factor[i][k] * steps[k];
        steps[i] = rest / w->factor[i][i];
    }
    for (int32_t i = w->size - 1; i >= 0; i--) {
        float *const mean = &o->mean.all[places[i]];
        float *const square = &o->square.all[places[i]];
        /* The tiny terms keep the averages of idle weights clear of slow denormal numbers. */
        *mean += 0.2F * (steps[i] + 1e-20F - *mean);
        *square += 0.01F * (steps[i] * steps[i] + 1e-8F - *square);
        float rest = *mean / sqrtf(*square);
        for (int32_t k = i + 1; k < w->size; k++) rest -= w->factor[k][i] * steps[k];
        steps[i] = rest / w->factor[i][i];
        o->values.all[places[i]] -= rate * steps[i];
    }
}

void descend(optimiser *o, float rate) {
    factorise(&o->column);
    factorise(&o->board);
    factorise(&o->output);
    for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++)
        step_unit(o, &o->column, &o->values.column[0][u], DEW_COLUMN_UNITS, rate);
    for (int32_t u = 0; u < DEW_BOARD_UNITS; u++)
        step_unit(o, &o->board, &o->values.board[0][u], DEW_BOARD_UNITS, rate);
    for (int32_t u = 0; u < DEW_OUTPUTS; u++)
        step_unit(o, &o->output, o->values.output[u], 1, u == DEW_CLEARING ? rate : rate / 5);
}
