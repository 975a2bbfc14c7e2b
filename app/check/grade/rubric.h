/* What each check is worth. Those that earn points always add up to the full mark. */
#ifndef RUBRIC_H
#define RUBRIC_H

#include "check/exercise/exercise.h"

enum { FULL_MARK = 100 };

typedef struct {
    const exercise *task;
    phrase name;
    int32_t points[MOST_CHECKS];
    int32_t given_at[MOST_CHECKS]; /* the line of the teacher's file that set them, or 0 */
} rubric;

rubric standard_rubric(const exercise *task);
/* Takes one line of the teacher's file. An id of the `other` exercise is passed over, so that one
 * file can serve both. */
dew_status set_points(rubric *r, const exercise *other, const char *id, const char *points,
                      int32_t line, dew_error *error);
/* After the last line: the checks that were not set share what is left of the full mark. */
dew_status balance_rubric(rubric *r, dew_error *error);

#endif
