/* The boards on which a Bubble Breaker program is tried, and their files. */
#ifndef BUBBLES_CASES_H
#define BUBBLES_CASES_H

#include "check/exercise/test_case.h"

enum { SIDE = 8, AREA = SIDE * SIDE };

void list_bubbles_cases(case_list *cases, dew_random *random);
/* Fails, with the cause, unless the file is a board of the exercise, with a selection. */
void read_bubbles_case(case_list *cases, const char *path);
/* The text is the caller's. */
char *write_bubbles_input(const test_case *c, uint32_t variant);

#endif
