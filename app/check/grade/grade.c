#include "check/grade/grade.h"

#include "check/exercise/verdict.h"

#include <assert.h>
#include <string.h>

static result begin_result(const test_plan *plan, const char *student) {
    return (result){.student = student,
                    .name = "",
                    .id = "",
                    .version = dew_version(),
                    .rubric_name = plan->rubric.name.text,
                    .file_name = plan->rubric.task->files[0],
                    .seed = plan->options.seed,
                    .is_strict = plan->options.is_strict,
                    .is_repeatable = true};
}

static result *copy_result(const result *r) {
    return unpack_result(pack_result(r).text);
}

result *leave_unmarked(const test_plan *plan, const char *student, const char *why) {
    result r = begin_result(plan, student);
    r.trouble = why;
    return copy_result(&r);
}

/* Of a long output, a report shows the start or the end. */
static void shorten_output(pool *memory, failure *f) {
    enum { KEPT_BYTES = 16 << 10 };
    const size_t length = f->output ? strlen(f->output) : 0;
    if (length <= KEPT_BYTES) return;
    const char *const wanted = line_at(f->output, f->output_line).text;
    if (wanted && wanted - f->output < KEPT_BYTES / 2) {
        f->output = pool_text(memory, "%.*s\n...\n", KEPT_BYTES, f->output);
        return;
    }
    const char *start = wanted ? wanted : f->output + length - KEPT_BYTES / 2;
    f->output =
        pool_text(memory, "%.*s\n...\n%.*s", KEPT_BYTES / 2, f->output, KEPT_BYTES / 2, start);
    if (!wanted) return;
    f->output_line = 3;
    for (int32_t i = 0; i < KEPT_BYTES / 2; i++) f->output_line += f->output[i] == '\n';
}

static check_result take_verdict(const judging *j, int32_t which, int32_t points) {
    const check *const c = &j->task->checks[which];
    const verdict *const v = &j->verdicts[which];
    check_result taken = {c->id, c->title, c->meaning, c->kind, .points = points};
    taken.outcome = v->failure_count > 0 ? FAILED : v->waits_for != NO_CHECK ? NOT_YET : PASSED;
    assert((taken.outcome == PASSED) == has_passed(j, which));
    taken.earned = points_earned(v, points);
    taken.waits_for = taken.outcome == NOT_YET ? v->waits_for : NO_CHECK;
    taken.passed_cases = v->passed_cases;
    taken.failure_count = v->failure_count;
    memcpy(taken.failures, v->failures, sizeof taken.failures);
    for (int32_t i = 0; i < taken.failure_count; i++) shorten_output(j->memory, &taken.failures[i]);
    return taken;
}

/* A check that waits is no further fault, so its points go with the failure that it waits for. The
 * penalties then take from what is earned, as far as that goes. */
static void add_up(result *r) {
    for (check_result *c = r->checks; c < r->checks + r->check_count; c++) {
        if (c->kind != EARNS) continue;
        check_result *cause = c;
        while (cause->outcome == NOT_YET) cause = &r->checks[cause->waits_for];
        assert(cause == c || cause->outcome == FAILED);
        if (cause != c) c->waits_for = (int32_t)(cause - r->checks);
        cause->lost += c->points - c->earned;
        r->mark += c->earned;
    }
    for (check_result *c = r->checks; c < r->checks + r->check_count; c++) {
        if (c->kind == EARNS || c->outcome != FAILED) continue;
        const int32_t taken = MIN(c->points, r->mark);
        c->lost += taken;
        r->mark -= taken;
    }
}

result *grade(const test_plan *plan, const hand_in_facts *facts, transcript *program) {
    result *const r = need(malloc(sizeof *r));
    *r = begin_result(plan, facts->student);
    judging *const j = pool_alloc(&r->memory, sizeof *j);
    *j = (judging){plan->rubric.task,    &plan->options,   program,
                   facts->why_unusable,  facts->misnaming, &r->memory,
                   .is_repeatable = true};
    if (program->is_built) {
        j->task->judge(j);
        if (j->task->add_hints) j->task->add_hints(j);
    } else {
        run_checks(j);
    }

    r->check_count = j->task->check_count;
    for (int32_t i = 0; i < r->check_count; i++)
        r->checks[i] = take_verdict(j, i, plan->rubric.points[i]);
    add_up(r);
    r->checked_mark = r->mark;
    r->source = program->source;
    r->source_name = program->source_name;
    r->message_count = MIN(program->message_count, MOST_MESSAGES);
    for (int32_t i = 0; i < r->message_count; i++) r->messages[i] = program->messages[i];
    for (const char *const *note = program->notes; *note; note++) add_result_note(r, *note);
    r->is_repeatable = j->is_repeatable;
    if (!r->is_repeatable)
        add_result_note(r, "its chance is not ours to fix, so another check may give another mark");
    if (program->is_built && !program->source)
        add_result_note(r,
                        "it has no source, so what only a source can show was taken to be right");

    result *const copy = copy_result(r);
    free_result(r);
    return copy;
}
