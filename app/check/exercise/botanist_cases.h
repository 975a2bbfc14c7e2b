/* The maps on which a botanist is tried, and their files. */
#ifndef BOTANIST_CASES_H
#define BOTANIST_CASES_H

#include "check/exercise/test_case.h"

void list_botanist_cases(case_list *cases, dew_random *random);
/* Fails, with the cause, unless the file is a map that a botanist can walk. */
void read_botanist_case(case_list *cases, const char *path);
/* The map that the file has in that variant. */
test_case vary_map(const test_case *c, uint32_t variant);
/* The text is the caller's. */
char *write_botanist_input(const test_case *c, uint32_t variant);

#endif
