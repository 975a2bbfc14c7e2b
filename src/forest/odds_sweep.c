#include "forest/odds_sweep.h"

#include "base/processor.h"

#include <stdlib.h>

enum { WIDEST_GAP = 16 };

/* A stretch of one colour in one row. */
typedef struct {
    int32_t begin, end;
    int32_t distance; /* until that step it is all zeros */
    bool is_by_flower;
} span;

/* The arrays hold lines: for each row, one of either colour. Colour 0 is the start's. */
struct dew_terrain {
    int32_t rows, width; /* with the border; the width is that of a line */
    int32_t parity;      /* of the start's row plus column */
    int32_t start;
    double *weights; /* 1 / exits; 0 where he cannot stand */
    uint8_t *flower_exits;
    span *spans;
    int32_t span_count, span_capacity;
    int32_t *first_span; /* by line */
};

static bool add_to_span(dew_terrain *terrain, int32_t line, int32_t index, int32_t distance) {
    if (terrain->span_count == terrain->first_span[line] ||
        index - terrain->spans[terrain->span_count - 1].end > WIDEST_GAP) {
        span *const spans = dew_grow(terrain->spans, &terrain->span_capacity,
                                     terrain->span_count + 1, sizeof *spans);
        if (!spans) return false;
        terrain->spans = spans;
        spans[terrain->span_count++] = (span){index, index, distance, false};
    }
    span *const last = &terrain->spans[terrain->span_count - 1];
    last->end = index + 1;
    last->distance = DEW_MIN(last->distance, distance);
    last->is_by_flower |= terrain->flower_exits[index] > 0;
    return true;
}

static bool lay_line(dew_terrain *terrain, int32_t line, const dew_forest *forest,
                     const dew_flood *flood) {
    const int32_t stride = dew_stride(forest);
    const int32_t row = line / 2;
    for (int32_t col = (line + row + terrain->parity) % 2; col < stride; col += 2) {
        const int32_t spot = row * stride + col;
        const int32_t index = line * terrain->width + col / 2;
        if (flood->distances[spot] == DEW_UNREACHED || forest->ground[spot] != DEW_OPEN) continue;
        int32_t exits = 0;
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
            const char ground = forest->ground[spot + dew_spot_step(stride, way)];
            exits += ground != DEW_TREE;
            terrain->flower_exits[index] += ground == DEW_FLOWER;
        }
        terrain->weights[index] = 1.0 / exits;
        if (flood->distances[spot] == 0) terrain->start = index;
        if (!add_to_span(terrain, line, index, flood->distances[spot])) return false;
    }
    terrain->first_span[line + 1] = terrain->span_count;
    return true;
}

static size_t cell_count(const dew_terrain *terrain) {
    return 2 * (size_t)terrain->rows * (size_t)terrain->width;
}

dew_status dew_terrain_create(const dew_forest *forest, const dew_flood *flood,
                              dew_terrain **terrain, dew_error *error) {
    dew_terrain *const made = calloc(1, sizeof *made);
    *terrain = NULL;
    if (!made) return DEW_OUT_OF_MEMORY(error);
    made->rows = forest->rows + 2;
    made->width = (dew_stride(forest) + 1) / 2;
    made->parity = (forest->botanist.row + forest->botanist.col) % 2;
    made->weights = calloc(cell_count(made), sizeof *made->weights);
    made->flower_exits = calloc(cell_count(made), 1);
    made->first_span = calloc(2 * (size_t)made->rows + 1, sizeof *made->first_span);
    bool has_memory = made->weights && made->flower_exits && made->first_span;
    for (int32_t line = 0; has_memory && line < 2 * made->rows; line++) {
        has_memory = lay_line(made, line, forest, flood);
    }
    if (!has_memory) {
        dew_terrain_free(made);
        return DEW_OUT_OF_MEMORY(error);
    }
    *terrain = made;
    return DEW_OK;
}

void dew_terrain_free(dew_terrain *terrain) {
    if (!terrain) return;
    free(terrain->weights);
    free(terrain->flower_exits);
    free(terrain->spans);
    free(terrain->first_span);
    free(terrain);
}

/* `across` is the other colour's cell in the same place, and `beside` the one next to that. */
static DEW_INLINE void spread(double *restrict to, const double *across, const double *beside,
                              const double *weights, int32_t pitch, int32_t count,
                              bool is_chebyshev) {
    /* Adding this and taking it off again drops shares so small that they slow the processor. */
    const double dust = 1e-200;
    for (int32_t i = 0; i < count; i++) {
        const double share =
            weights[i] * ((across[i - pitch] + across[i + pitch]) + (across[i] + beside[i]));
        to[i] = (is_chebyshev ? 2 * share - to[i] : share) + dust - dust;
    }
}

/* Returns how much will step from this line onto flowers. */
static DEW_INLINE double step_line(const dew_terrain *terrain, dew_sweep *sweep, int32_t row,
                                   int32_t step) {
    const int32_t line = 2 * row + step % 2;
    const int32_t to_other = step % 2 == 0 ? terrain->width : -terrain->width;
    const int32_t to_side = (step + row + terrain->parity) % 2 == 0 ? -1 : 1;
    double inflow = 0;
    for (int32_t s = terrain->first_span[line]; s < terrain->first_span[line + 1]; s++) {
        const span *const at = &terrain->spans[s];
        if (at->distance > step) continue;
        double *const to = sweep->shares + at->begin;
        const double *const weights = terrain->weights + at->begin;
        const int32_t count = at->end - at->begin;
        if (sweep->is_chebyshev && step > 1) {
            spread(to, to + to_other, to + to_other + to_side, weights, 2 * terrain->width, count,
                   true);
        } else if (step > 0) {
            spread(to, to + to_other, to + to_other + to_side, weights, 2 * terrain->width, count,
                   false);
        }
        for (int32_t i = 0; at->is_by_flower && i < count; i++) {
            if (terrain->flower_exits[at->begin + i])
                inflow += terrain->flower_exits[at->begin + i] * to[i];
        }
    }
    return inflow;
}

static DEW_INLINE void pass(const dew_terrain *terrain, dew_sweep *sweep, double inflows[]) {
    for (int32_t front = 0; front < terrain->rows + DEW_STEPS_A_PASS; front++) {
        for (int32_t lag = 0; lag < DEW_STEPS_A_PASS && lag <= front; lag++) {
            if (front - lag >= terrain->rows) continue;
            inflows[lag] += step_line(terrain, sweep, front - lag, sweep->count - 1 + lag);
        }
    }
}

DEW_FOR_AVX2 static void pass_with_avx2(const dew_terrain *terrain, dew_sweep *sweep,
                                        double inflows[]) {
    pass(terrain, sweep, inflows);
}

bool dew_sweep_on(dew_sweep *sweep, const dew_terrain *terrain) {
    double *const found = dew_grow(sweep->found, &sweep->capacity,
                                   sweep->count + 1 + DEW_STEPS_A_PASS, sizeof *found);
    if (!found) return false;
    sweep->found = found;
    if (!sweep->shares) {
        sweep->shares = calloc(cell_count(terrain), sizeof *sweep->shares);
        if (!sweep->shares) return false;
        sweep->shares[terrain->start] = terrain->weights[terrain->start];
        found[sweep->count++] = 0;
    }
    double inflows[DEW_STEPS_A_PASS] = {0};
    if (dew_has_avx2()) {
        pass_with_avx2(terrain, sweep, inflows);
    } else {
        pass(terrain, sweep, inflows);
    }
    for (int32_t i = 0; i < DEW_STEPS_A_PASS; i++) {
        /* A flower keeps what it has, so its recurrence comes down to a sum of sums. */
        const bool recurs = sweep->is_chebyshev && sweep->count > 1;
        sweep->last_rise = recurs ? sweep->last_rise + 2 * inflows[i] : inflows[i];
        found[sweep->count] = found[sweep->count - 1] + sweep->last_rise;
        sweep->count++;
    }
    return true;
}

void dew_sweep_clear(dew_sweep *sweep) {
    free(sweep->shares);
    free(sweep->found);
}
