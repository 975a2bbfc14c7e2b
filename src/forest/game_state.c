#include "forest/game_state.h"

#include "forest/senses.h"

#include <stdlib.h>
#include <string.h>

dew_cell dew_state_position(const dew_forest_state *state) {
    return state->trail.items[state->trail.count - 1];
}

int32_t dew_state_water(const dew_forest_state *state) {
    return state->forest->water - (state->trail.count - 1);
}

dew_fate dew_state_fate(const dew_forest_state *state) {
    const dew_cell here = dew_state_position(state);
    if (dew_forest_at(state->forest, here) == DEW_FLOWER) return DEW_FOUND;
    for (dew_direction way = 0; way < DEW_DIRECTIONS && dew_state_water(state) > 0; way++) {
        if (dew_forest_at(state->forest, dew_neighbour(here, way)) != DEW_TREE)
            return DEW_SEARCHING;
    }
    return DEW_FAINTED;
}

dew_knowledge dew_state_knows(const dew_forest_state *state, dew_cell cell) {
    if (!dew_is_inside(cell, state->forest->rows, state->forest->cols)) return DEW_UNSEEN;
    return state->knowledge[dew_spot(dew_stride(state->forest), cell)];
}

bool dew_state_sees(const dew_forest_state *state, dew_cell cell) {
    return dew_is_inside(cell, state->forest->rows, state->forest->cols) &&
           dew_is_in_sight(dew_state_position(state), cell);
}

static void look_around(dew_forest_state *state) {
    const dew_cell here = dew_state_position(state);
    const int32_t stride = dew_stride(state->forest);
    for (int32_t row = here.row - DEW_SIGHT; row <= here.row + DEW_SIGHT; row++) {
        for (dew_cell cell = {row, here.col - DEW_SIGHT}; cell.col <= here.col + DEW_SIGHT;
             cell.col++) {
            if (!dew_state_sees(state, cell) || dew_state_knows(state, cell)) continue;
            state->knowledge[dew_spot(stride, cell)] = DEW_SEEN;
        }
    }
    state->knowledge[dew_spot(stride, here)] = DEW_TRODDEN;
}

dew_status dew_state_step(dew_forest_state *state, dew_direction way, dew_error *error) {
    const dew_cell next = dew_neighbour(dew_state_position(state), way);
    if (dew_state_fate(state) != DEW_SEARCHING) {
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "the game is over");
    }
    if (dew_forest_at(state->forest, next) == DEW_TREE) {
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "(%d,%d) is a tree or off the map", next.row,
                        next.col);
    }
    if (!dew_cell_list_add(&state->trail, next)) return DEW_OUT_OF_MEMORY(error);
    look_around(state);
    return DEW_OK;
}

void dew_state_restart(dew_forest_state *state) {
    state->trail.count = 1;
    memset(state->knowledge, DEW_UNSEEN, (size_t)dew_spot_count(state->forest));
    look_around(state);
}

dew_status dew_state_create(const dew_forest *forest, dew_forest_state **state, dew_error *error) {
    *state = NULL;
    DEW_TRY(dew_forest_expect(forest, DEW_NEEDS_ALL, error));
    if (dew_forest_at(forest, forest->botanist) == DEW_FLOWER) {
        return DEW_REFUSE(error, 0, "the botanist starts on a flower; expected open ground");
    }
    dew_forest_state *const made = calloc(1, sizeof *made);
    if (!made) return DEW_OUT_OF_MEMORY(error);
    made->knowledge = malloc((size_t)dew_spot_count(forest));
    if (!made->knowledge || !dew_list_flowers(forest, &made->flowers) ||
        !dew_cell_list_add(&made->trail, forest->botanist) ||
        dew_forest_copy(forest, &made->forest, error) != DEW_OK) {
        dew_state_free(made);
        return DEW_OUT_OF_MEMORY(error);
    }
    dew_state_restart(made);
    *state = made;
    return DEW_OK;
}

dew_status dew_state_at_level(uint64_t seed, int32_t level, dew_forest_state **state,
                              dew_error *error) {
    dew_forest *forest;
    *state = NULL;
    DEW_TRY(dew_forest_at_level(seed, level, &forest, error));
    const dew_status status = dew_state_create(forest, state, error);
    dew_forest_free(forest);
    if (status != DEW_OK) return status;
    (*state)->level = level;
    (*state)->seed = seed;
    return DEW_OK;
}

void dew_state_free(dew_forest_state *state) {
    if (!state) return;
    dew_forest_free(state->forest);
    free(state->trail.items);
    free(state->flowers.items);
    free(state->knowledge);
    free(state);
}
