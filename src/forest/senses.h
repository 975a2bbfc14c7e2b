/* What the botanist sees and smells, the same for a player and for the scent walker. */
#ifndef DEW_SENSES_H
#define DEW_SENSES_H

#include "forest/map.h"

#include <dewdrop/expedition.h>

#include <math.h>

static inline int32_t dew_square_distance(dew_cell a, dew_cell b) {
    return (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col);
}

/* One past the square rounds off the four points of the circle. */
static inline bool dew_is_in_sight(dew_cell from, dew_cell cell) {
    return dew_square_distance(from, cell) <= DEW_SIGHT * DEW_SIGHT + 1;
}

static inline int32_t dew_band_between(dew_cell a, dew_cell b) {
    return DEW_MAX(1, (int32_t)ceil(sqrt(dew_square_distance(a, b)) / DEW_SCENT_BAND));
}

/* Of the nearest flower. */
static inline int32_t dew_smell(const dew_cell_list *flowers, dew_cell cell) {
    int32_t band = INT16_MAX;
    for (int32_t i = 0; i < flowers->count; i++)
        band = DEW_MIN(band, dew_band_between(cell, flowers->items[i]));
    return band;
}

#endif
