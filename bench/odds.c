/* The odds at 100,000 ml, against step-by-step products with a sparse matrix. */
#include "forest/map.h"
#include "system/system.h"

#include <dewdrop/dewdrop.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { WATER = 100000, TIMED_STEPS = 2000 };

/* Compressed rows, one for each cell that is not a tree. A flower's row holds only itself. */
typedef struct {
    int32_t rows;
    int32_t *first, *columns, *row_of;
    double *values;
} sparse_matrix;

static sparse_matrix step_matrix(const dew_forest *forest) {
    const size_t spots = (size_t)dew_spot_count(forest);
    sparse_matrix m = {
        0, need(calloc(spots, sizeof(int32_t))), need(calloc(4 * spots, sizeof(int32_t))),
        need(calloc(spots, sizeof(int32_t))), need(calloc(4 * spots, sizeof(double)))};
    for (size_t spot = 0; spot < spots; spot++)
        m.row_of[spot] = forest->ground[spot] == DEW_TREE ? -1 : m.rows++;
    for (int32_t spot = 0, count = 0; spot < (int32_t)spots; spot++) {
        const int32_t row = m.row_of[spot];
        if (row < 0) continue;
        if (forest->ground[spot] == DEW_FLOWER) m.columns[count++] = row;
        for (int32_t way = 0; way < 4 && forest->ground[spot] == DEW_OPEN; way++) {
            const int32_t next = m.row_of[spot + dew_spot_step(dew_stride(forest), way)];
            if (next >= 0) m.columns[count++] = next;
        }
        m.first[row + 1] = count;
        for (int32_t i = m.first[row]; i < count; i++) m.values[i] = 1.0 / (count - m.first[row]);
    }
    return m;
}

/* Steps the chance of failing, which unlike that of success has no tiny values to slow it. */
static double by_products(const dew_forest *forest, dew_cell flower, double *seconds) {
    const sparse_matrix m = step_matrix(forest);
    double *const vectors = need(calloc(2 * (size_t)m.rows + 1, sizeof *vectors));
    for (int32_t row = 0; row < m.rows; row++)
        vectors[row] = row != m.row_of[dew_spot(dew_stride(forest), flower)];
    const double start = seconds_now();
    for (int32_t step = 0; step < TIMED_STEPS; step++) {
        const double *const from = vectors + step % 2 * m.rows;
        double *const to = vectors + (step + 1) % 2 * m.rows;
        for (int32_t row = 0; row < m.rows; row++) {
            double sum = 0;
            for (int32_t i = m.first[row]; i < m.first[row + 1]; i++)
                sum += m.values[i] * from[m.columns[i]];
            to[row] = sum;
        }
    }
    *seconds = seconds_now() - start;
    const double failing = vectors[m.row_of[dew_spot(dew_stride(forest), forest->botanist)]];
    free(vectors);
    free(m.first);
    free(m.columns);
    free(m.row_of);
    free(m.values);
    return 1 - failing;
}

static double by_library(const dew_forest *forest, int32_t water) {
    dew_odds *odds;
    dew_chance chance;
    dew_error error;
    insist(dew_odds_create(forest, NULL, NULL, &odds, &error), "odds", &error);
    insist(dew_odds_chance(odds, water, &chance, &error), "odds", &error);
    dew_odds_free(odds);
    return chance.probability;
}

int main(int argc, char *argv[]) {
    if (argc != 2) fail("odds", "expected the path of random512-10-0.map");
    const file_content map = read_file(argv[1]);
    const dew_cell flower = {415, 9};
    dew_forest *forest;
    dew_error error;
    insist(dew_forest_read(map.bytes, map.size, &forest, &error), argv[1], &error);
    insist(dew_forest_set_botanist(forest, (dew_cell){380, 13}, &error), argv[1], &error);
    insist(dew_forest_set_flower(forest, flower, &error), argv[1], &error);

    const double start = seconds_now();
    const double chance = by_library(forest, WATER);
    const double seconds = seconds_now() - start;
    double product_seconds;
    if (fabs(by_products(forest, flower, &product_seconds) - by_library(forest, TIMED_STEPS)) >
        1e-9) {
        fail("odds", "the two methods disagree");
    }
    product_seconds *= (double)WATER / TIMED_STEPS;
    printf("Odds at %d ml: %.10f in %.3f s. Sparse products: %.0f s, scaled from %d steps. "
           "That is %.0f times as fast.\n",
           WATER, chance, seconds, product_seconds, TIMED_STEPS, product_seconds / seconds);
    dew_forest_free(forest);
    free(map.bytes);
    return 0;
}
