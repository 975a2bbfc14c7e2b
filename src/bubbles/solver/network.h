/* The network that evaluates a position. docs/solver.md explains it, and tools/ trains it.
 *
 * Each column's features, and a vector for each of its bubbles from the pattern table, pass through
 * one small integer layer that is the same for all columns. The sums over the columns, with facts
 * about the whole board, pass through a second layer. Every step is exact or in a fixed order, so
 * all processors agree to the last bit. */
#ifndef DEW_NETWORK_H
#define DEW_NETWORK_H

#include <stdint.h>

/* A column's features are counts of its bubbles, two to a 16-bit word. "Saved" is the colour that
 * is kept for one large pop, and "other" is any but that. */
enum {
    DEW_HEIGHT_AND_SAVED,
    DEW_LINKS_ACROSS,        /* saved; other */
    DEW_BENEATH_AND_BETWEEN, /* other, below all that are saved; and among them */
    DEW_SAVED_LINKS,         /* upwards; and across in two levels running */
    DEW_SAVED_STRAYS,        /* outside the main group; and lone */
    DEW_OTHER_LINKS_AND_LONE,
    DEW_BURIED_AND_REMOTE,   /* lone below a saved one; lone with none of its colour near */
    DEW_BOTH_AND_GAPPED,     /* buried and remote; with its colour two above */
    DEW_ONLY_IN_COLUMN,      /* of its colour; and with none in the next columns either */
    DEW_HOPELESS_AND_FROZEN, /* lone: no match can fall beside it; no move is below it */
    DEW_SECOND_AND_LINKS,    /* the second commonest colour; its links upwards */
    DEW_SECOND_ACROSS_AND_LONE,
    DEW_FROZEN_FOR_GOOD, /* hopeless and frozen; saved, stray and frozen */
    DEW_LEFT_HEIGHTS,    /* the rest repeat the first three, from the next columns */
    DEW_RIGHT_HEIGHTS,
    DEW_LEFT_LINKS,
    DEW_LEFT_BENEATH,
    DEW_RIGHT_BENEATH,
    DEW_FEATURE_PAIRS
};

/* The first facts are square roots of counts. */
enum {
    DEW_FACT_CELLS,
    DEW_FACT_OTHERS,
    DEW_FACT_SAVED,
    DEW_FACT_SECOND,
    DEW_FACT_THIRD,
    DEW_FACT_RAREST,
    DEW_FACT_MAIN_GROUP,
    DEW_FACT_STRAYS,
    DEW_FACT_SHARE_GATHERED,
    DEW_FACT_COLOURS,
    DEW_FACT_HAS_SINGLE,
    DEW_FACT_HAS_THREE,
    DEW_FACT_LINEAR_SCORE,
    DEW_FACT_SLIDING,
    DEW_FACT_PENALTY,
    DEW_FACT_BONUS,
    DEW_FACTS
};

enum {
    DEW_COLUMN_UNITS = 16,
    DEW_BOARD_INPUTS = DEW_COLUMN_UNITS + DEW_FACTS,
    DEW_BOARD_UNITS = 32,
    DEW_UNIT_CEILING = 1023, /* so that 32 columns sum within 16 bits */
    /* A bubble's pattern is which of twelve neighbours have its colour, and two bits for its class.
     * A blank has pattern 0, which no bubble can have. */
    DEW_PATTERN_BITS = 14,
    DEW_PATTERNS = 1 << DEW_PATTERN_BITS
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

typedef int8_t dew_pattern_row[DEW_COLUMN_UNITS];

/* The last row of each layer holds its biases. */
typedef struct {
    int16_t column[2 * DEW_FEATURE_PAIRS + 1][DEW_COLUMN_UNITS]; /* the weights fit 8 bits */
    float board[DEW_BOARD_INPUTS + 1][DEW_BOARD_UNITS];
    float output[DEW_OUTPUTS][DEW_BOARD_UNITS + 1];
    const dew_pattern_row *patterns; /* DEW_PATTERNS rows, or NULL */
} dew_network;

/* One is trained on the standard game alone, and one on every rule set, size and colour count. */
extern const dew_network dew_standard_network, dew_general_network;

#endif
