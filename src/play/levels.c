/* Which levels of the forest the player has reached, and going to one. */
#include "play/saved_expeditions.h"
#include "play/stars.h"

/* A win with help leaves no stars, so the kept games count too. */
int32_t dew_expedition_levels(dew_shelf *shelf, int32_t stars[DEW_MAX_LEVEL + 1]) {
    int32_t reached = 1;
    int32_t count;
    dew_load_stars(shelf, stars);
    for (int32_t level = 1; level <= DEW_MAX_LEVEL; level++) {
        if (stars[level] > 0) reached = level + 1;
    }
    const dew_summary *const all = dew_shelf_survey(shelf, &dew_forest_saves, &count);
    for (int32_t i = 0; i < count; i++)
        reached = DEW_MAX(reached, all[i].shown.level + all[i].is_won);
    return DEW_MIN(reached, DEW_MAX_LEVEL);
}

dew_status dew_expedition_go_to_level(dew_shelf *shelf, int32_t level, dew_expedition **expedition,
                                      dew_error *error) {
    if (level == 0) level = dew_expedition_levels(shelf, (int32_t[DEW_MAX_LEVEL + 1]){0});
    const int32_t count = dew_expedition_list(shelf);
    for (int32_t i = 0; i < count; i++) {
        const dew_kept_game *const kept = dew_shelf_game(shelf, i);
        if (kept->level == level && !kept->is_over)
            return dew_expedition_resume(shelf, kept->name, expedition, error);
    }
    const uint64_t seed = (uint64_t)dew_shelf_new_id(shelf);
    return dew_expedition_at_level(shelf, seed, level, DEW_AFRESH, expedition, error);
}
