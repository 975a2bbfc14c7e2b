/* All that can be wrong with a solution. grade/rubric.c has the id, points and meaning of each.
 * The order matters: it breaks ties in the report, and the grading takes two stretches as ranges,
 * STRUCTURES to NOT_RECURSIVE for the source, and FIXED_SIZE to NEEDS_FINAL_NEWLINE for forms of
 * the file. */
#ifndef FAULT_H
#define FAULT_H

#include "common/wording.h"

typedef enum {
    NO_FAULT,
    /* The hand-in and its source */
    COMPILE,
    UNUSABLE,
    NAMING,
    STRUCTURES,
    DYNAMIC_MEMORY,
    REQUIRED_NAMES,
    NAME_SPELLING,
    NOT_RECURSIVE,
    /* Running */
    NOTHING,
    CRASH,
    HANG,
    STOPS,
    OUT_OF_MEMORY,
    MEMORY,
    UNINITIALISED,
    /* Reading */
    READING,
    FILLS_COPY,
    KEYBOARD,
    FILE_NAME,
    FIXED_SIZE,
    EMPTY_CELLS,
    NEEDS_BARE_CELLS,
    NEEDS_LF,
    NEEDS_CRLF,
    FINAL_NEWLINE,
    NEEDS_FINAL_NEWLINE,
    /* The walk, or the group */
    SWAPPED,
    FROM_ONE,
    DIAGONALS,
    MISSING_DIRECTION,
    MISSES_FLOWER,
    NO_CRY,
    WRONG_PLACE,
    JUMPS,
    ON_A_TREE,
    OFF_THE_MAP,
    GIVES_UP,
    AVOIDS_EDGE,
    NOT_RANDOM,
    CELL_BEFORE,
    WHOLE_COLOUR,
    NOT_SPREADING,
    FINAL_BOARD,
    WRAPS,
    BOUND,
    LONE_BUBBLE,
    TEACHER_CASE,
    /* Counting */
    TOO_FAR,
    WATER,
    BUMPS_COST,
    FREE_RETURN,
    EMPTY_BOTTLE,
    MISCOUNT,
    /* Wording */
    OUTPUT,
    CRIES_AGAIN,
    NO_MAP,
    COLOUR,
    SELECTION,
    WORDING,
    PUNCTUATION,
    /* Past the exercise */
    WALLED_IN,
    NOT_SQUARE,
    OUT_OF_REACH,
    LARGE_BOTTLE,
    FAULT_COUNT
} fault;

/* How far a fault reaches, in thirds of its points. */
typedef enum { BY_CASES, A_LITTLE, MUCH, WHOLLY } extent;

enum { ENDLESS_RECURSION = 1 }; /* a cause of CRASH */

/* A fact about one run. */
typedef struct {
    fault id;
    phrase text;
    int32_t cause;       /* tells apart separate mistakes of one id */
    extent extent;       /* for a fault that the rubric charges in thirds */
    bool is_symptom;     /* of a fault that other runs prove, so it counts only beside those */
    bool is_vague;       /* Any other fault of the walk or the count could explain it. */
    int32_t output_line; /* from 1, where it shows; or 0 */
    phrase expected;     /* on that line, where just one thing is right */
} observation;

#endif
