#include "check/exercise/verdict.h"

#include <assert.h>
#include <string.h>

failure *expect(judging *j, verdict *v, const trial *t, bool holds) {
    if (v->is_spoilt) return NULL;
    if (holds) {
        if (t) v->passed_cases = pool_text(j->memory, "%s%s\n", v->passed_cases, t->input.name);
        return NULL;
    }
    assert(v->failure_count < MOST_SHARES);
    v->is_spoilt = true;
    v->failed_trials[v->failure_count] = t;
    failure *const f = &v->failures[v->failure_count++];
    f->is_like_first = v->are_shares_alike && f != v->failures;
    if (!t) return f;
    f->input = t->input;
    f->picture = t->picture;
    f->typed = t->run->input.typed;
    f->output = t->run->output;
    f->clock = t->run->rolls > 0 ? t->run->input.clock : 0;
    return f;
}

void blame_error(judging *j, failure *f, const runtime_error *error) {
    f->line = error->line;
    f->hint_id = error->id;
    f->error = pool_text(j->memory, "%d %s", error->line, error->text.text);
}

bool end_shares(verdict *v, int32_t count) {
    const bool is_earned = !v->is_spoilt;
    v->shares += count;
    if (is_earned) v->earned_shares += count;
    v->is_spoilt = false;
    return is_earned;
}

bool end_share(verdict *v) {
    return end_shares(v, 1);
}

void forfeit_shares(verdict *v, int32_t count) {
    v->shares += count;
}

bool waits_unless(verdict *v, bool condition, int32_t needed) {
    if (condition) return false;
    v->waits_for = needed;
    forfeit_shares(v, 1);
    return true;
}

bool has_passed(const judging *j, int32_t which) {
    const verdict *const v = &j->verdicts[which];
    assert(v->shares > 0);
    return v->earned_shares == v->shares;
}

bool has_passed_in_part(const judging *j, int32_t which) {
    assert(j->verdicts[which].shares > 0);
    return j->verdicts[which].earned_shares > 0;
}

int32_t points_earned(const verdict *v, int32_t points) {
    return points * v->earned_shares / v->shares;
}

static void run_check(judging *j, int32_t which) {
    const check *const c = &j->task->checks[which];
    verdict *const v = &j->verdicts[which];
    *v = (verdict){.waits_for = NO_CHECK, .passed_cases = ""};
    const bool is_asked = c->kind != ROBUSTNESS || j->options->is_strict;
    if (which <= NAMING || (j->program->is_built && is_asked)) {
        c->judge(j, v);
    } else if (c->kind == EARNS) {
        waits_unless(v, false, j->why_unusable ? UNUSABLE : COMPILE);
    }
    if (v->shares == 0) end_share(v);
    assert(!v->is_spoilt);
}

/* The teacher's cases come last, since they count only where the built-in ones show no fault. */
void run_checks(judging *j) {
    assert(j->task->check_count <= MOST_CHECKS);
    memset(j->verdicts, 0, sizeof j->verdicts);
    for (int32_t i = 0; i < j->task->check_count; i++) {
        if (i != TEACHER_CASE) run_check(j, i);
    }
    run_check(j, TEACHER_CASE);
}
