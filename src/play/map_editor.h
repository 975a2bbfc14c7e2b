/* Changing a map by strokes, which can be undone. */
#ifndef DEW_MAP_EDITOR_H
#define DEW_MAP_EDITOR_H

#include "forest/map.h"

#include <dewdrop/expedition.h>

enum { DEW_MOST_STROKES = 64 };

/* The map before each stroke, the oldest first. */
typedef struct {
    dew_forest *maps[DEW_MOST_STROKES];
    int32_t count;
} dew_strokes;

/* Forgets the oldest, where there are too many or they take too much memory. */
dew_status dew_strokes_remember(dew_strokes *strokes, const dew_forest *map, dew_error *error);
void dew_strokes_clear(dew_strokes *strokes);

dew_brush dew_choose_brush(const dew_forest *map, dew_cell cell);
/* Returns whether it changes the map. With `is_dry_run` it only tells. */
bool dew_paint_line(dew_forest *map, dew_brush brush, dew_cell from, dew_cell to, bool is_dry_run);

/* The new map is the caller's. */
dew_status dew_resize_map(const dew_forest *map, int32_t rows, int32_t cols, dew_forest **resized,
                          dew_error *error);

#endif
