#include "check/grade/findings.h"

#include <assert.h>
#include <string.h>

evidence *add_evidence(evidence_list *all, evidence added) {
    assert(added.what.id != NO_FAULT);
    all->items = grow(all->items, &all->capacity, all->count + 1, sizeof added);
    all->items[all->count] = added;
    return &all->items[all->count++];
}

static bool is_from_extra_case(const evidence *e) {
    return e->c && is_extra(e->c) && e->what.id != e->c->shows;
}

static bool is_proof(const evidence *e) {
    return !e->what.is_symptom && !e->what.is_vague && !is_from_extra_case(e);
}

bool is_proved(const evidence_list *all, fault id) {
    for (const evidence *e = all->items; e < all->items + all->count; e++) {
        if (e->what.id == id && is_proof(e)) return true;
    }
    return false;
}

/* ---- Weighing ---- */

static bool can_move_a_cry(fault id) {
    const aspect of = RUBRIC_ROWS[id].aspect;
    if (id == NOT_RANDOM || id == EMPTY_BOTTLE) return false;
    return of == OF_MOVES || of == OF_COUNTING || id == READING || id == CELL_BEFORE;
}

void weigh_evidence(evidence_list *all) {
    bool proved[FAULT_COUNT] = {false};
    bool explains_vague = false;
    for (const evidence *e = all->items; e < all->items + all->count; e++) {
        proved[e->what.id] |= is_proof(e);
        explains_vague |= is_proof(e) && can_move_a_cry(e->what.id);
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < all->count; i++) {
        evidence e = all->items[i];
        const fault id = e.what.id;
        if (e.what.is_vague && explains_vague) continue;
        if (e.what.is_symptom && !proved[id]) continue;
        /* Where nothing is printed, all that is left to say is how it ended. */
        const bool is_of_output = e.c && RUBRIC_ROWS[id].aspect != OF_RUNNING;
        if (proved[NOTHING] && is_of_output) continue;
        /* A program that misreads even its best form gets on better in one by luck. */
        if (proved[READING] && id >= FIXED_SIZE && id <= NEEDS_FINAL_NEWLINE) continue;
        /* One who has no water to miscount also has none in an empty bottle. */
        if (id == EMPTY_BOTTLE && (proved[WATER] || proved[TOO_FAR])) continue;
        if (is_from_extra_case(&e) && proved[id]) {
            e.what.is_symptom = true;
        } else if (is_from_extra_case(&e)) {
            e.what.id = e.c->shows;
            e.what.cause = 0;
            e.what.text = say("in the case %s, %s", e.c->name, all->items[i].what.text.text);
        }
        all->items[kept++] = e;
    }
    all->count = kept;
}

/* ---- Gathering ---- */

/* A recursion without end crashes on one map, and runs out of time on another. */
static fault family_of(const observation *o) {
    return o->id == CRASH && o->cause == ENDLESS_RECURSION ? HANG : o->id;
}

static bool has_same_cause(const observation *a, const observation *b) {
    return family_of(a) == family_of(b) && (a->cause == b->cause || family_of(a) == HANG);
}

/* A drawn trail teaches most, and then the smallest case. */
static bool is_better_witness(const evidence *e, const evidence *best) {
    if (!e->c || !best->c) return false;
    if (e->what.extent != best->what.extent) return e->what.extent > best->what.extent;
    if ((e->picture != NULL) != (best->picture != NULL)) return e->picture != NULL;
    return e->c->rows * e->c->cols < best->c->rows * best->c->cols;
}

/* A program that works on the exercise's own sample ranks above one that does not. */
static extent measure_extent(const evidence_list *all, const observation *cause,
                             int32_t case_count) {
    const test_case *last = NULL;
    int32_t spoilt = 0;
    bool spoils_sample = false;
    for (const evidence *e = all->items; e < all->items + all->count; e++) {
        if (!e->c || e->c == last || is_extra(e->c) || !has_same_cause(&e->what, cause)) continue;
        last = e->c;
        spoilt++;
        spoils_sample |= e->c->purpose == SAMPLE;
    }
    if (spoils_sample && 4 * spoilt >= 3 * case_count) return WHOLLY;
    if (spoils_sample) return 5 * spoilt >= case_count ? MUCH : A_LITTLE;
    return 2 * spoilt >= case_count ? MUCH : A_LITTLE;
}

/* "... never goes up" and "... never goes left" are one cause, and both are worth saying. */
static void add_ending(phrase *text, const char *other) {
    size_t shared = 0;
    for (size_t i = 0; text->text[i] == other[i] && other[i] != '\0'; i++) {
        if (other[i] == ' ') shared = i + 1;
    }
    if (!strstr(text->text, other + shared)) *text = say("%s or %s", text->text, other + shared);
}

finding_list gather_findings(const evidence_list *all, int32_t case_count) {
    finding_list found = {0};
    const evidence *const end = all->items + all->count;
    for (const evidence *e = all->items; e < end; e++) {
        if (e->what.is_symptom) continue;
        finding *f = found.items;
        while (f < found.items + found.count && !has_same_cause(&f->witness.what, &e->what)) f++;
        if (f == found.items + MOST_FINDINGS) continue;
        if (f == found.items + found.count) {
            found.items[found.count++].witness = *e;
        } else if (is_better_witness(e, &f->witness)) {
            f->witness = *e;
        }
    }
    for (finding *f = found.items; f < found.items + found.count; f++) {
        observation *const what = &f->witness.what;
        const extent by_cases = measure_extent(all, what, case_count);
        f->extent = what->extent == BY_CASES ? by_cases : what->extent;
        /* A board that is missing in a few cases costs less than one that always is. */
        if (what->id == OUTPUT) f->extent = MIN(f->extent, by_cases);
        const bool names_sides =
            what->id == MISSING_DIRECTION || what->id == AVOIDS_EDGE || what->id == BOUND;
        for (const evidence *e = all->items; names_sides && e < end; e++) {
            if (!e->what.is_symptom && has_same_cause(&e->what, what))
                add_ending(&what->text, e->what.text.text);
        }
    }
    return found;
}

/* ---- Scoring ---- */

/* How a program failed is a better lead than that it printed nothing. So that comes just after the
 * mildest crash. */
static int32_t gravity(const finding *f) {
    enum { MILDEST_CRASH = 25 };
    return f->witness.what.id == NOTHING ? MIN(f->points, MILDEST_CRASH - 1) : f->points;
}

static int by_gravity(const void *one, const void *other) {
    const finding *const a = one;
    const finding *const b = other;
    if (gravity(a) != gravity(b)) return gravity(b) - gravity(a);
    if (a->witness.what.id != b->witness.what.id)
        return (int)a->witness.what.id - (int)b->witness.what.id;
    return a->witness.what.cause - b->witness.what.cause;
}

int32_t score(finding_list *findings, const rubric *r) {
    int32_t lost = 0;
    for (finding *f = findings->items; f < findings->items + findings->count; f++) {
        const fault id = f->witness.what.id;
        assert(r->points[id] != NOT_IN_EXERCISE);
        f->points = r->points[id];
        if (RUBRIC_ROWS[id].is_in_thirds) f->points = (f->points * (int32_t)f->extent + 1) / WHOLLY;
        lost += f->points;
    }
    qsort(findings->items, (size_t)findings->count, sizeof(finding), by_gravity);
    return MAX(0, FULL_MARK - lost);
}
