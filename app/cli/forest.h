/* What the forest commands share. */
#ifndef CLI_FOREST_H
#define CLI_FOREST_H

#include "cli/command.h"
#include "cli/output.h"
#include "forest/file.h"
#include "system/system.h"

#define MAP_OPTIONS                                                                                \
    {"water", "N", "the water in ml, in place of the file's", 0},                                  \
        {"from", "R,C", "where the botanist starts, in place of the file's", 0}, {                 \
        "to", "R,C", "where the flower is, in place of the file's", 0                              \
    }

enum { TRAIL_MARK = '*' };

const char *walker_name_at(int32_t index);

/* The first operand, with the MAP_OPTIONS applied. It must meet the dew_needs. */
dew_forest_file load_forest_file(const cli_call *call, uint32_t needs);
dew_forest *load_forest(const cli_call *call, uint32_t needs);

/* As the exercise prints it. `trail` is NULL, or is true for the spots to mark. */
void print_map(const dew_forest *forest, const bool trail[]);

typedef struct {
    dew_cell corner, size;
} map_part;
void print_map_part(const dew_forest *forest, const bool trail[], map_part part);

#endif
