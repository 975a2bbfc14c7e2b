/* What a Bubble Breaker program says, however it puts it. */
#ifndef BUBBLES_OUTPUT_H
#define BUBBLES_OUTPUT_H

#include "check/exercise/bubbles/cases.h"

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
    int32_t deleted;      /* on a line that says so in English */
    uint64_t numbers;     /* a bit for each from 1 to 64 that stands in any sentence */
    int32_t selection_line, count_line; /* 0 where there is none */
} pop_report;

pop_report read_pop_report(const char *output);

#endif
