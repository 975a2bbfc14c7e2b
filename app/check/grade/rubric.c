#include "check/grade/rubric.h"

#include <string.h>

rubric standard_rubric(const exercise *task) {
    rubric r = {task, .name = say("the standard rubric")};
    for (int32_t i = 0; i < task->check_count; i++) r.points[i] = task->checks[i].points;
    return r;
}

static int32_t find_check(const exercise *task, const char *id) {
    for (int32_t i = 0; i < task->check_count; i++) {
        if (strcasecmp(task->checks[i].id, id) == 0) return i;
    }
    return NO_CHECK;
}

static const hint_owner *find_hint(const exercise *task, const char *id) {
    for (const hint_owner *hint = task->hints; hint->id; hint++) {
        if (strcasecmp(hint->id, id) == 0) return hint;
    }
    return NULL;
}

dew_status set_points(rubric *r, const exercise *other, const char *id, const char *points,
                      int32_t line, dew_error *error) {
    const int32_t which = find_check(r->task, id);
    const hint_owner *const hint = find_hint(r->task, id);
    const hint_owner *const others_hint = which == NO_CHECK ? find_hint(other, id) : NULL;
    if (hint || others_hint)
        return refuse_input(error, line,
                            "%s is a hint, and has no points; set those of the check %s", id,
                            (hint ? hint : others_hint)->check_id);
    if (which == NO_CHECK && find_check(other, id) == NO_CHECK)
        return refuse_input(error, line, "no check has the id '%.40s'; --print-rubric lists them",
                            id);
    const bool is_number = *points != '\0' && strspn(points, "0123456789") == strlen(points);
    const int64_t value = is_number ? strtoll(points, NULL, 10) : -1;
    if (value < 0 || value > FULL_MARK)
        return refuse_input(error, line, "the points for %s must be one whole number from 0 to %d",
                            id, FULL_MARK);
    if (which == NO_CHECK) return DEW_OK;
    if (r->given_at[which])
        return refuse_input(error, line, "line %d has the points for %s too", r->given_at[which],
                            id);
    r->given_at[which] = line;
    r->points[which] = (int32_t)value;
    return DEW_OK;
}

/* In proportion to their points, by the largest remainders. */
static void share_out(rubric *r, const bool is_sharing[], int32_t weight, int32_t total) {
    int32_t remainders[MOST_CHECKS] = {0};
    int32_t left = total;
    for (int32_t i = 0; i < r->task->check_count; i++) {
        if (!is_sharing[i]) continue;
        remainders[i] = r->points[i] * total % weight;
        r->points[i] = r->points[i] * total / weight;
        left -= r->points[i];
    }
    for (; left > 0; left--) {
        int32_t largest = 0;
        for (int32_t i = 1; i < r->task->check_count; i++) {
            if (remainders[i] > remainders[largest]) largest = i;
        }
        r->points[largest]++;
        remainders[largest] = 0;
    }
}

dew_status balance_rubric(rubric *r, dew_error *error) {
    bool earns[MOST_CHECKS];
    bool is_free[MOST_CHECKS];
    int32_t given = 0;
    int32_t others = 0;
    for (int32_t i = 0; i < r->task->check_count; i++) {
        earns[i] = r->task->checks[i].kind == EARNS;
        is_free[i] = earns[i] && !r->given_at[i];
        if (earns[i]) *(is_free[i] ? &others : &given) += r->points[i];
    }
    if (given + others == 0) return refuse_input(error, 0, "it leaves no check with any points");
    if (others > 0 && given <= FULL_MARK) {
        share_out(r, is_free, others, FULL_MARK - given);
    } else {
        share_out(r, earns, given + others, FULL_MARK);
    }
    return DEW_OK;
}
