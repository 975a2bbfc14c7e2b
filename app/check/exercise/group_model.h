/* Which bubbles a program would delete if it had certain well-known slips, and which slips explain
 * what it did delete. A set of bubbles has a bit for each cell, and a set of slips one for each. */
#ifndef GROUP_MODEL_H
#define GROUP_MODEL_H

#include "check/exercise/bubbles_cases.h"

/* Those of four are in the order up, down, left, right. */
typedef enum {
    SLIP_SWAPPED,
    SLIP_FROM_ONE,
    SLIP_LONE_STAYS,
    SLIP_DIAGONALS,
    SLIP_WRAPS_ROWS,
    SLIP_WRAPS_AROUND,
    SLIP_WHOLE_COLOUR,
    SLIP_NEVER,
    SLIP_SHORT = SLIP_NEVER + DEW_DIRECTIONS,
    SLIP_FIRST_CORNER = SLIP_SHORT + DEW_DIRECTIONS,
    SLIP_LAST_CORNER,
    SLIP_NEIGHBOURS_ONLY,
    SLIP_STRAIGHT_ONLY,
    SLIP_FIRST_STAYS,
    SLIP_NONE_GO,
    SLIP_COUNT
} slip;

#define SLIP_BIT(which) (UINT32_C(1) << (which))

typedef struct {
    const char *cells; /* the board as the program has it */
    dew_cell selected;
    uint64_t deleted;
    uint64_t shown; /* the cells that it printed legibly */
} deletion;

/* A slip comes in several forms, so the model gives the least and the most that can go. */
typedef struct {
    uint64_t least, most;
} group_bounds;

/* The cell that it starts from, which may be off the board. */
dew_cell model_start(dew_cell selected, uint32_t slips);
group_bounds model_group(const char cells[AREA], dew_cell selected, uint32_t slips);
bool fits(const deletion *d, uint32_t slips);
/* The fewest slips that explain them all. Failing that, those that explain many. */
uint32_t find_slips(const deletion all[], int32_t count);

#endif
