/* An exercise: its cases, and how to judge an answer. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include "base/random.h"
#include "system/system.h"

enum { MOST_CASES = 80, RANDOM_CASES = 40 };

typedef struct {
    char name[32];
    bool is_robustness; /* it goes past what the exercise states */
    char *input;
} test_case;

typedef struct {
    test_case items[MOST_CASES];
    int32_t count;
} case_list;

typedef struct {
    const char *fault; /* NULL for a right answer */
    const char *note;  /* on a right one, or NULL */
    /* A bit for each of the exercise's misreadings under which the answer would be right. */
    uint32_t fits;
    uint32_t fits_loosely; /* those of them that it is no sign of */
} judgement;

typedef struct {
    const char *files[3]; /* each holds the input; the last is NULL */
    /* Typical wrong rules, the likeliest first. The first is NULL, for the right ones. */
    const char *misreadings[8];
    void (*list_cases)(case_list *cases, dew_random *random);
    /* What must be printed, as a text that is the caller's. */
    char *(*expect)(const char *input);
    judgement (*judge)(const char *input, const file_content *output);
    /* NULL, or returns what the source does that is forbidden, as a text that is the caller's. */
    char *(*inspect)(const char *source);
} exercise;

extern const exercise BUBBLES_EXERCISE, BOTANIST_EXERCISE;

void list_bubbles_cases(case_list *cases, dew_random *random);
void list_botanist_cases(case_list *cases, dew_random *random);
char *find_structures_or_allocation(const char *source);

#endif
