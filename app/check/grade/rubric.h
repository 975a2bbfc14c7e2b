/* What each fault is called, what it means, and what it costs. */
#ifndef RUBRIC_H
#define RUBRIC_H

#include "check/exercise/fault.h"

enum { FULL_MARK = 100, NOT_IN_EXERCISE = -1 };

typedef enum { BUBBLES, BOTANIST, EXERCISE_COUNT } exercise_kind;

typedef enum {
    OF_SHAPE,
    OF_RUNNING,
    OF_READING,
    OF_MOVES,
    OF_COUNTING,
    OF_WORDING,
    OF_ROBUSTNESS,
    ASPECT_COUNT
} aspect;

typedef struct {
    const char *id; /* public, so it never changes */
    int32_t points[EXERCISE_COUNT];
    aspect aspect;     /* the part of the work that it spoils, and so its test in Gradescope */
    bool is_in_thirds; /* It costs a third, two thirds or all of its points, by its extent. */
    const char *meaning;
} rubric_row;

extern const rubric_row RUBRIC_ROWS[FAULT_COUNT];

typedef struct {
    phrase name;
    int32_t points[FAULT_COUNT];
} rubric;

rubric standard_rubric(exercise_kind kind);
/* Lines of an id and its points. On failure, the error has the line, and the rubric is spoilt. */
dew_status override_rubric(rubric *r, const char *bytes, size_t size, dew_error *error);
/* In the form that override_rubric reads. The text is the caller's. */
char *write_rubric(const rubric *r);

#endif
