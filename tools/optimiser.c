#include "optimiser.h"

#include <math.h>
#include <string.h>

enum { WEIGHT_SCALE = 64 };

static int32_t feature(const dew_activations *a, int32_t index, int32_t col) {
    return a->features[index / 2][col] >> 8 * (index % 2) & 0xFF;
}

static int32_t count_columns(const dew_activations *a) {
    int32_t cols = 0;
    while (cols < DEW_LANES && a->features[DEW_HEIGHT_AND_SAVED][cols] != 0) cols++;
    return cols;
}

static void add_column_gradient(const dew_network *network, const dew_activations *a,
                                const float errors[], gradient *g) {
    typedef int16_t row
        __attribute__((vector_size(DEW_COLUMN_UNITS * sizeof(int16_t)), aligned(2), may_alias));
    const unit_row error = *(const unit_row *)errors;
    row totals[FEATURES + 1] = {{0}};
    for (int32_t col = count_columns(a) - 1; col >= 0; col--) {
        const row units = *(const row *)a->columns[col];
        const row is_live = (units > 0) & (units < DEW_UNIT_CEILING);
        for (int32_t f = 0; f <= FEATURES; f++)
            totals[f] += is_live & (int16_t)(f == FEATURES ? 1 : feature(a, f, col));
        const unit_row live_error = error * __builtin_convertvector(-is_live, unit_row);
        for (int32_t level = 0; network->patterns && level < feature(a, 0, col); level++) {
            g->patterns[a->patterns[level][col]] += live_error;
            g->is_touched[a->patterns[level][col]] = true;
        }
    }
    for (int32_t f = 0; f <= FEATURES; f++)
        *(unit_row *)g->layers.column[f] += error * __builtin_convertvector(totals[f], unit_row);
}

void add_gradient(const dew_network *network, const dew_activations *a,
                  const float errors[DEW_OUTPUTS], gradient *g) {
    float unit_errors[DEW_BOARD_UNITS] = {0};
    for (int32_t o = 0; o < DEW_OUTPUTS; o++) {
        for (int32_t u = 0; u < DEW_BOARD_UNITS; u++) {
            g->layers.output[o][u] += errors[o] * a->units[u];
            unit_errors[u] += a->units[u] > 0 ? errors[o] * network->output[o][u] : 0;
        }
        g->layers.output[o][DEW_BOARD_UNITS] += errors[o];
    }
    float pool_errors[DEW_COLUMN_UNITS] = {0};
    for (int32_t i = 0; i <= DEW_BOARD_INPUTS; i++) {
        const float input = i < DEW_BOARD_INPUTS ? a->inputs[i] : 1;
        for (int32_t u = 0; u < DEW_BOARD_UNITS; u++)
            g->layers.board[i][u] += unit_errors[u] * input;
    }
    for (int32_t u = 0; u < DEW_BOARD_UNITS; u++) {
        for (int32_t i = 0; i < DEW_COLUMN_UNITS; i++)
            pool_errors[i] += unit_errors[u] * network->board[i][u];
    }
    add_column_gradient(network, a, pool_errors, g);
}

void move_gradient(gradient *from, gradient *to) {
    for (int32_t i = 0; i < DEW_COUNT(to->layers.all); i++)
        to->layers.all[i] += from->layers.all[i];
    from->layers = (weights){0};
    for (int32_t row = 0; row < DEW_PATTERNS; row++) {
        if (!from->is_touched[row]) continue;
        to->patterns[row] += from->patterns[row];
        to->is_touched[row] = true;
        from->patterns[row] = (unit_row){0};
        from->is_touched[row] = false;
    }
}

void begin_optimiser(optimiser *o, const dew_network *start, bool has_patterns) {
    o->column.size = FEATURES + 1;
    o->board.size = DEW_BOARD_INPUTS + 1;
    o->output.size = DEW_BOARD_UNITS + 1;
    o->network = *start;
    o->network.patterns = has_patterns ? (const dew_pattern_row *)o->table : NULL;
    if (start->patterns) memcpy(o->table, start->patterns, sizeof o->table);
    for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++) {
        for (int32_t f = 0; f <= FEATURES; f++)
            o->values.column[f][u] = (float)start->column[f][u] / WEIGHT_SCALE;
        for (int32_t row = 0; row < DEW_PATTERNS; row++)
            o->pattern_values[row][u] = (float)o->table[row][u] / WEIGHT_SCALE;
    }
    memcpy(o->values.board, start->board, sizeof start->board);
    memcpy(o->values.output, start->output, sizeof start->output);
}

void reset_averages(optimiser *o) {
    o->mean = o->square = (weights){0};
    o->typical_square = 0;
    memset(o->pattern_squares, 0, sizeof o->pattern_squares);
}

/* Also keeps the value within what can be stored. */
static int16_t round_weight(float *value, int32_t most) {
    const float limit = (float)most / WEIGHT_SCALE;
    *value = DEW_MIN(DEW_MAX(*value, -limit), limit);
    return (int16_t)rintf(*value * WEIGHT_SCALE);
}

static void observe(whitener *w, const float inputs[], double share) {
    for (int32_t i = 0; i < w->size; i++) {
        for (int32_t j = 0; j <= i; j++) {
            const double product = (i == 0 ? 1 : inputs[i - 1]) * (j == 0 ? 1 : inputs[j - 1]);
            w->covariance[i][j] += share * (product + 1e-30 - w->covariance[i][j]);
        }
    }
}

void observe_position(optimiser *o, const dew_activations *a, dew_random *random) {
    enum { MEMORY = 2000 };
    const int32_t cols = count_columns(a);
    if (cols == 0) return;
    o->observations = DEW_MIN(o->observations + 1, MEMORY);
    const int32_t col = dew_random_below(random, cols);
    float features[FEATURES];
    for (int32_t f = 0; f < FEATURES; f++) features[f] = (float)feature(a, f, col);
    observe(&o->column, features, 1.0 / o->observations);
    observe(&o->board, a->inputs, 1.0 / o->observations);
    observe(&o->output, a->units, 1.0 / o->observations);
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
static void step_unit(optimiser *o, const weights *slope, const whitener *w, const float *first,
                      int32_t gap, float rate) {
    float steps[MOST_INPUTS] = {0};
    int32_t places[MOST_INPUTS] = {0};
    for (int32_t i = 0; i < w->size; i++) {
        places[i] = (int32_t)(first - o->values.all) + gap * (i == 0 ? w->size - 1 : i - 1);
        float rest = slope->all[places[i]];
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

/* A row that is seldom seen starts as if it had been seen this often, so that it learns little
 * noise. */
static void step_patterns(optimiser *o, gradient *g, float rate) {
    enum { PRIOR_STEPS = 20 };
    float total = 0;
    int32_t count = 0;
    for (int32_t row = 0; row < DEW_PATTERNS; row++) {
        if (!g->is_touched[row]) continue;
        float square = 1e-20F;
        for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++)
            square += g->patterns[row][u] * g->patterns[row][u] / DEW_COLUMN_UNITS;
        o->pattern_squares[row] += square;
        total += logf(square);
        count++;
        float *const values = (float *)&o->pattern_values[row];
        o->pattern_values[row] -=
            g->patterns[row] *
            (rate / sqrtf(o->pattern_squares[row] + PRIOR_STEPS * o->typical_square));
        for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++)
            o->table[row][u] = (int8_t)round_weight(&values[u], INT8_MAX);
        g->patterns[row] = (unit_row){0};
        g->is_touched[row] = false;
    }
    if (count > 0)
        o->typical_square += 0.1F * (10 * expf(total / (float)count) - o->typical_square);
}

void descend(optimiser *o, gradient *g, float rate, float pattern_rate) {
    step_patterns(o, g, pattern_rate);
    factorise(&o->column);
    factorise(&o->board);
    factorise(&o->output);
    for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++)
        step_unit(o, &g->layers, &o->column, &o->values.column[0][u], DEW_COLUMN_UNITS, rate);
    for (int32_t u = 0; u < DEW_BOARD_UNITS; u++)
        step_unit(o, &g->layers, &o->board, &o->values.board[0][u], DEW_BOARD_UNITS, rate);
    for (int32_t u = 0; u < DEW_OUTPUTS; u++)
        step_unit(o, &g->layers, &o->output, o->values.output[u], 1,
                  u == DEW_CLEARING ? rate : rate / 5);
    g->layers = (weights){0};
    for (int32_t f = 0; f <= FEATURES; f++) {
        for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++)
            o->network.column[f][u] =
                round_weight(&o->values.column[f][u], f < FEATURES ? INT8_MAX : DEW_UNIT_CEILING);
    }
    memcpy(o->network.board, o->values.board, sizeof o->values.board);
    memcpy(o->network.output, o->values.output, sizeof o->values.output);
}
