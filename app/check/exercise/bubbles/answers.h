/* A Bubble Breaker program's answer to a board, and how it differs from the right one. */
#ifndef BUBBLES_ANSWERS_H
#define BUBBLES_ANSWERS_H

#include "check/exercise/bubbles/output.h"
#include "check/exercise/common_checks.h"

/* The exercise's checks, as they stand in its list. */
enum {
    READING = FIRST_OWN_CHECK,
    SELECTION,
    COLOUR,
    LONE_BUBBLE,
    MISSING_DIRECTION,
    NOT_SPREADING,
    DIAGONALS,
    BOUND,
    COUNTING,
    WORDING,
    MEMORY,
    STRUCTURES,
    DYNAMIC_MEMORY,
    NEEDS_LF
};

typedef struct {
    trial trial;
    const board_case *board;
    pop_report said;
    cell_set deleted; /* as its final board shows */
} answer;

const answer *answer_to(judging *j, const board_case *c, uint32_t form);
/* The board of that number in the set, or NULL past the last. */
const board_case *board_in(const judging *j, board_set set, int32_t number);

bool has_right_first_board(const answer *a);
bool has_right_group(const answer *a);
bool has_right_colour(const answer *a);

/* Expects that the run printed what is `wanted`, such as "final board". Returns whether it did. */
bool expect_printed(judging *j, verdict *v, const answer *a, bool is_printed, const char *wanted);
/* `about` says what is special in the board. */
void expect_group(judging *j, verdict *v, const answer *a, const char *about);
/* Sets a line of the output beside that line of the right answer. */
void show_line(judging *j, failure *f, int32_t printed_line, int32_t right_line);

void add_bubbles_hints(judging *j);

#endif
