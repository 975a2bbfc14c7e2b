/* What a botanist's program printed: his cry and the map, among anything else. */
#ifndef BOTANIST_OUTPUT_H
#define BOTANIST_OUTPUT_H

#include "check/exercise/test_case.h"

typedef struct {
    int32_t line; /* of the output, from 1; 0 where he does not cry */
    int32_t second_line;
    bool has_found;
    bool has_cell;
    dew_cell cell;
    fault wording; /* NO_FAULT, PUNCTUATION or WORDING */
} cry;

typedef enum { MAP_MISSING, MAP_WRONG, MAP_TRANSPOSED, MAP_RIGHT } printed_map;

cry find_cry(const test_case *c, const char *output);
/* Any layout will do, as long as the trees line up. */
printed_map find_map(const test_case *c, const char *output);

#endif
