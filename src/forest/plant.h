#ifndef DEW_PLANT_H
#define DEW_PLANT_H

#include "forest/map.h"

typedef struct {
    int32_t percent_trees;  /* in woods */
    int32_t percent_opened; /* of a braid's dead ends */
} dew_thickness;

/* A forest with no water yet. It is the caller's to free, even after a failure. */
dew_status dew_plant_dry(const dew_plant_options *options, dew_thickness thickness,
                         dew_forest **forest, int32_t *shortest, dew_error *error);

#endif
