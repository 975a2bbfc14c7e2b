/* The maps on which a botanist's program is tried. */
#ifndef BOTANIST_CASES_H
#define BOTANIST_CASES_H

#include "check/exercise/botanist/map.h"
#include "check/exercise/forms.h"

enum {
    BARE_CELLS = FIRST_OWN_FORM,      /* no space in an empty cell */
    TWO_DIGITS = FIRST_OWN_FORM << 1, /* of water, as in the sample */
    AS_PRINTED = FIRST_OWN_FORM << 2  /* the sample's mix of both kinds of empty cell */
};

/* With so much water, a random walk misses the flower on our maps less than once in a billion. */
enum { PLENTY = 900 };

typedef enum {
    SAMPLE,
    FIELD,
    BEND,
    SCENERY,
    OTHER_SCENERY,
    EMPTY_STARTS,
    EMPTY_ENDS,
    SIZE_4,
    SIZE_5,
    SIZE_9,
    WALLED_IN_MAP,
    WIDE,
    TALL,
    APART,
    /* These come in four turns. The turn is the way to the flower, or to the edge. */
    STRAIGHT,
    NEXT_DOOR,
    FORK,
    GROVE,
    BEHIND_A_TREE,
    AT_A_CORNER,
    DEAD_ENDS,
    TO_THE_EDGE,
    FROM_THE_EDGE,
    FROM_THE_EDGE_ASKEW, /* One long array takes him from a row's end to the next row's start. */
    BESIDE_THE_EDGE,
    NOOK,
    TO_THE_CORNER,
    FROM_THE_CORNER,
    TO_A_SMALL_EDGE,
    FROM_A_SMALL_EDGE,
    SIZE_3,
    MAP_COUNT
} map_id;

typedef struct {
    map_case turns[MAP_COUNT][DEW_DIRECTIONS];
} map_list;

/* The seed changes only trees that he cannot reach. */
const map_list *list_maps(pool *memory, uint64_t seed);
kept_case write_map_case(pool *memory, const map_case *map, int32_t water, uint32_t form);

/* For the exercise's table. */
dew_status read_map_case(pool *memory, const char *name, file_content file, const void **read,
                         dew_error *error);
const kept_case *list_map_cases(pool *memory, const check_options *options);

#endif
