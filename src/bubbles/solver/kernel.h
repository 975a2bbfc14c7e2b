/* A kernel is a fast statement of the rules on bit planes, and the sight of the network. Both
 * kernels give the same answers in the same order.
 *
 * They see every board with its columns closing to the left, and levels counted from the floor. */
#ifndef DEW_KERNEL_H
#define DEW_KERNEL_H

#include "base/base.h"
#include "bubbles/rules.h"
#include "bubbles/solver/network.h"

#include <dewdrop/solve.h>

enum {
    DEW_LANES = DEW_SOLVER_MAX_SIDE,
    DEW_MAX_CELLS = DEW_LANES * DEW_LANES,
    DEW_MAX_MOVES = DEW_MAX_CELLS / 2,
    DEW_PLANES = 4,
    DEW_POSITION_ALIGNMENT = 32
};

/* column * DEW_LANES + level, of the group's first cell */
typedef uint16_t dew_move;

typedef struct {
    dew_move move;
    int16_t size;
} dew_option;

/* What stays the same throughout a search. */
typedef struct {
    dew_judge judge;
    const dew_rules *rules;
    int32_t colours;
    int32_t points[DEW_MAX_CELLS + 1]; /* by group size */
    uint8_t cells[DEW_MAX_CELLS];      /* the start, by dew_move: 0, or a colour from 1 */
} dew_puzzle;

/* How every position starts. The kernel's planes follow. */
typedef struct {
    _Alignas(DEW_POSITION_ALIGNMENT) int32_t score; /* since the start, without the ending */
    int16_t cells;
    int16_t counts[DEW_SOLVER_MAX_COLOURS + 1]; /* the last is always 0 */
} dew_position;

typedef struct {
    bool is_over; /* if so, the rest is not set */
    float stakes[DEW_CLEARING];
    float outputs[DEW_OUTPUTS]; /* DEW_CLEARING is a chance */
} dew_outlook;

/* All that the network saw, for its trainer. */
typedef struct {
    uint16_t pairs[DEW_FEATURE_PAIRS][DEW_LANES];
    float inputs[DEW_BOARD_INPUTS];
    float units[DEW_BOARD_UNITS];
} dew_sight;

typedef struct {
    int32_t most_side;
    size_t position_size;
    void (*start)(const dew_puzzle *puzzle, dew_position *position);
    /* `to` may be `from`. */
    void (*play)(const dew_puzzle *puzzle, const dew_position *from, dew_move move,
                 dew_position *to);
    /* Returns how many there are. */
    int32_t (*list_moves)(const dew_position *position, dew_option options[DEW_MAX_MOVES]);
    uint64_t (*hash)(const dew_position *position);
    /* `favourite` is a colour from 0 to regard as the one to save, or -1. `sight` may be NULL. */
    void (*judge)(const dew_puzzle *puzzle, const dew_position *position, int32_t favourite,
                  dew_outlook *outlook, dew_sight *sight);
    /* A hash of each column that is not empty. Returns how many. */
    int32_t (*sign_columns)(const dew_position *position, uint32_t signs[DEW_LANES]);
} dew_kernel;

extern const dew_kernel dew_portable_kernel, dew_avx2_kernel;

static inline dew_position *dew_position_at(const dew_kernel *kernel, dew_position *positions,
                                            size_t index) {
    return positions + index * (kernel->position_size / sizeof *positions);
}

/* Free them with free. NULL without memory. */
dew_position *dew_positions_create(const dew_kernel *kernel, size_t count);

/* The fastest that this processor has for the board. */
const dew_kernel *dew_kernel_for(const dew_board *board);

/* From the game's present position. */
dew_status dew_puzzle_set(dew_puzzle *puzzle, const dew_game *game, dew_error *error);
dew_cell dew_move_cell(const dew_game *game, dew_move move);

/* The score, with the bonus or penalty, of a position that is over. */
int32_t dew_final_score(const dew_puzzle *puzzle, const dew_position *position);

static inline float dew_points_to_come(const dew_outlook *outlook) {
    float points = 0;
    for (int32_t i = 0; i < DEW_CLEARING; i++) points += outlook->stakes[i] * outlook->outputs[i];
    return points;
}

#endif
