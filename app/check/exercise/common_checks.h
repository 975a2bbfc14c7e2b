/* The checks and hints that are the same in every exercise. */
#ifndef COMMON_CHECKS_H
#define COMMON_CHECKS_H

#include "check/exercise/verdict.h"

void judge_unusable(judging *j, verdict *v);
void judge_compile(judging *j, verdict *v);
void judge_naming(judging *j, verdict *v);
void judge_keyboard(judging *j, verdict *v);
void judge_file_name(judging *j, verdict *v);

/* clang-format off */
#define COMMON_PENALTIES(naming_points, naming_meaning, judge_own_cases)                           \
    [UNUSABLE] = {"unusable", PENALTY, 100, "no program can be found",                             \
        "The hand-in holds no program, or cannot be opened.", judge_unusable},                     \
    [COMPILE] = {"compile", PENALTY, 100, "does not compile",                                      \
        "It does not compile.", judge_compile},                                                    \
    [NAMING] = {"naming", PENALTY, naming_points, "is not named as the task asks",                 \
        naming_meaning, judge_naming},                                                             \
    [KEYBOARD] = {"keyboard", PENALTY, 20, "reads the keyboard",                                   \
        "It takes its input from the keyboard.", judge_keyboard},                                  \
    [FILE_NAME] = {"file-name", PENALTY, 10, "opens another file",                                 \
        "It opens a file that the task does not name.", judge_file_name},                          \
    [TEACHER_CASE] = {"teacher-case", PENALTY, 10, "fails a case of the teacher's",                \
        "A case of the teacher's shows a fault that no other case shows.", judge_own_cases}
/* clang-format on */

/* Expects of those runs no stray access, no crash, and no output that garbage changes. */
void judge_memory_in(judging *j, verdict *v, const trial *const trials[], int32_t count);
/* Expects that the run has no stray access but those that `known` has too, which may be NULL. */
void expect_no_strays(judging *j, verdict *v, const trial *t, const trial *known);

/* Gives a failure its hint, unless it has one. `id` may be NULL, and `line` 0. */
void give_hint(judging *j, failure *f, const char *id, int32_t line, const char *format, ...)
    PRINTF_LIKE(5);
/* Of its first call that reads a file, or 0. */
int32_t find_reading_line(const judging *j);
/* The first failure of the first check that has one, or NULL. */
failure *first_failure(judging *j);
/* `memory` is the exercise's check of that name. */
void add_common_hints(judging *j, int32_t memory);

#endif
