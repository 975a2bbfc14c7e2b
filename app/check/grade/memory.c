/* Faults in the use of memory. They are charged apart from the answers, which they seldom change.
 */
#include "check/grade/diagnosis.h"

#include <string.h>

enum { MOST_SITES = 32, MOST_CAUSES = 3 };

/* The student's own line among the error's frames, or 0. */
static int32_t find_line(const diagnosis *d, const runtime_error *error) {
    int32_t count = 0;
    while (count < MOST_FRAMES && error->frames[count]) count++;
    if (error->line > 0 || count == 0 || !d->source_name) return error->line;
    char *const places = locate_addresses(&d->build, error->frames, count);
    const int32_t line = places ? find_source_line(places, d->source_name) : 0;
    free(places);
    return line;
}

/* ---- Stray accesses ---- */

/* One instruction that strays. */
typedef struct {
    runtime_error error;
    const case_run *run;   /* the first that shows it */
    bool is_seen_inland;   /* in a case that is far from the edge */
    bool is_seen_harmless; /* in a run whose answer is right */
    int32_t cause;         /* the first site of the same mistake */
} site;

static bool is_same_site(const runtime_error *a, const runtime_error *b) {
    return a->line == b->line && a->frames[0] == b->frames[0] && a->place == b->place;
}

/* Both sanitizers report one access; and one short array is written here and read there. */
static bool is_same_mistake(const runtime_error *a, const runtime_error *b) {
    if (a->line > 0 && a->line == b->line) return true;
    if (a->place != b->place) return false;
    if (a->place == ON_HEAP) return a->is_before == b->is_before || a->is_write == b->is_write;
    return strcmp(a->variable, b->variable) == 0;
}

/* A wrong answer that no named slip explains may be the stray access's doing. */
static bool is_unexplained(fault id) {
    return RUBRIC_ROWS[id].is_in_thirds || id == FILLS_COPY || id == NOTHING;
}

static evidence *find_evidence(diagnosis *d, const test_case *c, bool (*is_wanted)(fault)) {
    for (evidence *e = d->evidence.items; e < d->evidence.items + d->evidence.count; e++) {
        if (e->run && (!c || e->c == c) && !e->what.is_vague && is_wanted(e->what.id)) return e;
    }
    return NULL;
}

static void add_site(diagnosis *d, site sites[], int32_t *count, const case_run *run,
                     const runtime_error *error) {
    site *s = sites;
    while (s < sites + *count && !is_same_site(&s->error, error)) s++;
    if (s == sites + MOST_SITES) return;
    if (s == sites + *count) sites[(*count)++] = (site){*error, .run = run};
    s->is_seen_inland |= run->is_far_from_edge;
    s->is_seen_harmless =
        s->is_seen_harmless || (run->is_answered && !find_evidence(d, run->c, is_unexplained));
}

static int32_t list_sites(diagnosis *d, site sites[MOST_SITES]) {
    const bool goes_on = is_proved(&d->evidence, CRIES_AGAIN);
    int32_t count = 0;
    for (int32_t i = 0; i < d->run_count; i++) {
        const case_run *const run = d->runs[i];
        const bool has_empty_bottle = d->plan->task->kind == BOTANIST && run->water == 0;
        if (is_extra(run->c) || has_empty_bottle) continue;
        for (int32_t j = 0; j < run->errors.stray_count; j++)
            add_site(d, sites, &count, run, &run->errors.strays[j]);
        runtime_error crash = run->errors.fatal;
        if (!run->is_answered || crash.id != CRASH || crash.is_endless || goes_on) continue;
        crash.text = say("after its answer, %s", crash.text.text);
        crash.place = ELSEWHERE;
        /* An earlier stray access is the likely cause. */
        if (run->errors.stray_count == 0) add_site(d, sites, &count, run, &crash);
    }
    return count;
}

static void join_sites(site sites[], int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        sites[i].cause = i;
        for (int32_t j = 0; j < i; j++) {
            if (!is_same_mistake(&sites[i].error, &sites[j].error)) continue;
            const int32_t kept = MIN(sites[i].cause, sites[j].cause);
            const int32_t dropped = MAX(sites[i].cause, sites[j].cause);
            for (int32_t k = 0; k <= i; k++) {
                if (sites[k].cause == dropped) sites[k].cause = kept;
            }
        }
    }
    for (int32_t i = 0; i < count; i++) {
        sites[sites[i].cause].is_seen_inland |= sites[i].is_seen_inland;
        sites[sites[i].cause].is_seen_harmless |= sites[i].is_seen_harmless;
    }
}

static bool crosses_edge(fault id) {
    return id == OFF_THE_MAP || id == WRAPS || id == FROM_ONE;
}

void diagnose_stray_accesses(diagnosis *d) {
    site sites[MOST_SITES];
    const int32_t count = list_sites(d, sites);
    for (int32_t i = 0; i < count; i++) sites[i].error.line = find_line(d, &sites[i].error);
    join_sites(sites, count);
    int32_t causes = 0;
    for (int32_t i = 0; i < count && causes < MOST_CAUSES; i++) {
        const site *const s = &sites[i];
        if (s->cause != i) continue;
        const evidence *same = s->is_seen_inland ? NULL : find_evidence(d, NULL, crosses_edge);
        if (!same && !s->is_seen_harmless) same = find_evidence(d, s->run->c, is_unexplained);
        if (!same) {
            note(d, s->run, (observation){MEMORY, s->error.text, .cause = causes++})->source_line =
                s->error.line;
            continue;
        }
        /* It is charged already, but the sanitizer knows the line. */
        for (evidence *e = d->evidence.items; e < d->evidence.items + d->evidence.count; e++) {
            if (e->what.id == same->what.id && e->what.id != CRASH && e->source_line == 0)
                e->source_line = s->error.line;
        }
    }
}

void locate_crashes(diagnosis *d) {
    runtime_error last = {0};
    int32_t line = 0;
    for (evidence *e = d->evidence.items; e < d->evidence.items + d->evidence.count; e++) {
        if (!e->run || e->what.is_symptom || e->what.id != CRASH) continue;
        const runtime_error *const crash = &e->run->errors.fatal;
        if (crash->id != CRASH) continue;
        if (memcmp(crash->frames, last.frames, sizeof last.frames) != 0) line = find_line(d, crash);
        last = *crash;
        e->source_line = line;
    }
}

/* ---- Variables that are never set ---- */

/* What lies beside an array differs between the builds too. */
static bool is_comparable(const case_run *run) {
    for (int32_t i = 0; i < run->errors.stray_count; i++) {
        if (run->errors.strays[i].place != ON_HEAP && !run->errors.strays[i].is_write &&
            !run->is_far_from_edge)
            return false;
    }
    return run->result.ending == EXITED && run->is_answered && !is_extra(run->c);
}

/* gcc says "'n' is used uninitialized", and clang "variable 'n' is uninitialized when used". */
static void name_variable(const diagnosis *d, evidence *e) {
    char *const warnings = analyse(&d->build);
    const char *rest = warnings;
    for (span line; take_line(&rest, &line);) {
        const char *const quote = find_in(line, "'");
        if (!quote || !find_in(line, "warning") || !find_in(line, "uninitialized")) continue;
        e->what.text = say(
            "it uses '%.*s' before giving it a value, and works only where that happens to be 0",
            (int)MIN(strcspn(quote + 1, "'\n"), 60), quote + 1);
        e->source_line = find_source_line(line.text, d->source_name);
        break;
    }
    free(warnings);
}

/* The answers were judged with zeros in all that the program does not set, which is what a student
 * mostly gets. If garbage there changes the output, it depends on luck. */
void diagnose_unset_variables(diagnosis *d) {
    static const fault HIDING[] = {NOTHING, READING, FILLS_COPY, MISSES_FLOWER};
    for (int32_t i = 0; i < COUNT(HIDING); i++) {
        if (is_proved(&d->evidence, HIDING[i])) return;
    }
    if (!d->source_name || !d->is_repeatable) return;
    program with_garbage = {rebuild_with_garbage(&d->build), true, GARBAGE, d->program.file_names,
                            .seconds = d->program.seconds};
    const case_run *witness = NULL;
    for (int32_t i = 0; with_garbage.executable && !witness && i < d->run_count; i++) {
        const case_run *const run = d->runs[i];
        const bool is_last_of_case = i + 1 == d->run_count || d->runs[i + 1]->c != run->c;
        if (!is_last_of_case || !is_comparable(run)) continue;
        run_result again = run_program(&with_garbage, &run->input);
        if (again.ending != NOT_RUN && strcmp(again.output, run->result.output) != 0) witness = run;
        clear_run(&again);
    }
    stop_program(&with_garbage);
    if (!witness) return;
    const phrase text = say("it uses a variable, or memory from malloc, before giving it a value, "
                            "and works only where that happens to be 0");
    name_variable(d, note(d, witness, (observation){UNINITIALISED, .text = text}));
}
