#include "check/grade/grading.h"

#include <assert.h>
#include <string.h>

static void add_note(grading *g, const char *text) {
    int32_t count = 0;
    while (g->notes[count]) count++;
    assert(count + 1 < MOST_NOTES);
    g->notes[count] = text;
}

/* ---- Building ---- */

static void build_source(diagnosis *d, grading *g) {
    const file_content content = read_file(g->work->path);
    g->source = content.bytes;
    if (memchr(content.bytes, '\0', MIN(content.size, 4))) {
        const phrase text = say(
            "it does not compile: it is not plain text, or is saved as UTF-16; save it as UTF-8");
        note(d, NULL, (observation){COMPILE, .text = text});
        return;
    }
    const hand_in *const work = g->work;
    const source_files sources = {work->folder, work->path, work->others, work->other_count};
    d->build = build_program(&d->plan->compiler, &sources);
    d->source_name = name_in_messages(g->work->path);
    d->program.executable = d->build.executable;
    d->program.has_shim = true;
    g->compiler_messages = d->build.messages;
    if (!d->build.executable) {
        note(d, NULL, (observation){COMPILE, .text = say("it does not compile")});
        return;
    }
    const char *const preprocessed = preprocess(&d->build);
    d->tokens = preprocessed ? split_preprocessed(preprocessed) : split_source(g->source);
    if (!d->plan->compiler.has_sanitizers)
        add_note(g, "the compiler has no AddressSanitizer, so the use of arrays was not checked");
    if (!d->plan->compiler.can_fill_variables)
        add_note(g,
                 "the compiler lacks -ftrivial-auto-var-init, so unset variables were not checked");
}

static void diagnose(diagnosis *d) {
    const exercise *const task = d->plan->task;
    choose_variant(d);
    renew_patience(&d->program);
    task->run_cases(d);
    stop_program(&d->program);
    if (d->source_name) task->inspect_source(d);
    diagnose_stray_accesses(d);
    locate_crashes(d);
    diagnose_unset_variables(d);
}

/* ---- The results, case by case ---- */

static void add_result(grading *g, case_result result) {
    if (result.fault) result.outcome = FAILED;
    g->results[g->result_count++] = result;
    g->totals[result.is_robustness][result.outcome]++;
}

/* A check fails for any fault from `first` to `last`. */
static void add_check(grading *g, const char *name, fault first, fault last) {
    case_result result = {.name = name};
    for (const finding *f = g->findings.items; f < g->findings.items + g->findings.count; f++) {
        if (!result.fault && f->witness.what.id >= first && f->witness.what.id <= last)
            result.fault = &f->witness;
    }
    add_result(g, result);
}

static const case_run *last_run_of(const diagnosis *d, const test_case *c) {
    for (int32_t i = d->run_count - 1; i >= 0; i--) {
        if (d->runs[i]->c == c) return d->runs[i];
    }
    return NULL;
}

static const evidence *gravest_fault_in(const diagnosis *d, const test_case *c) {
    const int32_t *const points = d->plan->rubric.points;
    const evidence *gravest = NULL;
    for (const evidence *e = d->evidence.items; e < d->evidence.items + d->evidence.count; e++) {
        const bool is_of_every_case = e->what.id == NOTHING && last_run_of(d, c);
        if ((e->c != c && !is_of_every_case) || points[e->what.id] == 0) continue;
        if (!gravest || points[e->what.id] > points[gravest->what.id]) gravest = e;
    }
    return gravest;
}

static void list_results(const diagnosis *d, grading *g) {
    enum { MOST_CHECKS = 4 };
    const case_list *const cases = &d->plan->cases;
    g->results = need(calloc((size_t)cases->count + MOST_CHECKS, sizeof *g->results));
    if (g->work->trouble) add_check(g, "hand-in", UNUSABLE, NAMING);
    if (g->source) add_check(g, "compiles", COMPILE, COMPILE);
    if (g->source) add_check(g, "source-rules", STRUCTURES, NOT_RECURSIVE);
    for (const test_case *c = cases->items; c < cases->items + cases->count; c++) {
        const evidence *const gravest = gravest_fault_in(d, c);
        add_result(g, (case_result){c->name, c->purpose == ROBUSTNESS,
                                    last_run_of(d, c) ? PASSED : SKIPPED, gravest,
                                    gravest ? NULL : d->note});
    }
    if (g->is_built && d->plan->task->kind == BOTANIST) add_check(g, "map", NO_MAP, NO_MAP);
}

static int32_t count_cases_run(const diagnosis *d) {
    int32_t count = 0;
    for (int32_t i = 0; i < d->run_count; i++)
        count += !is_extra(d->runs[i]->c) && (i == 0 || d->runs[i]->c != d->runs[i - 1]->c);
    return count;
}

const grading *grade(const test_plan *plan, const hand_in *work) {
    grading *const g = need(calloc(1, sizeof *g));
    diagnosis *const d = need(calloc(1, sizeof *d));
    g->plan = d->plan = plan;
    g->work = work;
    d->program = (program){.file_names = plan->task->files, .seconds = plan->seconds};
    d->is_repeatable = true;
    if (work->trouble)
        note(d, NULL,
             (observation){work->path ? NAMING : UNUSABLE, .text = say("%s", work->trouble)});
    if (work->path && work->folder) {
        build_source(d, g);
    } else {
        d->program.executable = work->path;
    }
    g->is_built = d->program.executable != NULL;
    if (g->is_built) diagnose(d);

    weigh_evidence(&d->evidence);
    g->findings = gather_findings(&d->evidence, count_cases_run(d));
    g->mark = score(&g->findings, &plan->rubric);
    g->is_repeatable = d->is_repeatable;
    list_results(d, g);
    if (work->remark) add_note(g, work->remark);
    if (d->note) add_note(g, d->note);
    if (!g->is_repeatable) add_note(g, UNREPEATABLE_NOTE);
    return g;
}
