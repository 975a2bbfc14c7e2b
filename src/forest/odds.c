/* A little water is stepped through, which keeps even a tiny chance exact to many digits. For
 * more, P^n is the mean of T_|k|(P), where k is the sum of n coin tosses of +1 or -1. That seldom
 * strays past a few times sqrt(n), so that many Chebyshev steps serve. */
#include "forest/odds_sweep.h"

#include <dewdrop/odds.h>
#include <dewdrop/route.h>

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double TRUNCATION_ERROR = 1e-12;
static const double DUST_ERROR = 1e-180;

struct dew_odds {
    dew_terrain *terrain; /* NULL where the shortest way settles every question */
    int32_t shortest;
    int32_t reachable;
    int32_t most_direct_water;
    dew_sweep direct, chebyshev;
    dew_progress progress;
    void *context;
};

dew_status dew_odds_create(const dew_forest *forest, dew_progress progress, void *context,
                           dew_odds **odds, dew_error *error) {
    enum { DIRECT_WORK = 400000000 };
    dew_flood flood;
    *odds = NULL;
    DEW_TRY(dew_forest_expect(forest, DEW_NEEDS_BOTANIST | DEW_NEEDS_FLOWER, error));
    DEW_TRY(dew_flood_forest(forest, false, &flood, error));
    dew_odds made = {.shortest = DEW_NO_ROUTE,
                     .reachable = flood.count,
                     .progress = progress,
                     .context = context};
    made.chebyshev.is_chebyshev = true;
    made.most_direct_water = DEW_MAX(DEW_MIN(DIRECT_WORK / flood.count, 20000), 256);
    if (flood.nearest_flower != DEW_UNREACHED)
        made.shortest = flood.distances[flood.nearest_flower];
    bool has_choice = false;
    for (int32_t i = 1; i < flood.count; i++)
        has_choice |= forest->ground[flood.reached[i]] == DEW_OPEN;
    const bool has_memory = !has_choice || made.shortest == DEW_NO_ROUTE ||
                            dew_terrain_create(forest, &flood, &made.terrain, error) == DEW_OK;
    dew_flood_clear(&flood);
    *odds = has_memory ? malloc(sizeof made) : NULL;
    if (!*odds) {
        dew_terrain_free(made.terrain);
        return DEW_OUT_OF_MEMORY(error);
    }
    **odds = made;
    return DEW_OK;
}

void dew_odds_free(dew_odds *odds) {
    if (!odds) return;
    dew_terrain_free(odds->terrain);
    dew_sweep_clear(&odds->direct);
    dew_sweep_clear(&odds->chebyshev);
    free(odds);
}

static dew_status sweep_to(dew_odds *odds, dew_sweep *sweep, int32_t step, dew_error *error) {
    while (sweep->count <= step) {
        if (odds->progress && !odds->progress(odds->context, (double)sweep->count / (step + 1))) {
            return DEW_FAIL(error, DEW_CANCELLED, "cancelled");
        }
        if (!dew_sweep_on(sweep, odds->terrain)) return DEW_OUT_OF_MEMORY(error);
    }
    return DEW_OK;
}

/* By Hoeffding, the tosses sum past d with a chance below 2 exp(-d^2 / 2n); and since the walk is
 * reversible, no term is larger than 1 + 2 sqrt(cells). */
static int32_t terms_needed(const dew_odds *odds, int32_t water) {
    const double largest_term = 1 + 2 * sqrt(odds->reachable);
    const double terms = sqrt(2.0 * water * log(4 * largest_term / TRUNCATION_ERROR));
    return DEW_MIN((int32_t)terms + 1, water);
}

static double binomial_mean(const double found[], int32_t terms, int32_t water) {
    double weight = 1;
    double weights = 0;
    double total = 0;
    for (int32_t k = water % 2; k <= terms; k += 2) {
        const double both_signs = k == 0 ? weight : 2 * weight;
        weights += both_signs;
        total += both_signs * found[k];
        weight *= (double)(water - k) / (water + k + 2);
    }
    return total / weights;
}

dew_status dew_odds_chance(dew_odds *odds, int32_t water, dew_chance *chance, dew_error *error) {
    *chance = (dew_chance){0, 0};
    DEW_TRY(dew_check_water(water, error));
    if (odds->shortest == DEW_NO_ROUTE || water < odds->shortest) return DEW_OK;
    if (!odds->terrain) {
        chance->probability = 1;
    } else if (water <= odds->most_direct_water) {
        DEW_TRY(sweep_to(odds, &odds->direct, water, error));
        const double found = odds->direct.found[water];
        *chance = (dew_chance){fmin(found, 1), 4 * DBL_EPSILON * water * found + DUST_ERROR};
    } else {
        const int32_t terms = terms_needed(odds, water);
        DEW_TRY(sweep_to(odds, &odds->chebyshev, terms, error));
        const double found = binomial_mean(odds->chebyshev.found, terms, water);
        *chance = (dew_chance){fmin(fmax(found, 0), 1), TRUNCATION_ERROR + 2 * DBL_EPSILON * water};
    }
    return DEW_OK;
}

/* The least water up to `*high` whose chance, with `sign` times its error, is as wanted. */
static dew_status bisect(dew_odds *odds, double wanted, double sign, int32_t *high,
                         dew_error *error) {
    for (int32_t low = odds->shortest; low < *high;) {
        const int32_t middle = low + (*high - low) / 2;
        dew_chance chance;
        DEW_TRY(dew_odds_chance(odds, middle, &chance, error));
        if (chance.probability + sign * chance.error_bound >= wanted) {
            *high = middle;
        } else {
            low = middle + 1;
        }
    }
    return DEW_OK;
}

dew_status dew_odds_water(dew_odds *odds, double probability, int32_t *least, int32_t *enough,
                          dew_error *error) {
    *least = *enough = probability == 0 ? 0 : -1;
    if (!(probability >= 0 && probability <= 1)) {
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "the probability is %g; expected 0 to 1",
                        probability);
    }
    if (probability == 0 || odds->shortest == DEW_NO_ROUTE) return DEW_OK;
    dew_chance chance;
    int32_t sure = odds->shortest;
    for (;; sure = DEW_MIN(sure + sure / 2 + 1, DEW_MAX_WATER)) {
        DEW_TRY(dew_odds_chance(odds, sure, &chance, error));
        if (chance.probability - chance.error_bound >= probability) break;
        if (sure == DEW_MAX_WATER || probability == 1 || 1 - chance.error_bound < probability)
            return DEW_OK;
    }
    DEW_TRY(bisect(odds, probability, -1, &sure, error));
    int32_t possible = sure;
    DEW_TRY(bisect(odds, probability, +1, &possible, error));
    DEW_TRY(dew_odds_chance(odds, possible, &chance, error));
    /* Small forests have round chances, such as 0.5, and people ask for just those. */
    const bool is_tie = fabs(chance.probability - probability) <= 2 * DBL_EPSILON * probability;
    *least = possible;
    *enough = is_tie ? possible : sure;
    return DEW_OK;
}
