/* What must hold of any program's mark, tried on simulated programs with seeded sets of slips.
 * SEED in the environment chooses them, and ROUNDS says how many. */
#include "../lib/testing.h"

#include "check/grade/grade.h"
#include "models/model.h"

enum { MOST_SLIPS = 5, MODEL_COUNT = 3 };

static const model *const MODELS[MODEL_COUNT] = {&RANDOM_WALKER, &BACKTRACKER, &BUBBLE_BREAKER};

typedef struct {
    const model *model;
    slip_set slips;
} program;

static int64_t setting(const char *name, int64_t otherwise) {
    const char *const value = getenv(name);
    return value ? strtoll(value, NULL, 10) : otherwise;
}

/* Each property has programs of its own. */
static dew_random dice_for(int32_t property) {
    return (dew_random){dew_mix((uint64_t)setting("SEED", 1)) + (uint64_t)property};
}

#define FOR_EACH_PROGRAM(p, random)                                                                \
    for (int round = 0; round < setting("ROUNDS", 2) * MODEL_COUNT &&                              \
                        ((p) = draw_program(MODELS[round % MODEL_COUNT], random), true);           \
         round++)

/* ---- Programs ---- */

static bool are_independent(const model *m, slip_set slips) {
    for (const slip_set *pair = m->entangled; *pair; pair++) {
        if ((slips & *pair) == *pair) return false;
    }
    return !(slips & m->impossible);
}

static program draw_program(const model *m, dew_random *random) {
    program p = {m, 0};
    for (int32_t tries = 2 + dew_random_below(random, MOST_SLIPS - 1); tries > 0; tries--) {
        const slip_set more = p.slips | SLIP(dew_random_below(random, m->slip_count));
        if (are_independent(m, more)) p.slips = more;
    }
    return p;
}

static phrase name_of_program(program p) {
    phrase name = say("%s", p.model->name);
    for (int32_t i = 0; i < p.model->slip_count; i++) {
        if (p.slips & SLIP(i)) name = say("%s +%s", name.text, p.model->slips[i].name);
    }
    return name;
}

static run_record run_program(void *runner, const run_input *input, int64_t most_steps) {
    (void)most_steps;
    const program *const p = runner;
    return p->model->run(p->slips, input);
}

static transcript open_transcript(program *p) {
    transcript t = {.source_name = "model.c",
                    .is_built = true,
                    .seconds = DEFAULT_SECONDS,
                    .run = run_program,
                    .runner = p};
    t.source = pool_adopt(&t.memory, p->model->write_source(p->slips));
    t.tokens = split_source(t.source);
    pool_adopt(&t.memory, t.tokens.items);
    return t;
}

/* ---- Marking them ---- */

static test_plan standard_plan(program p) {
    return (test_plan){standard_rubric(p.model->task), .options = {.seed = 1}};
}

static result *grade_under(const test_plan *plan, program p) {
    transcript t = open_transcript(&p);
    result *const r = grade(plan, &(hand_in_facts){.student = "model"}, &t);
    clear_transcript(&t);
    return r;
}

static int32_t mark_under(const test_plan *plan, program p) {
    result *const r = grade_under(plan, p);
    const int32_t mark = r->mark;
    free_result(r);
    return mark;
}

static int32_t mark_of(program p) {
    const test_plan plan = standard_plan(p);
    return mark_under(&plan, p);
}

static void assert_same_mark(const test_plan *plan, program p) {
    const int32_t usual = mark_of(p);
    const int32_t mark = mark_under(plan, p);
    if (mark != usual) fail_msg("%s gets %d, not %d", name_of_program(p).text, mark, usual);
}

static bool has_failed(const result *r, const char *id) {
    FOR_EACH_CHECK (c, r) {
        if (strcmp(c->id, id) == 0) return c->outcome == FAILED;
    }
    return false;
}

/* ---- The properties ---- */

/* Without this, the rest would hold of a checker that sees nothing. */
TEST(a_right_program_gets_100_and_each_slip_fails_its_check) {
    for (int32_t i = 0; i < MODEL_COUNT; i++) {
        const model *const m = MODELS[i];
        assert_int_equal(mark_of((program){m, 0}), FULL_MARK);
        for (int32_t which = 0; which < m->slip_count; which++) {
            const program p = {m, SLIP(which)};
            if (!are_independent(m, p.slips)) continue;
            const test_plan plan = standard_plan(p);
            result *const r = grade_under(&plan, p);
            if (!has_failed(r, m->slips[which].fails))
                fail_msg("%s passes %s", name_of_program(p).text, m->slips[which].fails);
            free_result(r);
        }
    }
}

TEST(adding_a_slip_never_raises_the_mark) {
    dew_random random = dice_for(1);
    program p;
    FOR_EACH_PROGRAM(p, &random) {
        const int32_t mark = mark_of(p);
        for (int32_t i = 0; i < p.model->slip_count; i++) {
            const program without = {p.model, p.slips & ~SLIP(i)};
            if (without.slips != p.slips && mark_of(without) < mark)
                fail_msg("%s gets %d, and %d without %s", name_of_program(p).text, mark,
                         mark_of(without), p.model->slips[i].name);
        }
    }
}

TEST(slips_together_cost_no_more_than_their_sum) {
    dew_random random = dice_for(2);
    program p;
    FOR_EACH_PROGRAM(p, &random) {
        int32_t sum = 0;
        for (int32_t i = 0; i < p.model->slip_count; i++) {
            if (p.slips & SLIP(i)) sum += FULL_MARK - mark_of((program){p.model, SLIP(i)});
        }
        const int32_t cost = FULL_MARK - mark_of(p);
        if (cost > sum)
            fail_msg("%s loses %d, and the sum is %d", name_of_program(p).text, cost, sum);
    }
}

TEST(removing_all_hints_changes_no_mark) {
    dew_random random = dice_for(3);
    program p;
    FOR_EACH_PROGRAM(p, &random) {
        exercise without_hints = *p.model->task;
        without_hints.add_hints = NULL;
        assert_same_mark(&(test_plan){standard_rubric(&without_hints), .options = {.seed = 1}}, p);
    }
}

TEST(the_seed_changes_no_mark) {
    dew_random random = dice_for(4);
    program p;
    FOR_EACH_PROGRAM(p, &random) {
        test_plan plan = standard_plan(p);
        plan.options.seed = (uint64_t)dew_random_below(&random, INT32_MAX);
        assert_same_mark(&plan, p);
    }
}

/* It sets some of the checks' points, which may come to more than the full mark, or to less. */
static rubric draw_rubric(const exercise *task, dew_random *random) {
    rubric r = standard_rubric(task);
    const int32_t most_points = 1 + dew_random_below(random, FULL_MARK);
    const int32_t rarity = 1 + dew_random_below(random, 4);
    dew_error error;
    for (int32_t i = 0; i < task->check_count; i++) {
        if (dew_random_below(random, rarity) > 0) continue;
        const phrase points = say("%d", dew_random_below(random, most_points + 1));
        assert_ok(set_points(&r, task, task->checks[i].id, points.text, i + 1, &error));
    }
    if (balance_rubric(&r, &error) == DEW_OK) return r;
    assert_contains(error.message, "no check with any points");
    return standard_rubric(task);
}

TEST(the_checks_of_any_rubric_add_up_to_100) {
    dew_random random = dice_for(5);
    for (int32_t round = 0; round < 1000; round++) {
        const exercise *const task = MODELS[round % MODEL_COUNT]->task;
        const rubric r = draw_rubric(task, &random);
        int32_t total = 0;
        for (int32_t i = 0; i < task->check_count; i++) {
            assert_in_range(r.points[i], 0, FULL_MARK);
            if (task->checks[i].kind == EARNS) total += r.points[i];
        }
        assert_int_equal(total, FULL_MARK);
    }
}

static void assert_accounted_for(const test_plan *plan, program p) {
    result *const r = grade_under(plan, p);
    const check_result *findings[MOST_CHECKS];
    int32_t lost = 0;
    for (int32_t i = list_findings(r, findings) - 1; i >= 0; i--) lost += findings[i]->lost;
    if (r->mark < 0 || lost != FULL_MARK - r->mark)
        fail_msg("%s gets %d, and loses %d", name_of_program(p).text, r->mark, lost);
    free_result(r);
}

TEST(the_findings_add_up_to_what_is_lost) {
    dew_random random = dice_for(6);
    program p;
    FOR_EACH_PROGRAM(p, &random) {
        test_plan plan = standard_plan(p);
        assert_accounted_for(&plan, p);
        plan.rubric = draw_rubric(p.model->task, &random);
        plan.options.is_strict = true;
        assert_accounted_for(&plan, p);
    }
}

static bool was_run(const transcript *t, const failure *f) {
    for (int32_t i = 0; i < t->run_count; i++) {
        const run_record *const run = t->runs[i];
        if (strcmp(run->input.file, f->input.file) == 0 &&
            strcmp(run->input.typed, f->typed) == 0 &&
            (f->clock == 0 || f->clock == run->input.clock) && strcmp(run->output, f->output) == 0)
            return true;
    }
    return false;
}

typedef struct {
    pool memory;
    kept_case *items;
    int32_t count, capacity;
} case_list;

static void keep(case_list *kept, const exercise *task, const kept_case *c) {
    const char *const name = pool_text(&kept->memory, "%s/%s", task->name, c->name);
    for (int32_t i = 0; i < kept->count; i++) {
        if (strcmp(kept->items[i].name, name) == 0 && strcmp(kept->items[i].file, c->file) != 0)
            fail_msg("%s names two files", name);
    }
    kept->items = grow(kept->items, &kept->capacity, kept->count + 1, sizeof *kept->items);
    kept->items[kept->count++] = (kept_case){name, .file = pool_text(&kept->memory, "%s", c->file)};
}

TEST(each_input_shown_was_run_and_one_name_means_one_file) {
    dew_random random = dice_for(7);
    case_list kept = {0};
    program p;
    FOR_EACH_PROGRAM(p, &random) {
        const exercise *const task = p.model->task;
        test_plan plan = standard_plan(p);
        plan.options.is_strict = true;
        for (const kept_case *c = task->list_cases(&kept.memory, &plan.options); c->name; c++)
            keep(&kept, task, c);
        transcript t = open_transcript(&p);
        result *const r = grade(&plan, &(hand_in_facts){.student = "model"}, &t);
        FOR_EACH_CHECK (c, r) {
            for (const failure *f = c->failures; f < c->failures + c->failure_count; f++) {
                if (!f->input.name) continue;
                if (!was_run(&t, f))
                    fail_msg("%s: %s shows a run that was not made", name_of_program(p).text,
                             c->id);
                keep(&kept, task, &f->input);
            }
        }
        free_result(r);
        clear_transcript(&t);
    }
    free(kept.items);
    clear_pool(&kept.memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_program_gets_100_and_each_slip_fails_its_check),
        cmocka_unit_test(adding_a_slip_never_raises_the_mark),
        cmocka_unit_test(slips_together_cost_no_more_than_their_sum),
        cmocka_unit_test(removing_all_hints_changes_no_mark),
        cmocka_unit_test(the_seed_changes_no_mark),
        cmocka_unit_test(the_checks_of_any_rubric_add_up_to_100),
        cmocka_unit_test(the_findings_add_up_to_what_is_lost),
        cmocka_unit_test(each_input_shown_was_run_and_one_name_means_one_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
