/* How a check builds its verdict, and asks about those before it. */
#ifndef VERDICT_H
#define VERDICT_H

#include "check/exercise/exercise.h"

/* Notes how a case went; `t` may be NULL. Only the first failure in a share counts, and it is
 * returned for the caller to describe. Otherwise the result is NULL. */
failure *expect(judging *j, verdict *v, const trial *t, bool holds);
/* Likewise, with a format for the failure's text. Its arguments are worked out only if needed. */
#define EXPECT(j, v, t, holds, ...)                                                                \
    do {                                                                                           \
        failure *const failed = expect(j, v, t, holds);                                            \
        if (failed) failed->text = pool_text((j)->memory, __VA_ARGS__);                            \
    } while (0)
/* Ties a failure to the runtime error that it tells of. */
void blame_error(judging *j, failure *f, const runtime_error *error);

/* Returns whether it is earned. A check that never calls this has one share. */
bool end_share(verdict *v);
/* Likewise, for a part that counts as several shares. */
bool end_shares(verdict *v, int32_t count);
/* Shares that are neither tried nor earned, since they build on one that failed. */
void forfeit_shares(verdict *v, int32_t count);
/* Makes the verdict "not yet" unless the condition holds. Returns whether it waits. */
bool waits_unless(verdict *v, bool condition, int32_t needed);

bool has_passed(const judging *j, int32_t which);
bool has_passed_in_part(const judging *j, int32_t which);
/* Rounded down, so that a failure always costs something. */
int32_t points_earned(const verdict *v, int32_t points);

/* Gives each check in the exercise's list its verdict, afresh. */
void run_checks(judging *j);

#endif
