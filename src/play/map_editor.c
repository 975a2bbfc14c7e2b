#include "play/map_editor.h"

#include <stdlib.h>
#include <string.h>

dew_status dew_strokes_remember(dew_strokes *strokes, const dew_forest *map, dew_error *error) {
    enum { MOST_BYTES = 64 << 20 };
    dew_forest *copy;
    DEW_TRY(dew_forest_copy(map, &copy, error));
    if (strokes->count >= DEW_MIN(DEW_MOST_STROKES, MOST_BYTES / dew_spot_count(map))) {
        dew_forest_free(strokes->maps[0]);
        strokes->count--;
        memmove(strokes->maps, strokes->maps + 1, (size_t)strokes->count * sizeof(dew_forest *));
    }
    strokes->maps[strokes->count++] = copy;
    return DEW_OK;
}

void dew_strokes_clear(dew_strokes *strokes) {
    while (strokes->count > 0) dew_forest_free(strokes->maps[--strokes->count]);
}

dew_brush dew_choose_brush(const dew_forest *map, dew_cell cell) {
    switch (dew_forest_mark(map, cell)) {
    case DEW_TREE: return DEW_FELL_TREE;
    case DEW_FLOWER: return DEW_PUT_FLOWER;
    case DEW_BOTANIST: return DEW_PUT_BOTANIST;
    default: break;
    }
    if (map->botanist.row < 0) return DEW_PUT_BOTANIST;
    return map->flower_count == 0 ? DEW_PUT_FLOWER : DEW_PLANT_TREE;
}

static bool paint(dew_forest *map, dew_brush brush, dew_cell cell, bool is_dry_run) {
    if (!dew_is_inside(cell, map->rows, map->cols) ||
        dew_forest_mark(map, cell) != (brush == DEW_FELL_TREE ? DEW_TREE : DEW_OPEN))
        return false;
    if (is_dry_run) return true;
    if (brush == DEW_PUT_BOTANIST) return dew_forest_set_botanist(map, cell, NULL) == DEW_OK;
    if (brush == DEW_PUT_FLOWER) return dew_forest_set_flower(map, cell, NULL) == DEW_OK;
    return dew_forest_set_ground(map, cell, brush == DEW_FELL_TREE ? DEW_OPEN : DEW_TREE, NULL) ==
           DEW_OK;
}

static dew_cell near_map(const dew_forest *map, dew_cell cell) {
    return (dew_cell){DEW_MAX(-1, DEW_MIN(cell.row, map->rows)),
                      DEW_MAX(-1, DEW_MIN(cell.col, map->cols))};
}

/* From the far end, so that a marker lands on the last cell that can take it. The cells join side
 * to side, so that a felled line can be walked. */
bool dew_paint_line(dew_forest *map, dew_brush brush, dew_cell from, dew_cell to, bool is_dry_run) {
    const bool is_marker = brush == DEW_PUT_BOTANIST || brush == DEW_PUT_FLOWER;
    from = near_map(map, from);
    to = near_map(map, to);
    const int32_t down = abs(from.row - to.row);
    const int32_t across = abs(from.col - to.col);
    bool has_changed = false;
    for (dew_cell at = to;;) {
        if (is_marker &&
            dew_forest_mark(map, at) == (brush == DEW_PUT_FLOWER ? DEW_FLOWER : DEW_BOTANIST))
            return false;
        has_changed |= paint(map, brush, at, is_dry_run);
        if (dew_same_cell(at, from) || (has_changed && is_marker)) return has_changed;
        /* The step that keeps nearer to the true line, as in Bresenham's method. */
        const bool is_vertical =
            (2 * abs(at.row - to.row) + 1) * across < (2 * abs(at.col - to.col) + 1) * down;
        if (is_vertical) {
            at.row += from.row > to.row ? 1 : -1;
        } else {
            at.col += from.col > to.col ? 1 : -1;
        }
    }
}

dew_status dew_resize_map(const dew_forest *map, int32_t rows, int32_t cols, dew_forest **resized,
                          dew_error *error) {
    DEW_TRY(dew_forest_create(rows, cols, resized, error));
    for (dew_cell cell = {0, 0}; cell.row < DEW_MIN(rows, map->rows); cell.row++) {
        for (cell.col = 0; cell.col < DEW_MIN(cols, map->cols); cell.col++)
            dew_forest_set_ground(*resized, cell, dew_forest_at(map, cell), NULL);
    }
    dew_forest_set_botanist(*resized, map->botanist, NULL);
    (*resized)->water = map->water;
    return DEW_OK;
}
