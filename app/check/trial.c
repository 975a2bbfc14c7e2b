#include "check/trial.h"

#include "check/compiler.h"
#include "check/workshop.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HANGS = 3, MOST_SLIPS = 3, MOST_CHANGES = 3, PROBES = 6, MOST_RETRIALS = 4 };

/* ---- Running ---- */

outcome run_case(const syllabus *plan, candidate *program, int32_t index, uint32_t form,
                 double seconds, bool is_traced) {
    const test_case *const c = &plan->cases.items[index];
    char *const input = plan->task->write_input(c, form | c->form);
    char *const folder = make_workshop_folder();
    for (const char *const *name = plan->task->files; *name; name++)
        put_file(folder, *name, input, strlen(input));
    if (form & BIT(OTHER_NAME)) put_file(folder, program->other_name, input, strlen(input));

    char *const dice =
        format_text(DICE_VARIABLE "=%llu",
                    (unsigned long long)dew_mix(plan->seed * MOST_CASES + (uint64_t)index));
    char *const options = format_text("ASAN_OPTIONS=halt_on_error=0:detect_leaks=0:allocator_may_"
                                      "return_null=1:print_legend=0:symbolize=%d%s",
                                      is_traced, form & BIT(ZEROED) ? ":malloc_fill_byte=0" : "");
    launch l = {{form & BIT(ZEROED) ? program->zeroed_executable : program->executable},
                {dice, options, "UBSAN_OPTIONS="},
                folder,
                folder,
                form & BIT(TYPED) ? input : NULL,
                seconds,
                MOST_OUTPUT_MEGABYTES};
    /* A shell tells a program that cannot start from one that fails. */
    if (!program->source) {
        const char *const script = is_traced ? "exec stdbuf -o0 \"$0\"" : "exec \"$0\"";
        memcpy(l.arguments, (const char *[]){"/bin/sh", "-c", script, program->executable},
               4 * sizeof(char *));
    }
    outcome result = {true, .run = run_program(&l)};
    result.mishap =
        find_mishap(&result.run, program->source ? name_of(program->source_path) : NULL);
    remove_tree(folder);
    expect_room();
    free(options);
    free(dice);
    free(folder);
    free(input);
    return result;
}

static bool is_hang(const outcome *o) {
    return o->run.ending == TIMED_OUT || o->run.ending == PRINTED_TOO_MUCH;
}

static bool must_stop(const syllabus *plan, const trial *t) {
    int32_t hangs = 0;
    for (const outcome *o = t->outcomes; o < t->outcomes + plan->cases.count; o++)
        hangs += o->run.ending == USED_TOO_MUCH_MEMORY ? MOST_HANGS : is_hang(o);
    return hangs >= MOST_HANGS;
}

/* Where hangs are to be expected, wait only many times as long as an answer has taken. */
static double short_wait(const syllabus *plan, const trial *t) {
    double wait = plan->seconds / 10;
    for (const outcome *o = t->outcomes; o < t->outcomes + plan->cases.count; o++) {
        if (o->run.ending == EXITED) wait = MAX(wait, 10 * o->run.seconds);
    }
    return MIN(wait, plan->seconds);
}

static trial *open_trial(uint32_t form) {
    trial *const t = need(calloc(1, sizeof *t));
    t->form = form;
    return t;
}

void free_trial(trial *t) {
    for (int32_t i = 0; i < MOST_CASES; i++) clear_run(&t->outcomes[i].run);
    free(t);
}

/* ---- Explaining the answers ---- */

static bool is_answered(const outcome *o) {
    return o->was_run && !o->mishap.is_fatal;
}

/* Stops counting at `enough`. */
static int32_t count_wrong(const syllabus *plan, const trial *t, uint32_t slips, int32_t enough) {
    int32_t wrong = 0;
    for (int32_t i = 0; i < plan->cases.count && wrong < enough; i++) {
        const outcome *const o = &t->outcomes[i];
        /* After a stray use of memory, any answer may come. */
        if (!is_answered(o) || o->mishap.kind) continue;
        wrong += plan->task->judge(&plan->cases.items[i], o->run.output, slips).fault != NULL;
    }
    return wrong;
}

static bool shows_sign(const syllabus *plan, const trial *t, uint32_t slips) {
    const exercise *const task = plan->task;
    for (int32_t i = 0; slips & task->needs_sign && i < plan->cases.count; i++) {
        if (is_answered(&t->outcomes[i]) &&
            task->judge(&plan->cases.items[i], t->outcomes[i].run.output, slips & ~task->needs_sign)
                    .fault == task->sign)
            return true;
    }
    return !(slips & task->needs_sign);
}

/* The next larger set with as many members. */
static uint32_t next_set(uint32_t set) {
    const uint32_t carried = set + (set & -set);
    return carried | (set ^ carried) >> (__builtin_ctz(set) + 2);
}

/* The smallest set of slips that explains every answer. Failing that, a wrong rule is no more than
 * a guess, so only the loose reading that explains most is taken. Returns how many stay wrong. */
static int32_t explain(const syllabus *plan, trial *t) {
    const exercise *const task = plan->task;
    int32_t fewest = count_wrong(plan, t, t->slips = 0, MOST_CASES);
    /* So it is too where most runs gave no sound answer. */
    int32_t surplus = 0;
    for (const outcome *o = t->outcomes; o < t->outcomes + plan->cases.count; o++)
        surplus += o->mishap.kind ? -1 : o->was_run;
    for (int32_t size = 1; size <= MOST_SLIPS; size++) {
        for (uint32_t set = BIT(size) - 1; fewest > 0 && set < BIT(task->slip_count);
             set = next_set(set)) {
            const int32_t to_beat = set & ~task->cosmetic ? surplus > 0 : fewest - fewest / 8;
            const int32_t wrong = count_wrong(plan, t, set, to_beat);
            if (wrong >= to_beat || !shows_sign(plan, t, set)) continue;
            fewest = wrong;
            t->slips = set;
        }
    }
    return fewest;
}

static bool is_troubled(const syllabus *plan, const trial *t, int32_t index) {
    const test_case *const c = &plan->cases.items[index];
    const outcome *const o = &t->outcomes[index];
    return !c->beyond &&
           (!o->was_run || o->mishap.kind || plan->task->judge(c, o->run.output, t->slips).fault);
}

static int32_t count_trouble(const syllabus *plan, const trial *t) {
    int32_t count = 0;
    for (int32_t i = 0; i < plan->cases.count; i++) count += is_troubled(plan, t, i);
    return count;
}

static trial *try_form(const syllabus *plan, candidate *program, uint32_t form) {
    trial *const t = open_trial(form);
    for (int32_t i = 0; i < plan->cases.count && !must_stop(plan, t); i++) {
        if (!plan->cases.items[i].beyond)
            t->outcomes[i] = run_case(plan, program, i, form, plan->seconds, false);
    }
    explain(plan, t);
    return t;
}

/* ---- Reshaping the input ---- */

const slip *need_for(const exercise *task, const candidate *program, change which) {
    static const slip KEYS = {"keyboard", 20,
                              "it reads from the keyboard, not from the exercise's file"};
    static const slip NAME = {"file-name", 10,
                              "it opens a file of another name than the exercise's"};
    static const slip UNSET = {"uninitialised", 15,
                               "it uses a variable, or memory from malloc, before giving it a "
                               "value: it works only where that happens to be 0"};
    switch (which) {
    case TYPED: return program->reads_keys ? &KEYS : NULL;
    case OTHER_NAME: return program->other_name ? &NAME : NULL;
    case ZEROED: return program->source ? &UNSET : NULL;
    default: return task->needs[which].id ? &task->needs[which] : NULL;
    }
}

static bool can_try(const syllabus *plan, candidate *program, uint32_t form) {
    for (change which = 0; which < CHANGE_COUNT; which++) {
        if (form & BIT(which) && !need_for(plan->task, program, which)) return false;
    }
    if (form & BIT(ZEROED) && !program->zeroed_executable) {
        const build made = compile(program->source_path, program->source, true);
        program->zeroed_executable =
            made.executable ? made.executable : need(strdup(program->executable));
        free(made.messages);
    }
    return true;
}

/* Tries a few of the cases that failed, since most forms mend none of them. */
static bool looks_better(const syllabus *plan, candidate *program, const trial *failed,
                         uint32_t form) {
    const int32_t trouble = count_trouble(plan, failed);
    const int32_t stride = trouble > PROBES ? (trouble + PROBES - 1) / PROBES : 1;
    const int32_t tolerance = trouble >= plan->cases.count / 3 ? 2 : 0;
    trial *const probe = open_trial(form);
    int32_t lost = 0;
    bool is_better = true;
    for (int32_t i = 0, seen = 0; is_better && i < plan->cases.count; i++) {
        if (!is_troubled(plan, failed, i) || seen++ % stride != stride / 2) continue;
        const outcome *const o = &probe->outcomes[i];
        probe->outcomes[i] = run_case(plan, program, i, form, short_wait(plan, failed), false);
        const outcome *const before = &failed->outcomes[i];
        const bool is_unchanged = before->was_run && before->mishap.kind == o->mishap.kind &&
                                  strcmp(before->run.output, o->run.output) == 0;
        lost += is_hang(o) || must_stop(plan, probe) ? PROBES : o->mishap.kind || is_unchanged;
        is_better = lost <= tolerance && lost + explain(plan, probe) <= tolerance;
    }
    free_trial(probe);
    return is_better;
}

/* A change of input is the cause if it mends all, or half of what was mostly failure. Less than
 * that may be chance, or padding that hides a fault at the edge. */
static trial *reshape(const syllabus *plan, candidate *program, trial *best) {
    int32_t trouble = count_trouble(plan, best);
    int32_t retrials = 0;
    for (int32_t size = 1; size <= MOST_CHANGES; size++) {
        for (uint32_t form = BIT(size) - 1;
             trouble > 0 && retrials < MOST_RETRIALS && form < BIT(CHANGE_COUNT);
             form = next_set(form)) {
            if (best->form & ~form || !can_try(plan, program, form) ||
                !looks_better(plan, program, best, form))
                continue;
            trial *const other = try_form(plan, program, form);
            const int32_t left = count_trouble(plan, other);
            const bool is_cause =
                left == 0 || (left <= trouble / 2 && trouble >= plan->cases.count / 3);
            free_trial(is_cause ? best : other);
            if (is_cause) best = other, trouble = left;
            retrials++;
        }
    }
    return best;
}

/* Garbage in a variable can look like a known slip, but the output then changes with it. */
static trial *rule_out_garbage(const syllabus *plan, candidate *program, trial *t) {
    const uint32_t form = t->form | BIT(ZEROED);
    const uint32_t slips = t->slips;
    if (slips == 0 || form == t->form || !can_try(plan, program, form)) return t;
    int32_t first = 0;
    while (!is_answered(&t->outcomes[first]) ||
           !plan->task->judge(&plan->cases.items[first], t->outcomes[first].run.output, 0).fault)
        first++;
    outcome again = run_case(plan, program, first, form, plan->seconds, false);
    const bool has_changed = strcmp(again.run.output, t->outcomes[first].run.output) != 0;
    clear_run(&again.run);
    if (!has_changed) return t;
    trial *const other = try_form(plan, program, form);
    const bool is_cause = __builtin_popcount(other->slips) < __builtin_popcount(slips) &&
                          count_trouble(plan, other) <= count_trouble(plan, t);
    free_trial(is_cause ? t : other);
    return is_cause ? other : t;
}

trial *hold_trial(const syllabus *plan, candidate *program) {
    trial *const t =
        rule_out_garbage(plan, program, reshape(plan, program, try_form(plan, program, 0)));
    for (int32_t i = 0; i < plan->cases.count && !must_stop(plan, t); i++) {
        const test_case *const c = &plan->cases.items[i];
        const double wait =
            plan->is_strict || c->water > LONG_WALK ? plan->seconds : short_wait(plan, t);
        if (c->beyond && (plan->is_strict || !is_robustness_case(c))) t->outcomes[i] = run_case(plan, program, i, t->form, wait, false);
    }
    return t;
}
