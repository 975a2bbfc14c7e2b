/* A walker on an expedition's map, told of in the same terms as the player. */
#include "forest/map.h"

#include <dewdrop/expedition.h>
#include <dewdrop/route.h>

#include <stdlib.h>

struct dew_watch {
    dew_walk *walk;
    bool *is_trodden; /* by spot */
    dew_expedition_view view;
};

static void follow_walker(dew_watch *watch) {
    dew_expedition_view *const view = &watch->view;
    view->position = dew_walk_position(watch->walk);
    view->steps = dew_walk_steps(watch->walk);
    view->water = view->map->water - view->steps;
    view->fate = dew_walk_has_found(watch->walk) ? DEW_FOUND
                 : dew_walk_is_over(watch->walk) ? DEW_FAINTED
                                                 : DEW_SEARCHING;
    watch->is_trodden[dew_spot(dew_stride(view->map), view->position)] = true;
}

dew_status dew_watch_create(dew_expedition *expedition, dew_walker walker, uint64_t seed,
                            dew_watch **watch, dew_error *error) {
    const dew_expedition_view *const player = dew_expedition_state(expedition);
    dew_watch *const made = calloc(1, sizeof *made);
    *watch = NULL;
    if (!made) return DEW_OUT_OF_MEMORY(error);
    made->is_trodden = calloc((size_t)dew_spot_count(player->map), sizeof(bool));
    const dew_status status = made->is_trodden
                                  ? dew_walk_create(player->map, walker, seed, &made->walk, error)
                                  : DEW_OUT_OF_MEMORY(error);
    if (status != DEW_OK) {
        dew_watch_free(made);
        return status;
    }
    dew_expedition_reveal(expedition);
    made->view = (dew_expedition_view){.map = player->map,
                                       .name = player->name,
                                       .title = player->title,
                                       .seed = player->seed,
                                       .level = player->level,
                                       .shortest = DEW_NO_ROUTE,
                                       .is_helped = player->is_helped,
                                       .best_stars = player->best_stars};
    follow_walker(made);
    *watch = made;
    return DEW_OK;
}

void dew_watch_free(dew_watch *watch) {
    if (!watch) return;
    dew_walk_free(watch->walk);
    free(watch->is_trodden);
    free(watch);
}

bool dew_watch_step(dew_watch *watch) {
    const bool has_stepped = dew_walk_step(watch->walk);
    follow_walker(watch);
    return has_stepped;
}

const dew_expedition_view *dew_watch_state(const dew_watch *watch) {
    return &watch->view;
}

uint32_t dew_watch_look(const dew_watch *watch, dew_cell cell) {
    const dew_forest *const map = watch->view.map;
    if (!dew_is_inside(cell, map->rows, map->cols)) return 0;
    const bool is_trodden = watch->is_trodden[dew_spot(dew_stride(map), cell)];
    return DEW_IS_KNOWN | DEW_IS_IN_SIGHT | (is_trodden ? DEW_IS_TRODDEN : 0);
}
