/* Judges a Bubble Breaker program's answers. The reading, the group, the count, the colour, the
 * selection and the wording are judged apart, each by what the program itself says of the others.
 */
#ifndef POP_JUDGE_H
#define POP_JUDGE_H

#include "check/exercise/bubbles_output.h"

enum { MOST_POP_OBSERVATIONS = 32 };

typedef struct {
    const test_case *c;
    const char *output;
    pop_report report;
} pop_answer;

typedef struct {
    uint32_t slips;     /* of group_model.h */
    bool is_transposed; /* It prints each board on its side. */
    bool is_misread;    /* so badly that the rest cannot be judged */
    bool has_prompts;
} pop_habits;

pop_habits learn_pop_habits(const pop_answer answers[], int32_t count, bool has_prompts);
/* Returns how many it found. */
int32_t judge_pop(const pop_answer *answer, const pop_habits *h,
                  observation found[MOST_POP_OBSERVATIONS]);
/* From 0 to BEST_POP_READING, for comparing variants of the input. */
int32_t rate_pop_reading(const pop_answer *answer);
enum { BEST_POP_READING = 3 };
/* The right output, as a text that is the caller's. */
char *write_right_pop(const test_case *c);

#endif
