/* What a check saw go wrong, with all that a report needs to show it. */
#ifndef FAILURE_H
#define FAILURE_H

#include "check/run/transcript.h"

enum { MOST_TRAIL = 16 };

/* An input as a grid, with what the program did to it. */
typedef struct {
    enum { NO_PICTURE, BOARD_PICTURE, MAP_PICTURE } kind;
    int32_t rows, cols;
    const char *cells; /* row by row: bubbles and '_', or '#', '.' and 'F' */
    const char *rings; /* likewise, with an 'o' for each wrong cell; or NULL */
    dew_cell start;
    dew_cell trail[MOST_TRAIL]; /* where each step ended */
    int32_t trail_length;
    bool has_wrong_step; /* It is the last. */
    const char *caption;
} picture;

/* An input as --keep writes it. One name always means one file. */
typedef struct {
    const char *name;
    const char *file;
    const char *expected;
} kept_case;

typedef struct {
    const char *text; /* what was seen, in sentences */
    int32_t line;     /* of the main source, or 0 */
    const char *hint; /* a cause that the evidence proves, or NULL */
    const char *hint_id;
    const char *error;  /* the runtime error behind it, by which two failures are known to be one */
    bool is_like_first; /* of its check, so that it need not be told */

    kept_case input;        /* Its name is NULL where no run is needed to see the failure. */
    bool is_on_every_input; /* so that there is no need to show this one */
    const char *typed;
    int64_t clock; /* that it was run at, if it threw dice; else 0 */
    const char *output;
    int32_t output_line;       /* the one to look at, from 1; or 0 */
    const char *expected_line; /* what should stand there, or NULL */
    picture picture;
} failure;

#endif
