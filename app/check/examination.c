#include "check/examination.h"

#include "check/compiler.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_SHARE_POINTS = 15,
    MOST_SHARE_POINTS = 80,
    ROBUSTNESS_POINTS = 3,
    MOST_BYTES_KEPT = 65536
};

typedef struct {
    const syllabus *plan;
    candidate program;
    trial *trial;
    examination *exam;
    case_result *results; /* of the cases, in their order */
} examiner;

static finding *add_finding(examination *exam, const slip *kind, const char *text,
                            const case_result *witness) {
    for (finding *f = exam->findings; f < exam->findings + exam->finding_count; f++) {
        if (strcmp(f->id, kind->id) != 0) continue;
        if (!strstr(f->text, text)) f->text = format_text("%s; also, %s", f->text, text);
        return f;
    }
    finding *const added = &exam->findings[exam->finding_count++];
    *added = (finding){kind->id, need(strdup(text)), kind->points,
                       witness && witness->is_robustness, .witness = witness};
    return added;
}

/* Of something other than a case. It passes where `fault` is NULL. */
static void add_check(examination *exam, const char *name, const slip *kind, const char *fault) {
    exam->results[exam->count++] = (case_result){name, .grade = fault ? FAILED : PASSED,
                                                 .fault = fault ? need(strdup(fault)) : NULL};
    if (fault) add_finding(exam, kind, fault, NULL);
}

/* ---- The source ---- */

static void build_source(examiner *e, const char *path) {
    static const slip COMPILE = {"compile", FULL_MARK, NULL};
    const file_content content = read_file(path);
    const bool is_wide = memchr(content.bytes, '\0', MIN(content.size, 4));
    const build made = is_wide ? (build){0} : compile(path, content.bytes, false);
    e->program = (candidate){made.executable, path, .source = content.bytes};
    e->exam->source = content.bytes;
    e->exam->compiler_messages = made.messages;
    add_check(
        e->exam, "compiles", &COMPILE,
        made.executable ? NULL
        : is_wide
            ? "it does not compile: it is not plain text, or is saved as UTF-16; save it as UTF-8"
            : "it does not compile");
}

static void inspect_source(examiner *e) {
    enum { FEWEST_TOKENS_COMPARED = 50 };
    const exercise *const task = e->plan->task;
    const token_list tokens = split_source(e->exam->source);
    breach breaches[MOST_BREACHES] = {0};
    if (e->program.executable) task->inspect(&tokens, breaches);
    const breach *const first = &breaches[breaches[0].slip ? 0 : 1];
    add_check(e->exam, "source-rules", first->slip, first->text);
    if (breaches[1].slip) add_finding(e->exam, breaches[1].slip, breaches[1].text, NULL);

    char *const opened = file_opened(&tokens);
    bool is_other_name = opened && !strchr(opened, '/') && strlen(opened) < 200 &&
                         strspn(opened, ".") < strlen(opened);
    for (const char *const *name = task->files; is_other_name && *name; name++)
        is_other_name = strcmp(opened, *name) != 0;
    e->program.other_name = is_other_name ? opened : NULL;
    if (!is_other_name) free(opened);
    e->program.reads_keys =
        find_any(&tokens, (const char *[]){"scanf", "getchar", "stdin", "gets", NULL});
    e->exam->is_chance_free = task->has_chance && has_own_chance(&tokens);
    e->exam->fingerprint = tokens.count >= FEWEST_TOKENS_COMPARED ? fingerprint(&tokens) : 0;
    free(tokens.items);
}

/* ---- The cases ---- */

static verdict judge_case(const examiner *e, int32_t index, uint32_t slips) {
    return e->plan->task->judge(&e->plan->cases.items[index], e->trial->outcomes[index].run.output,
                                slips);
}

static void fail_case(examiner *e, int32_t index, uint32_t form, const outcome *o, verdict v,
                      const char *fault) {
    const test_case *const c = &e->plan->cases.items[index];
    case_result *const result = &e->results[index];
    const size_t size = strlen(o->run.output);
    result->grade = FAILED;
    result->fault = need(strdup(fault));
    result->input = e->plan->task->write_input(c, form | c->form);
    result->output =
        need(strndup(o->run.output, o->mishap.is_fatal ? MIN(size, MOST_BYTES_KEPT) : size));
    result->errors = need(strndup(o->run.errors, MOST_BYTES_KEPT));
    result->verdict = v;
    result->has_stopped = o->mishap.is_fatal;
}

/* A slip in how the answer is put fails only its witness, so that it hides nothing. */
static void grade_case(examiner *e, int32_t index) {
    const outcome *const o = &e->trial->outcomes[index];
    const bool is_beyond = e->plan->cases.items[index].beyond;
    if (!o->was_run) return;
    const uint32_t excused = e->trial->slips & (is_beyond ? UINT32_MAX : e->plan->task->cosmetic);
    const verdict v = o->mishap.is_fatal ? (verdict){0} : judge_case(e, index, excused);
    e->results[index].grade = PASSED;
    e->results[index].note = v.note                                ? v.note
                             : o->run.code != 0 && !o->mishap.kind ? "the exit status is not 0"
                                                                   : NULL;
    if (o->mishap.kind || v.fault)
        fail_case(e, index, e->trial->form, o, v, o->mishap.kind ? o->mishap.text : v.fault->text);
}

/* Of two cases, either of which may be -1 for none. Named cases come first, the simplest first. */
static int32_t smaller(const examiner *e, int32_t best, int32_t index) {
    const test_case *const cases = e->plan->cases.items;
    return best < 0 || cases[index].rows * cases[index].cols < cases[best].rows * cases[best].cols
               ? index
               : best;
}

static bool counts(const examiner *e, int32_t index) {
    return !e->plan->cases.items[index].beyond && e->trial->outcomes[index].was_run;
}

/* Each change of input that it needs is shown by a case that fails without it. */
static void find_needs(examiner *e) {
    for (change which = 0; which < CHANGE_COUNT; which++) {
        if (!(e->trial->form & BIT(which))) continue;
        const slip *const kind = need_for(e->plan->task, &e->program, which);
        const char *const text = which != OTHER_NAME
                                     ? kind->text
                                     : format_text("it opens %s, but the exercise's file is %s",
                                                   e->program.other_name, e->plan->task->files[0]);
        const uint32_t form = e->trial->form & ~BIT(which);
        const case_result *witness = NULL;
        for (int32_t i = 0; !witness && i < e->plan->cases.count; i++) {
            if (!counts(e, i) || e->results[i].grade != PASSED) continue;
            outcome o = run_case(e->plan, &e->program, i, form, e->plan->seconds, false);
            const verdict v =
                o.mishap.is_fatal
                    ? (verdict){0}
                    : e->plan->task->judge(&e->plan->cases.items[i], o.run.output, e->trial->slips);
            if (o.mishap.kind || v.fault) {
                fail_case(e, i, form, &o, v, text);
                witness = &e->results[i];
            }
            clear_run(&o.run);
        }
        add_finding(e->exam, kind, text, witness);
    }
}

static void find_slips(examiner *e) {
    const exercise *const task = e->plan->task;
    for (int32_t which = 0; which < task->slip_count; which++) {
        const uint32_t others = e->trial->slips & ~BIT(which);
        if (others == e->trial->slips) continue;
        int32_t witness = -1;
        int32_t fresh_witness = -1; /* one that shows no other finding */
        for (int32_t i = 0; i < e->plan->cases.count; i++) {
            if (!counts(e, i) || e->trial->outcomes[i].mishap.kind) continue;
            if (!judge_case(e, i, others).fault || judge_case(e, i, e->trial->slips).fault)
                continue;
            witness = smaller(e, witness, i);
            bool is_taken = false;
            for (int32_t f = 0; f < e->exam->finding_count; f++)
                is_taken |= e->exam->findings[f].witness == &e->results[i];
            if (!is_taken) fresh_witness = smaller(e, fresh_witness, i);
            if (!is_taken && e->results[i].grade == FAILED)
                e->results[i].fault = need(strdup(task->slips[which].text));
        }
        if (fresh_witness >= 0) {
            witness = fresh_witness;
            fail_case(e, witness, e->trial->form, &e->trial->outcomes[witness],
                      judge_case(e, witness, others), task->slips[which].text);
        }
        if (witness >= 0)
            add_finding(e->exam, &task->slips[which], task->slips[which].text,
                        &e->results[witness]);
    }
}

/* What spoils a case beyond the slips that were found, or NULL. */
static const slip *trouble_in(const examiner *e, int32_t index) {
    if (!counts(e, index)) return NULL;
    const slip *const kind = e->trial->outcomes[index].mishap.kind;
    return kind ? kind : judge_case(e, index, e->trial->slips).fault;
}

/* Runs the case again, for the line of the source and for what a crash left unprinted. */
static int32_t trace(examiner *e, int32_t index) {
    const outcome *const first = &e->trial->outcomes[index];
    if (first->mishap.line > 0 || (first->run.ending != EXITED && e->program.source))
        return first->mishap.line;
    const outcome again =
        run_case(e->plan, &e->program, index, e->trial->form, e->plan->seconds, true);
    if (again.mishap.kind != first->mishap.kind) return 0;
    fail_case(e, index, e->trial->form, &again, e->results[index].verdict, first->mishap.text);
    return again.mishap.line;
}

/* The smallest of them, but an end off the map says more about the cause than its sequel. */
static int32_t choose_witness(const examiner *e, const slip *const kinds[MOST_CASES]) {
    int32_t any = -1;
    int32_t telling = -1;
    for (int32_t i = 0; i < e->plan->cases.count; i++) {
        if (kinds[i]) any = smaller(e, any, i);
        if (kinds[i] && kinds[i] == e->plan->task->most_telling) telling = smaller(e, telling, i);
    }
    return telling >= 0 ? telling : any;
}

/* One finding for the cases with that kind of mishap. For NULL it is one for all wrong answers, as
 * they are likely to have one cause. Returns the share of the cases that it spoils. */
static double find_trouble(examiner *e, const slip *mishap_kind) {
    const slip *kinds[MOST_CASES] = {0};
    int32_t run = 0;
    int32_t spoilt = 0;
    for (int32_t i = 0; i < e->plan->cases.count; i++) {
        if (e->trial->outcomes[i].mishap.kind == mishap_kind) kinds[i] = trouble_in(e, i);
        run += counts(e, i);
        spoilt += kinds[i] != NULL;
    }
    const int32_t witness = choose_witness(e, kinds);
    if (witness < 0) return 0;
    const double share = (double)spoilt / run;
    const slip *const kind = kinds[witness];
    const int32_t line = mishap_kind ? trace(e, witness) : 0;
    if (!mishap_kind)
        fail_case(e, witness, e->trial->form, &e->trial->outcomes[witness],
                  judge_case(e, witness, e->trial->slips), kind->text);
    const char *const text = e->results[witness].fault;
    finding *const found =
        add_finding(e->exam, kind, line ? format_text("at line %d, %s", line, text) : text,
                    &e->results[witness]);
    found->points =
        LEAST_SHARE_POINTS + (int32_t)((MOST_SHARE_POINTS - LEAST_SHARE_POINTS) * share);
    found->source_line = line;
    return share;
}

static void find_missing_map(examiner *e) {
    static const slip NO_MAP = {"no-map", 10, "it does not print the map as the file has it"};
    int32_t answered = 0;
    int32_t shown = 0;
    for (int32_t i = 0; i < e->plan->cases.count; i++) {
        const outcome *const o = &e->trial->outcomes[i];
        const test_case *const c = &e->plan->cases.items[i];
        /* In the smallest cases, he may be done before his first map. */
        if (!counts(e, i) || o->mishap.is_fatal || c->water <= 2) continue;
        answered++;
        shown += e->plan->task->shows_map(c, o->run.output);
    }
    add_check(e->exam, "map", &NO_MAP, 4 * shown < answered ? NO_MAP.text : NULL);
}

/* Where other cases fail, these may well fail for the same cause, and show nothing new. */
static void find_weaknesses(examiner *e, double spoilt) {
    for (int32_t i = 0; i < e->plan->cases.count; i++) {
        const test_case *const c = &e->plan->cases.items[i];
        if (!c->beyond || e->results[i].grade != FAILED || spoilt > (c->form ? 0 : 0.3)) continue;
        finding *const found = add_finding(e->exam, c->beyond, c->beyond->text, &e->results[i]);
        found->points = is_robustness_case(c) ? ROBUSTNESS_POINTS : c->beyond->points;
        const mishap *const m = &e->trial->outcomes[i].mishap;
        found->is_worth_showing |= m->kind && !c->form && c->water <= LONG_WALK;
        if (found->witness != &e->results[i] || m->kind != &MISHAPS[MEMORY]) continue;
        found->source_line = trace(e, i);
        found->text = format_text("%s; %s", found->text, m->text);
    }
}

static bool shows_anything(const examiner *e) {
    for (int32_t i = 0; i < e->plan->cases.count; i++) {
        if (counts(e, i) && e->plan->task->is_meaningful(e->trial->outcomes[i].run.output))
            return true;
    }
    return false;
}

static void run_cases(examiner *e) {
    static const slip NOTHING = {"nothing", FULL_MARK, "it shows nothing meaningful"};
    e->trial = hold_trial(e->plan, &e->program);
    for (int32_t i = 0; i < e->plan->cases.count; i++) grade_case(e, i);
    find_needs(e);
    find_slips(e);
    double spoilt = find_trouble(e, NULL);
    for (int32_t kind = 0; kind < MISHAP_KINDS; kind++) spoilt += find_trouble(e, &MISHAPS[kind]);
    if (!shows_anything(e)) {
        add_finding(e->exam, &NOTHING, NOTHING.text, NULL);
    } else if (e->plan->task->shows_map) {
        find_missing_map(e);
    }
    find_weaknesses(e, spoilt);
}

/* ---- The mark ---- */

/* What it did is a better lead than how it was written, unless that alone costs the whole mark. */
static int32_t gravity(const finding *f) {
    if (f->is_robustness) return 0;
    if (f->points == FULL_MARK && strcmp(f->id, "nothing") != 0) return 3 * FULL_MARK;
    return f->points + (f->witness ? FULL_MARK : 0);
}

static void sum_up(examination *exam) {
    exam->mark = FULL_MARK;
    for (int32_t i = 0; i < exam->finding_count; i++) {
        const finding f = exam->findings[i];
        int32_t place = i;
        for (; place > 0 && gravity(&exam->findings[place - 1]) < gravity(&f); place--)
            exam->findings[place] = exam->findings[place - 1];
        exam->findings[place] = f;
        exam->mark = MAX(0, exam->mark - f.points);
    }
    for (const case_result *r = exam->results; r < exam->results + exam->count; r++)
        exam->totals[r->is_robustness][r->grade]++;
}

const examination *examine(const syllabus *plan, const hand_in *work) {
    static const slip UNUSABLE = {"unusable", FULL_MARK, NULL};
    examination *const exam = need(calloc(1, sizeof *exam));
    examiner e = {plan, {work->path, .reads_keys = true}, .exam = exam};
    const slip naming = {"naming", plan->task->naming_points, NULL};
    exam->is_chance_free = plan->task->has_chance && work->path;
    if (work->trouble) add_check(exam, "hand-in", work->path ? &naming : &UNUSABLE, work->trouble);
    if (work->path && work->is_source) {
        build_source(&e, work->path);
        inspect_source(&e);
    }
    e.results = exam->results + exam->count;
    for (const test_case *c = plan->cases.items; c < plan->cases.items + plan->cases.count; c++)
        exam->results[exam->count++] =
            (case_result){c->name, c->about, is_robustness_case(c), .grade = SKIPPED};
    exam->is_built = e.program.executable;
    if (exam->is_built) run_cases(&e);
    sum_up(exam);
    return exam;
}
