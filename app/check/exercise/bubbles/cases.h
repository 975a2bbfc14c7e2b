/* The boards on which a Bubble Breaker program is tried. */
#ifndef BUBBLES_CASES_H
#define BUBBLES_CASES_H

#include "check/exercise/forms.h"

enum { SIDE = 8, AREA = SIDE * SIDE };

enum {
    COLUMN_FIRST = FIRST_OWN_FORM, /* in the selection */
    COUNTED_FROM_ONE = FIRST_OWN_FORM << 1,
    NO_SPACES = FIRST_OWN_FORM << 2, /* between bubbles; this and the next serve only a hint */
    NO_ROW_ENDS = FIRST_OWN_FORM << 3
};

/* What a board is drawn to show. */
typedef enum {
    RANDOM_BOARDS,
    LONE_BOARDS,
    COLOUR_BOARDS,
    PAIR_BOARDS, /* up, down, left and right */
    WINDING_BOARDS,
    LONG_BOARDS,
    DIAGONAL_BOARDS,
    EDGE_BOARDS,
    CORNER_BOARDS,
    WRAP_BOARDS,
    CRLF_BOARDS
} board_set;

typedef struct {
    const char *name;
    board_set set;
    char cells[AREA];
    dew_cell selected;
} board_case;

/* A set of cells has a bit for each, row by row. */
typedef uint64_t cell_set;

static inline cell_set bit_of(dew_cell cell) {
    return UINT64_C(1) << index_of(cell, SIDE);
}

/* The one after the last has no name. The seed changes only colours that are not selected. */
const board_case *list_boards(pool *memory, uint64_t seed);
cell_set group_of(const board_case *c);
char colour_of(const board_case *c);
/* With a '_' in each of those cells. */
void delete_cells(const board_case *c, cell_set deleted, char cells[AREA]);
kept_case write_board_case(pool *memory, const board_case *c, uint32_t form);

/* For the exercise's table. */
dew_status read_board_case(pool *memory, const char *name, file_content file, const void **read,
                           dew_error *error);
const kept_case *list_board_cases(pool *memory, const check_options *options);

#endif
