/* What a Bubble Breaker program says, however it puts it. */
#ifndef BUBBLES_OUTPUT_H
#define BUBBLES_OUTPUT_H

#include "check/exercise/bubbles_cases.h"

enum { NOT_PRINTED = '?' };

typedef struct {
    char cells[AREA];
    int32_t rows;
    int32_t lines[SIDE]; /* of the output, from 1 */
} printed_board;

typedef struct {
    printed_board before, after;
    dew_cell selected;
    phrase colour;        /* what it calls the colour */
    int32_t colour_count; /* how many colours it names */
    int32_t deleted;
    int32_t selection_line, count_line; /* 0 where there is none */
} pop_report;

pop_report read_pop_report(const char *output);
/* In the exercise's words. The text is the caller's. */
char *write_pop_report(const pop_report *report);

#endif
