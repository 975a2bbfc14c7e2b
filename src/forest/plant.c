/* New forests. */
#include "forest/plant.h"

#include "forest/walk.h"
#include <dewdrop/random.h>

#include <stdlib.h>

typedef struct {
    dew_forest *forest;
    dew_random random;
    dew_thickness thickness;
    int32_t fence; /* the thickness of the trees around the map; a tiny one has no room for them */
} planter;

static void put(planter *p, dew_cell cell, dew_ground ground) {
    dew_forest_set_ground(p->forest, cell, ground, NULL);
}

static bool is_within_fence(const planter *p, dew_cell cell) {
    return dew_is_inside((dew_cell){cell.row - p->fence, cell.col - p->fence},
                         p->forest->rows - 2 * p->fence, p->forest->cols - 2 * p->fence);
}

static void scatter_trees(planter *p, int32_t percent) {
    for (dew_cell cell = {0, 0}; cell.row < p->forest->rows; cell.row++) {
        for (cell.col = 0; cell.col < p->forest->cols; cell.col++) {
            const bool is_tree =
                !is_within_fence(p, cell) || dew_random_below(&p->random, 100) < percent;
            put(p, cell, is_tree ? DEW_TREE : DEW_OPEN);
        }
    }
}

/* A maze's rooms stand two cells apart. Picks a closed door to a room with that ground, or -1. */
static int32_t pick_door(planter *p, dew_cell room, dew_ground beyond) {
    int32_t ways[4];
    int32_t count = 0;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        const dew_cell door = dew_neighbour(room, way);
        const dew_cell next = dew_neighbour(door, way);
        if (is_within_fence(p, next) && dew_forest_at(p->forest, door) == DEW_TREE &&
            dew_forest_at(p->forest, next) == beyond) {
            ways[count++] = way;
        }
    }
    return count == 0 ? -1 : ways[dew_random_below(&p->random, count)];
}

/* Mostly digs on from the newest room, for long passages, and at times from any, for forks. */
static bool dig_maze(planter *p) {
    dew_cell_list rooms = {0};
    bool has_memory = dew_cell_list_add(&rooms, (dew_cell){p->fence, p->fence});
    put(p, (dew_cell){p->fence, p->fence}, DEW_OPEN);
    while (has_memory && rooms.count > 0) {
        const bool forks = dew_random_below(&p->random, 8) == 0;
        dew_cell *const room =
            &rooms.items[forks ? dew_random_below(&p->random, rooms.count) : rooms.count - 1];
        const int32_t way = pick_door(p, *room, DEW_TREE);
        if (way < 0) {
            *room = rooms.items[--rooms.count];
            continue;
        }
        const dew_cell door = dew_neighbour(*room, way);
        put(p, door, DEW_OPEN);
        put(p, dew_neighbour(door, way), DEW_OPEN);
        has_memory = dew_cell_list_add(&rooms, dew_neighbour(door, way));
    }
    free(rooms.items);
    return has_memory;
}

static void open_dead_ends(planter *p) {
    for (dew_cell room = {p->fence, 0}; room.row < p->forest->rows - p->fence; room.row += 2) {
        for (room.col = p->fence; room.col < p->forest->cols - p->fence; room.col += 2) {
            int32_t doors = 0;
            for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
                doors += dew_forest_at(p->forest, dew_neighbour(room, way)) == DEW_OPEN;
            }
            if (doors != 1 || dew_random_below(&p->random, 100) >= p->thickness.percent_opened)
                continue;
            const int32_t way = pick_door(p, room, DEW_OPEN);
            if (way >= 0) put(p, dew_neighbour(room, way), DEW_OPEN);
        }
    }
}

/* Sets the botanist down where he can roam, and the flower far from
 * him. A map too cramped for that loses its trees. */
static dew_status place_ends(planter *p, int32_t *shortest, dew_error *error) {
    enum { TRIES = 50 };
    dew_forest *const forest = p->forest;
    const int32_t rows = forest->rows - 2 * p->fence;
    const int32_t cols = forest->cols - 2 * p->fence;
    for (int32_t tries = 0;; tries++) {
        const int32_t index = dew_random_below(&p->random, rows * cols);
        const dew_cell start = {p->fence + index / cols, p->fence + index % cols};
        forest->botanist = (dew_cell){-1, -1};
        if (tries == TRIES) scatter_trees(p, 0);
        if (dew_forest_set_botanist(forest, start, NULL) != DEW_OK) continue;
        dew_flood flood;
        DEW_TRY(dew_flood_forest(forest, false, &flood, error));
        const bool can_roam = flood.count >= DEW_MAX(rows * cols / 4, 2);
        if (can_roam) {
            const int32_t rank =
                flood.count - 1 - dew_random_below(&p->random, 1 + flood.count / 5);
            *shortest = flood.distances[flood.reached[rank]];
            put(p, dew_spot_cell(dew_stride(forest), flood.reached[rank]), DEW_FLOWER);
        }
        dew_flood_clear(&flood);
        if (can_roam) return DEW_OK;
    }
}

/* What a careful searcher needs two times in three, and never too close to the shortest way. */
static dew_status fill_bottle(planter *p, int32_t shortest, dew_error *error) {
    dew_trial_options options = DEW_TRIAL_OPTIONS_INIT;
    options.seed = dew_random_next(&p->random);
    options.walker = DEW_FRONTIER;
    options.runs = DEW_MIN(3 + 4000000 / dew_spot_count(p->forest), 60);
    p->forest->water = DEW_MAX_WATER;
    dew_trial *trial;
    DEW_TRY(dew_trial_run(p->forest, &options, &trial, error));
    p->forest->water = DEW_MAX(dew_trial_steps(trial, 67), shortest + shortest / 2);
    dew_trial_free(trial);
    return DEW_OK;
}

static dew_status plant(planter *p, dew_forest_style style, int32_t *shortest, dew_error *error) {
    scatter_trees(p, style == DEW_WOODS ? p->thickness.percent_trees : 100);
    if (style != DEW_WOODS && !dig_maze(p)) return DEW_OUT_OF_MEMORY(error);
    if (style == DEW_BRAID) open_dead_ends(p);
    return place_ends(p, shortest, error);
}

static planter planter_for(const dew_plant_options *options, dew_thickness thickness) {
    return (planter){NULL, {options->seed}, thickness, DEW_MIN(options->rows, options->cols) >= 5};
}

dew_status dew_plant_dry(const dew_plant_options *options, dew_thickness thickness,
                         dew_forest **forest, int32_t *shortest, dew_error *error) {
    planter p = planter_for(options, thickness);
    DEW_TRY(dew_forest_create(options->rows, options->cols, forest, error));
    p.forest = *forest;
    return plant(&p, options->style, shortest, error);
}

dew_status dew_forest_plant(const dew_plant_options *options, dew_forest **forest,
                            dew_error *error) {
    dew_plant_options chosen = DEW_PLANT_OPTIONS_INIT;
    *forest = NULL;
    if (options) chosen = *options;
    if ((uint32_t)chosen.style > DEW_WOODS) {
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "%d is no style", (int)chosen.style);
    }
    if (chosen.rows == 1 && chosen.cols == 1) {
        return DEW_FAIL(error, DEW_BAD_ARGUMENT,
                        "one cell cannot hold both the botanist and the flower");
    }
    planter p = planter_for(&chosen, (dew_thickness){30, 70});
    int32_t shortest = 0;
    DEW_TRY(dew_forest_create(chosen.rows, chosen.cols, &p.forest, error));
    dew_status status = plant(&p, chosen.style, &shortest, error);
    if (status == DEW_OK) status = fill_bottle(&p, shortest, error);
    if (status == DEW_OK) {
        *forest = p.forest;
    } else {
        dew_forest_free(p.forest);
    }
    return status;
}
