/* A kernel is a fast statement of the rules on bit planes, and of the network's evaluation. All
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
    DEW_NO_COLOUR = -1
};

/* column * DEW_LANES + level, of a cell of the group */
typedef uint16_t dew_move;

typedef struct {
    dew_move move;
    int16_t size;
} dew_option;

typedef struct {
    int32_t colour; /* from 0 */
    int32_t last_column;
} dew_group_facts;

/* The colour to save for a huge pop. It gets a head start over the commonest one. */
typedef struct {
    int32_t colour; /* from 0, or DEW_NO_COLOUR */
    bool is_kept;   /* No other takes its place while more than DEW_KEPT_ABOVE of it are left. */
} dew_saving;
enum { DEW_KEPT_ABOVE = 24 };

/* What stays the same throughout a search. */
typedef struct {
    const dew_network *network;
    /* Its first layer, by unit and then feature. */
    int8_t paired_weights[DEW_FEATURE_PAIRS][2 * DEW_COLUMN_UNITS];
    const dew_rules *rules;
    /* For each bubble left: 0, or where clearing comes first, more than any game scores. */
    int32_t leftover_cost;
    int32_t colours;
    int32_t points[DEW_MAX_CELLS + 1]; /* by group size */
    uint8_t cells[DEW_MAX_CELLS];      /* the start, by dew_move: 0, or a colour from 1 */
} dew_puzzle;

/* How every position starts. The kernel's planes follow. */
typedef struct {
    int32_t score; /* since the start, without the ending */
    int16_t cells;
    int16_t counts[DEW_SOLVER_MAX_COLOURS + 1]; /* the last is always 0 */
    int16_t unused[3];                          /* so that the planes stay aligned */
} dew_position;

typedef struct {
    bool is_over; /* if so, the rest is not set */
    float stakes[DEW_CLEARING];
    float outputs[DEW_OUTPUTS]; /* DEW_CLEARING is a chance */
} dew_evaluation;

/* The network's state after an evaluation. The next one reuses the columns that have not changed,
 * so start it as zeros, and keep it to one network and kernel. The trainer reads it too. */
typedef struct {
    uint16_t features[DEW_FEATURE_PAIRS][DEW_LANES];
    uint16_t patterns[DEW_LANES][DEW_LANES]; /* by level and column */
    int16_t columns[DEW_LANES][DEW_COLUMN_UNITS];
    int16_t pooled[DEW_COLUMN_UNITS];
    float inputs[DEW_BOARD_INPUTS];
    float units[DEW_BOARD_UNITS];
} dew_activations;

/* The moves of a position, with their groups in the kernel's own form. */
typedef struct {
    int32_t count;
    dew_option options[DEW_MAX_MOVES];
    uint32_t groups[DEW_MAX_MOVES * DEW_LANES];
} dew_move_list;

typedef struct {
    int32_t most_side;
    size_t position_size;
    void (*start)(const dew_puzzle *puzzle, dew_position *position);
    /* `to` may be `from`. */
    void (*play)(const dew_puzzle *puzzle, const dew_position *from, dew_move move,
                 dew_position *to);
    void (*list_moves)(const dew_position *position, dew_move_list *list);
    /* The same as `play`, but quicker. */
    void (*play_listed)(const dew_puzzle *puzzle, const dew_position *from,
                        const dew_move_list *list, int32_t index, dew_position *to);
    uint64_t (*hash)(const dew_position *position);
    dew_group_facts (*describe_listed)(const dew_position *position, const dew_move_list *list,
                                       int32_t index);
    void (*evaluate)(const dew_puzzle *puzzle, const dew_position *position, dew_saving saving,
                     dew_activations *activations, dew_evaluation *evaluation);
    /* A hash of each column that is not empty. Returns how many. */
    int32_t (*hash_columns)(const dew_position *position, uint32_t hashes[DEW_LANES]);
} dew_kernel;

/* Up to 32 x 32; up to 16 x 16 on 128-bit vectors; and the same on AVX2. */
extern const dew_kernel dew_large_kernel, dew_small_kernel, dew_avx2_kernel;

static inline dew_position *dew_position_at(const dew_kernel *kernel, dew_position *positions,
                                            size_t index) {
    return positions + index * (kernel->position_size / sizeof *positions);
}

/* Free them with free. NULL without memory. */
dew_position *dew_positions_create(const dew_kernel *kernel, size_t count);

/* The fastest that this processor has for the board. */
const dew_kernel *dew_kernel_for(const dew_board *board);

/* From the game's present position. */
dew_status dew_puzzle_set(dew_puzzle *puzzle, const dew_game *game, bool must_clear,
                          dew_error *error);
void dew_puzzle_use(dew_puzzle *puzzle, const dew_network *network);
dew_cell dew_move_cell(const dew_game *game, dew_move move);
dew_move dew_cell_move(const dew_game *game, dew_cell cell);

/* What the search maximises, for a position that is over: the score with the bonus or penalty, less
 * the cost of the leftovers. */
int32_t dew_final_score(const dew_puzzle *puzzle, const dew_position *position);
int32_t dew_cost_of_leftovers(const dew_puzzle *puzzle, int32_t cells);

static inline float dew_points_to_come(const dew_evaluation *evaluation) {
    float points = 0;
    for (int32_t i = 0; i < DEW_CLEARING; i++)
        points += evaluation->stakes[i] * evaluation->outputs[i];
    return points;
}

/* A colour that is down to one bubble can never be cleared. */
static inline int32_t dew_count_singles(const dew_puzzle *puzzle, const dew_position *position) {
    int32_t singles = 0;
    for (int32_t colour = 0; colour < puzzle->colours; colour++)
        singles += position->counts[colour] == 1;
    return singles;
}

#endif
