/* The levels. Each map and bottle is chosen by trying two searchers on it: one who follows the
 * scent, and one who mows. From level 5 the first has water to spare, and the second too little. */
#include "forest/plant.h"
#include "forest/scent_walker.h"

#include <dewdrop/expedition.h>

enum { TRIES = 16, SEARCHES = 6, LARGEST_LEVEL = 12, FIRST_HARD_LEVEL = 5 };

typedef struct {
    int32_t fewest, most;
} effort;

/* Over a few searches, which differ in how they break ties. */
static dew_status measure(const dew_forest *forest, bool has_nose, dew_random *random,
                          effort *steps, dew_error *error) {
    dew_scent_walker *const walker = dew_scent_walker_create(forest, has_nose);
    if (!walker) return DEW_OUT_OF_MEMORY(error);
    *steps = (effort){INT32_MAX, 0};
    for (int32_t i = 0; i < SEARCHES; i++) {
        int32_t count = 0;
        dew_scent_walker_restart(walker);
        for (dew_cell here = forest->botanist; dew_forest_at(forest, here) != DEW_FLOWER; count++)
            here = dew_neighbour(here, dew_scent_walker_choose(walker, here, random));
        *steps = (effort){DEW_MIN(steps->fewest, count), DEW_MAX(steps->most, count)};
    }
    dew_scent_walker_free(walker);
    return DEW_OK;
}

/* In percent of what the scent needs at worst. */
static int32_t slack_at(int32_t level) {
    static const int32_t GENTLE[FIRST_HARD_LEVEL] = {0, 300, 240, 195, 165};
    return level < FIRST_HARD_LEVEL ? GENTLE[level]
                                    : DEW_MAX(110, 145 - 2 * (level - FIRST_HARD_LEVEL));
}

/* Fills the bottle, and says in percent how much more the luckiest mower needs. */
static dew_status try_map(int32_t level, dew_random *random, dew_forest **forest, int32_t *margin,
                          dew_error *error) {
    const int32_t size = DEW_MIN(level, LARGEST_LEVEL);
    const dew_plant_options options = {dew_random_next(random), 9 + 2 * size, 11 + 4 * size,
                                       level % 3 == 0 ? DEW_BRAID : DEW_WOODS};
    const dew_thickness thickness = {DEW_MIN(18 + 3 * level / 2, 35), DEW_MAX(100 - 2 * level, 60)};
    int32_t shortest;
    effort scent;
    effort mower;
    DEW_TRY(dew_plant_dry(&options, thickness, forest, &shortest, error));
    DEW_TRY(measure(*forest, true, random, &scent, error));
    DEW_TRY(measure(*forest, false, random, &mower, error));
    (*forest)->water = DEW_MAX(scent.most * slack_at(level) / 100,
                               level == 1 ? 2 * mower.most + 20 : shortest * 3 / 2);
    *margin =
        level < FIRST_HARD_LEVEL - 1 ? INT32_MAX : 100 * mower.fewest / (*forest)->water - 100;
    return DEW_OK;
}

dew_status dew_forest_at_level(uint64_t seed, int32_t level, dew_forest **forest,
                               dew_error *error) {
    enum { SAFE_MARGIN = 60 };
    *forest = NULL;
    if (level < 1 || level > DEW_MAX_LEVEL)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "the level is %d; expected 1 to %d", level,
                        DEW_MAX_LEVEL);
    dew_random random = {dew_mix(dew_mix(seed) + (uint64_t)level)};
    dew_status status = DEW_OK;
    for (int32_t i = 0, widest = INT32_MIN; status == DEW_OK && i < TRIES && widest < SAFE_MARGIN;
         i++) {
        dew_forest *tried;
        int32_t margin = 0;
        status = try_map(level, &random, &tried, &margin, error);
        const bool is_kept = status != DEW_OK || margin > widest;
        dew_forest_free(is_kept ? *forest : tried);
        if (is_kept) {
            *forest = tried;
            widest = margin;
        }
    }
    if (status == DEW_OK) return DEW_OK;
    dew_forest_free(*forest);
    *forest = NULL;
    return status;
}
