/* What the forest commands share. */
#ifndef CLI_FOREST_H
#define CLI_FOREST_H

#include "cli/options.h"
#include "cli/output.h"
#include "system/system.h"

/* For the help. Each use names backtrack first, in its own words. */
#define WALKER_NAMES "forgetful, wall, frontier, shortest or scent"
#define MAP_OPTIONS                                                                                \
    {"water", "N", "the water in ml, in place of the file's", 0},                                  \
        {"from", "R,C", "where the botanist starts, in place of the file's", 0}, {                 \
        "to", "R,C", "where the flower is, in place of the file's", 0                              \
    }

enum { TRAIL_MARK = '*' };

const char *walker_name_at(int32_t index);

/* The first operand, with the MAP_OPTIONS applied. It must meet the dew_needs. */
dew_forest *load_forest(const cli_call *call, uint32_t needs);
/* The same, where it has been read already. */
dew_forest *parse_forest(const cli_call *call, file_content content, uint32_t needs);
/* DEW_NO_ROUTE where there is no way to a flower. */
int32_t shortest_way(const dew_forest *forest);

/* As the exercise prints it. `trail` is NULL, or is true for the cells to mark. */
void print_map(const dew_forest *forest, const bool trail[]);

typedef struct {
    dew_cell corner, size;
} map_part;
void print_map_part(const dew_forest *forest, const bool trail[], map_part part);

#endif
