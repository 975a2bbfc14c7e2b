/* The learned judge of a position. docs/solver.md explains it, and tools/train.c trains it.
 *
 * Each column's features pass through one small integer layer, the same for all columns. The sums
 * over the columns, with facts about the whole board, pass through a second layer. Every step is
 * exact or in a fixed order, so all processors agree to the last bit. */
#ifndef DEW_NETWORK_H
#define DEW_NETWORK_H

#include <stdint.h>

enum {
    DEW_FEATURE_PAIRS = 18,
    DEW_COLUMN_UNITS = 16,
    DEW_FACTS = 16,
    DEW_BOARD_INPUTS = DEW_COLUMN_UNITS + DEW_FACTS,
    DEW_BOARD_UNITS = 32,
    DEW_UNIT_CEILING = 1023 /* so that 32 columns sum within 16 bits */
};

/* The points still to come are the sum of the first four outputs, each times its stake. */
enum {
    DEW_FIRST_COLOUR,
    DEW_SECOND_COLOUR,
    DEW_MAIN_GROUP,
    DEW_ALL_CELLS,
    DEW_CLEARING,
    DEW_OUTPUTS
};

#define DEW_POOL_SCALE (1.0F / 1024)

/* The last row of each layer holds its biases. */
typedef struct {
    int16_t column[2 * DEW_FEATURE_PAIRS + 1][DEW_COLUMN_UNITS]; /* the weights fit 8 bits */
    float board[DEW_BOARD_INPUTS + 1][DEW_BOARD_UNITS];
    float output[DEW_OUTPUTS][DEW_BOARD_UNITS + 1];
} dew_network;

/* The same in the form that the kernels read. */
typedef struct {
    _Alignas(
        32) uint16_t pairs[DEW_COLUMN_UNITS][DEW_FEATURE_PAIRS][16]; /* two 8-bit weights a lane */
    const dew_network *network;
} dew_judge;

void dew_judge_prepare(dew_judge *judge, const dew_network *network);

/* One is trained on the standard game alone, and one on every rule set, size and colour count. */
extern const dew_network dew_standard_network, dew_general_network;

#endif
