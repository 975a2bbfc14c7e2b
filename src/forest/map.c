#include "forest/map.h"

#include <stdlib.h>
#include <string.h>

dew_status dew_forest_create(int32_t rows, int32_t cols, dew_forest **forest, dew_error *error) {
    *forest = NULL;
    DEW_TRY(dew_check_size(rows, cols, error));
    const dew_forest empty = {rows, cols, DEW_NO_WATER_GIVEN, 0, {-1, -1}};
    dew_forest *const made = malloc(sizeof empty + (size_t)dew_spot_count(&empty));
    if (!made) return DEW_OUT_OF_MEMORY(error);
    *made = empty;
    memset(made->ground, DEW_TREE, (size_t)dew_spot_count(made));
    for (dew_cell first = {0, 0}; first.row < rows; first.row++) {
        memset(made->ground + dew_spot(dew_stride(made), first), DEW_OPEN, (size_t)cols);
    }
    *forest = made;
    return DEW_OK;
}

dew_status dew_forest_copy(const dew_forest *source, dew_forest **forest, dew_error *error) {
    const size_t size = sizeof *source + (size_t)dew_spot_count(source);
    *forest = malloc(size);
    if (!*forest) return DEW_OUT_OF_MEMORY(error);
    memcpy(*forest, source, size);
    return DEW_OK;
}

void dew_forest_free(dew_forest *forest) {
    free(forest);
}

int32_t dew_forest_rows(const dew_forest *forest) {
    return forest->rows;
}

int32_t dew_forest_cols(const dew_forest *forest) {
    return forest->cols;
}

dew_ground dew_forest_at(const dew_forest *forest, dew_cell cell) {
    if (!dew_is_inside(cell, forest->rows, forest->cols)) return DEW_TREE;
    return (dew_ground)forest->ground[dew_spot(dew_stride(forest), cell)];
}

dew_cell dew_forest_botanist(const dew_forest *forest) {
    return forest->botanist;
}

int32_t dew_forest_water(const dew_forest *forest) {
    return forest->water;
}

char dew_forest_mark(const dew_forest *forest, dew_cell cell) {
    const char ground = (char)dew_forest_at(forest, cell);
    return (char)(ground == DEW_OPEN && dew_same_cell(cell, forest->botanist) ? DEW_BOTANIST
                                                                              : ground);
}

uint32_t dew_forest_lacks(const dew_forest *forest) {
    return (forest->botanist.row < 0 ? DEW_NEEDS_BOTANIST : 0) |
           (forest->flower_count == 0 ? DEW_NEEDS_FLOWER : 0) |
           (forest->water == DEW_NO_WATER_GIVEN ? DEW_NEEDS_WATER : 0);
}

dew_status dew_forest_expect(const dew_forest *forest, uint32_t needs, dew_error *error) {
    const uint32_t unmet = needs & dew_forest_lacks(forest);
    if (unmet & DEW_NEEDS_BOTANIST)
        return DEW_REFUSE(error, 0, "there is no botanist; expected one B on the map");
    if (unmet & DEW_NEEDS_FLOWER)
        return DEW_REFUSE(error, 0, "there is no flower; expected an F on the map");
    if (unmet & DEW_NEEDS_WATER)
        return DEW_REFUSE(error, 0, "there is no water; expected it on the first line");
    return DEW_OK;
}

static dew_status expect_inside(const dew_forest *forest, dew_cell cell, dew_error *error) {
    if (dew_is_inside(cell, forest->rows, forest->cols)) return DEW_OK;
    return DEW_FAIL(error, DEW_BAD_ARGUMENT, "(%d,%d) is off the map; expected (0,0) to (%d,%d)",
                    cell.row, cell.col, forest->rows - 1, forest->cols - 1);
}

static dew_status expect_no_tree(const dew_forest *forest, dew_cell cell, dew_error *error) {
    DEW_TRY(expect_inside(forest, cell, error));
    if (dew_forest_at(forest, cell) != DEW_TREE) return DEW_OK;
    return DEW_FAIL(error, DEW_BAD_ARGUMENT, "(%d,%d) is a tree; expected open ground", cell.row,
                    cell.col);
}

dew_status dew_forest_set_ground(dew_forest *forest, dew_cell cell, dew_ground ground,
                                 dew_error *error) {
    DEW_TRY(expect_inside(forest, cell, error));
    if (ground != DEW_OPEN && ground != DEW_TREE && ground != DEW_FLOWER) {
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "%d is no kind of ground", (int)ground);
    }
    if (ground == DEW_TREE && dew_same_cell(cell, forest->botanist)) {
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "the botanist is on (%d,%d)", cell.row, cell.col);
    }
    char *const at = &forest->ground[dew_spot(dew_stride(forest), cell)];
    forest->flower_count += (ground == DEW_FLOWER) - (*at == DEW_FLOWER);
    *at = (char)ground;
    return DEW_OK;
}

dew_status dew_forest_set_botanist(dew_forest *forest, dew_cell cell, dew_error *error) {
    DEW_TRY(expect_no_tree(forest, cell, error));
    forest->botanist = cell;
    return DEW_OK;
}

dew_status dew_forest_set_flower(dew_forest *forest, dew_cell cell, dew_error *error) {
    DEW_TRY(expect_no_tree(forest, cell, error));
    for (char *at = forest->ground; forest->flower_count > 0; at++) {
        if (*at != DEW_FLOWER) continue;
        *at = DEW_OPEN;
        forest->flower_count--;
    }
    return dew_forest_set_ground(forest, cell, DEW_FLOWER, error);
}

dew_status dew_check_water(int32_t water, dew_error *error) {
    if (water >= 0 && water <= DEW_MAX_WATER) return DEW_OK;
    return DEW_FAIL(error, DEW_BAD_ARGUMENT, "the water is %d; expected 0 to %d", water,
                    DEW_MAX_WATER);
}

dew_status dew_forest_set_water(dew_forest *forest, int32_t water, dew_error *error) {
    DEW_TRY(dew_check_water(water, error));
    forest->water = water;
    return DEW_OK;
}

bool dew_list_flowers(const dew_forest *forest, dew_cell_list *flowers) {
    const char *const end = forest->ground + dew_spot_count(forest);
    for (const char *at = forest->ground; (at = memchr(at, DEW_FLOWER, (size_t)(end - at))); at++) {
        if (!dew_cell_list_add(flowers,
                               dew_spot_cell(dew_stride(forest), (int32_t)(at - forest->ground))))
            return false;
    }
    return true;
}
