/* The exact chance that the forgetful walker finds a flower. */
#ifndef DEWDROP_ODDS_H
#define DEWDROP_ODDS_H

#include <dewdrop/forest.h>

/* Keeps what it has worked out, so a question about less water than before is quick.
 * It does not refer to the forest once it is made. */
typedef struct dew_odds dew_odds;

/* `progress` may be NULL. If it cancels a question, that fails with DEW_CANCELLED. */
DEW_API dew_status dew_odds_create(const dew_forest *forest, dew_progress progress, void *context,
                                   dew_odds **odds, dew_error *error);
DEW_API void dew_odds_free(dew_odds *odds);

typedef struct {
    double probability;
    double error_bound; /* 0 where the probability is exactly 0 or 1 */
} dew_chance;

DEW_API dew_status dew_odds_chance(dew_odds *odds, int32_t water, dew_chance *chance,
                                   dew_error *error);

/* The least water that gives the probability is from `least` to `enough`: the two differ only
 * where the error bound hides a step. Both are -1 where none within the limit is sure to do. */
DEW_API dew_status dew_odds_water(dew_odds *odds, double probability, int32_t *least,
                                  int32_t *enough, dew_error *error);

#endif
