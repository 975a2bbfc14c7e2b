/* An exercise is a list of checks. Each looks at a transcript and gives a verdict. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include "check/exercise/failure.h"

enum { MOST_CHECKS = 28, MOST_SHARES = 5, NO_CHECK = -1 };

/* Every exercise's list starts with these penalties. */
enum { UNUSABLE, COMPILE, NAMING, KEYBOARD, FILE_NAME, TEACHER_CASE, FIRST_OWN_CHECK };

/* One case, in one form, as it was run. An exercise's own record of a run starts with this. */
typedef struct {
    kept_case input;
    const run_record *run;
    picture picture; /* of the input alone */
} trial;

/* A check is cut into equal shares, and earns those in which all went as expected. */
typedef struct {
    int32_t shares, earned_shares;
    bool is_spoilt;        /* the share that is being judged */
    bool are_shares_alike; /* as four directions are, so that one failure can stand for the rest */
    int32_t waits_for;     /* the check that must pass before the other shares can, or NO_CHECK */
    failure failures[MOST_SHARES];
    const trial *failed_trials[MOST_SHARES]; /* or NULL */
    int32_t failure_count;
    const char *passed_cases; /* their names, a line each */
} verdict;

typedef struct {
    uint64_t seed;
    bool is_strict;
    const void **own_cases; /* the teacher's, from read_case */
    int32_t own_case_count;
} check_options;

typedef struct exercise exercise;

/* One program, while it is being judged. */
typedef struct {
    const exercise *task;
    const check_options *options;
    transcript *program;
    const char *why_unusable, *misnaming; /* of the hand-in, as clauses; or NULL */
    pool *memory;
    uint32_t form; /* of the input, that it reads best */
    bool is_repeatable;
    void *state; /* the exercise's own */
    verdict verdicts[MOST_CHECKS];
} judging;

typedef enum {
    EARNS,     /* Its points are part of the 100. */
    PENALTY,   /* Its points are taken off if it fails. */
    ROBUSTNESS /* a penalty that goes beyond the task, and is tried only with --strict */
} check_kind;

typedef struct {
    const char *id; /* public, so it never changes */
    check_kind kind;
    int32_t points;
    const char *title;   /* for the report's list; a penalty's says what is wrong */
    const char *meaning; /* for the task */
    void (*judge)(judging *j, verdict *v);
} check;

/* The id of a hint, and that of the check whose points it is about. */
typedef struct {
    const char *id, *check_id;
} hint_owner;

/* Ways in which an input can depart from the usual one. A form is a set of them. */
enum {
    CRLF = 1 << 0,
    NO_LAST_LINE_END = 1 << 1,
    FIRST_OWN_FORM = 1 << 2, /* An exercise has four bits of its own. */
    TYPED_NAME = 1 << 6,
    TYPED_FILE = 1 << 7,
    TYPED_LAST_LINE = 1 << 8,
    ANY_FILE_NAME = 1 << 9
};

struct exercise {
    const char *name, *title;
    const char *files[3];    /* each holds the input; the last is NULL */
    const char *source_name; /* that the exercise prescribes, or NULL for the student's number */
    const check *checks;     /* Each comes after those that it needs. */
    int32_t check_count;
    const hint_owner *hints; /* The one after the last has no id. */

    /* Takes a teacher's input. What it makes is in the pool. */
    dew_status (*read_case)(pool *memory, const char *name, file_content file, const void **read,
                            dew_error *error);
    /* Every case in its usual form. The one after the last has no name. */
    const kept_case *(*list_cases)(pool *memory, const check_options *options);
    /* Gives every check its verdict, on a program that has been built. */
    void (*judge)(judging *j);
    /* Adds hints to the failures. No verdict depends on it. */
    void (*add_hints)(judging *j);
};

extern const exercise BUBBLES_EXERCISE, BOTANIST_EXERCISE;

#endif
