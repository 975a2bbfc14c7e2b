/* A forest: trees, flowers, the botanist and his water. */
#ifndef DEWDROP_FOREST_H
#define DEWDROP_FOREST_H

#include <dewdrop/base.h>

enum { DEW_MAX_WATER = 1000000000, DEW_NO_WATER_GIVEN = -1 };

typedef enum { DEW_OPEN = ' ', DEW_TREE = '#', DEW_FLOWER = 'F' } dew_ground;

/* It may lack a botanist, flowers or water, as some files do. A function that needs one of them
 * fails with DEW_BAD_INPUT. */
typedef struct dew_forest dew_forest;

/* ---- Starting. Each of these hands the caller a forest. ---- */

/* Open ground, and nothing else. */
DEW_API dew_status dew_forest_create(int32_t rows, int32_t cols, dew_forest **forest,
                                     dew_error *error);
/* Reads a map in any format, or the record of a game, as it stands after the last move. */
DEW_API dew_status dew_forest_read(const void *bytes, size_t size, dew_forest **forest,
                                   dew_error *error);

typedef enum { DEW_MAZE, DEW_BRAID, DEW_WOODS } dew_forest_style;

typedef struct {
    uint64_t seed;
    int32_t rows, cols;
    dew_forest_style style;
} dew_plant_options;
#define DEW_PLANT_OPTIONS_INIT                                                                     \
    { 0, 21, 31, DEW_MAZE }

/* A random forest, with a flower that the water can reach. */
DEW_API dew_status dew_forest_plant(const dew_plant_options *options, dew_forest **forest,
                                    dew_error *error);

DEW_API dew_status dew_forest_copy(const dew_forest *source, dew_forest **forest, dew_error *error);
DEW_API void dew_forest_free(dew_forest *forest);

/* ---- Looking ---- */

DEW_API int32_t dew_forest_rows(const dew_forest *forest);
DEW_API int32_t dew_forest_cols(const dew_forest *forest);
/* DEW_TREE also for a cell off the map. */
DEW_API dew_ground dew_forest_at(const dew_forest *forest, dew_cell cell);
/* (-1,-1) where there is no botanist. */
DEW_API dew_cell dew_forest_botanist(const dew_forest *forest);
DEW_API int32_t dew_forest_water(const dew_forest *forest);
/* The exercise's init.csv, as a string that is the caller's: dew_free. */
DEW_API dew_status dew_forest_write(const dew_forest *forest, char **csv, dew_error *error);

/* ---- Changing. The botanist and a tree cannot share a cell. ---- */

DEW_API dew_status dew_forest_set_ground(dew_forest *forest, dew_cell cell, dew_ground ground,
                                         dew_error *error);
DEW_API dew_status dew_forest_set_botanist(dew_forest *forest, dew_cell cell, dew_error *error);
/* Makes this the only flower. */
DEW_API dew_status dew_forest_set_flower(dew_forest *forest, dew_cell cell, dew_error *error);
DEW_API dew_status dew_forest_set_water(dew_forest *forest, int32_t water, dew_error *error);

/* ---- What a map lacks ---- */

typedef enum {
    DEW_NEEDS_BOTANIST = 1,
    DEW_NEEDS_FLOWER = 2,
    DEW_NEEDS_WATER = 4,
    DEW_NEEDS_ALL = 7
} dew_need;

/* Refuses a forest that does not meet each of a set of dew_needs. */
DEW_API dew_status dew_forest_expect(const dew_forest *forest, uint32_t needs, dew_error *error);

#endif
