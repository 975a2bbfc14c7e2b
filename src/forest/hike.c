#include "forest/hike.h"

#include "forest/senses.h"

#include <stdlib.h>
#include <string.h>

dew_cell dew_hike_position(const dew_hike *game) {
    return game->trail.items[game->trail.count - 1];
}

int32_t dew_hike_water(const dew_hike *game) {
    return game->forest->water - (game->trail.count - 1);
}

dew_fate dew_hike_fate(const dew_hike *game) {
    const dew_cell here = dew_hike_position(game);
    if (dew_forest_at(game->forest, here) == DEW_FLOWER) return DEW_FOUND;
    for (dew_direction way = 0; way < DEW_DIRECTIONS && dew_hike_water(game) > 0; way++) {
        if (dew_forest_at(game->forest, dew_neighbour(here, way)) != DEW_TREE) return DEW_SEARCHING;
    }
    return DEW_FAINTED;
}

dew_knowledge dew_hike_knows(const dew_hike *game, dew_cell cell) {
    if (!dew_is_inside(cell, game->forest->rows, game->forest->cols)) return DEW_UNSEEN;
    return game->knowledge[dew_spot(dew_stride(game->forest), cell)];
}

bool dew_hike_sees(const dew_hike *game, dew_cell cell) {
    return dew_is_inside(cell, game->forest->rows, game->forest->cols) &&
           dew_is_in_sight(dew_hike_position(game), cell);
}

static void look_around(dew_hike *game) {
    const dew_cell here = dew_hike_position(game);
    const int32_t stride = dew_stride(game->forest);
    for (int32_t row = here.row - DEW_SIGHT; row <= here.row + DEW_SIGHT; row++) {
        for (dew_cell cell = {row, here.col - DEW_SIGHT}; cell.col <= here.col + DEW_SIGHT;
             cell.col++) {
            if (!dew_hike_sees(game, cell) || dew_hike_knows(game, cell)) continue;
            game->knowledge[dew_spot(stride, cell)] = DEW_SEEN;
        }
    }
    game->knowledge[dew_spot(stride, here)] = DEW_TRODDEN;
}

dew_status dew_hike_step(dew_hike *game, dew_direction way, dew_error *error) {
    const dew_cell next = dew_neighbour(dew_hike_position(game), way);
    if (dew_hike_fate(game) != DEW_SEARCHING) {
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "the game is over");
    }
    if (dew_forest_at(game->forest, next) == DEW_TREE) {
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "(%d,%d) is a tree or off the map", next.row,
                        next.col);
    }
    if (!dew_cell_list_add(&game->trail, next)) return DEW_OUT_OF_MEMORY(error);
    look_around(game);
    return DEW_OK;
}

void dew_hike_restart(dew_hike *game) {
    game->trail.count = 1;
    memset(game->knowledge, DEW_UNSEEN, (size_t)dew_spot_count(game->forest));
    look_around(game);
}

dew_status dew_hike_create(const dew_forest *forest, dew_hike **game, dew_error *error) {
    *game = NULL;
    DEW_TRY(dew_forest_expect(forest, DEW_NEEDS_ALL, error));
    if (dew_forest_at(forest, forest->botanist) == DEW_FLOWER) {
        return DEW_REFUSE(error, 0, "the botanist starts on a flower; expected open ground");
    }
    dew_hike *const made = calloc(1, sizeof *made);
    if (!made) return DEW_OUT_OF_MEMORY(error);
    made->knowledge = malloc((size_t)dew_spot_count(forest));
    if (!made->knowledge || !dew_list_flowers(forest, &made->flowers) ||
        !dew_cell_list_add(&made->trail, forest->botanist) ||
        dew_forest_copy(forest, &made->forest, error) != DEW_OK) {
        dew_hike_free(made);
        return DEW_OUT_OF_MEMORY(error);
    }
    dew_hike_restart(made);
    *game = made;
    return DEW_OK;
}

dew_status dew_hike_at_level(uint64_t seed, int32_t level, dew_hike **game, dew_error *error) {
    dew_forest *forest;
    *game = NULL;
    DEW_TRY(dew_forest_at_level(seed, level, &forest, error));
    const dew_status status = dew_hike_create(forest, game, error);
    dew_forest_free(forest);
    if (status != DEW_OK) return status;
    (*game)->level = level;
    (*game)->seed = seed;
    return DEW_OK;
}

void dew_hike_free(dew_hike *game) {
    if (!game) return;
    dew_forest_free(game->forest);
    free(game->trail.items);
    free(game->flowers.items);
    free(game->knowledge);
    free(game);
}
