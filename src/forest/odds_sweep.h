/* Spreads the forgetful walker's whereabouts over the ground, a step at a time.
 *
 * Each step changes the colour of his cell on a chessboard. So a step reads one colour and writes
 * the other, in place, and the two are stored apart for the vector unit. */
#ifndef DEW_ODDS_SWEEP_H
#define DEW_ODDS_SWEEP_H

#include "forest/map.h"

/* How many steps one pass takes. Each runs a row behind the last, so the rows stay in the cache. */
enum { DEW_STEPS_A_PASS = 16 };

/* The ground that he can reach. */
typedef struct dew_terrain dew_terrain;

dew_status dew_terrain_create(const dew_forest *forest, const dew_flood *flood,
                              dew_terrain **terrain, dew_error *error);
void dew_terrain_free(dew_terrain *terrain);

/* With P for one step of the walk, step k holds P^k of the start, or with `is_chebyshev` the
 * Chebyshev polynomial T_k(P) of it. */
typedef struct {
    bool is_chebyshev;
    double *shares; /* each cell's, divided by its number of exits */
    double *found;  /* by step: the flowers' share */
    int32_t count, capacity;
    double last_rise;
} dew_sweep;

/* Adds DEW_STEPS_A_PASS steps to a sweep, which starts as zeros. False without memory. */
bool dew_sweep_on(dew_sweep *sweep, const dew_terrain *terrain);
void dew_sweep_clear(dew_sweep *sweep);

#endif
