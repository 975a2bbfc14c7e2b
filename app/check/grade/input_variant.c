/* Finds the form of the input file that a program reads best, and which forms it misreads. */
#include "check/grade/diagnosis.h"

#include <assert.h>
#include <string.h>

enum { MOST_PROBES = 4 };

/* How well it reads the probes in one variant. */
typedef struct {
    uint32_t variant;
    int32_t count;
    double ratings[MOST_PROBES];
    case_run *runs[MOST_PROBES];
    double total;
} probing;

static probing probe(diagnosis *d, uint32_t variant) {
    probing p = {.variant = variant};
    const case_list *const cases = &d->plan->cases;
    for (const test_case *c = cases->items; c < cases->items + cases->count; c++) {
        if (!c->is_probe) continue;
        assert(p.count < MOST_PROBES);
        p.ratings[p.count] = d->plan->task->rate_reading(d, c, variant, &p.runs[p.count]);
        p.total += p.ratings[p.count++];
    }
    assert(p.count > 0);
    return p;
}

static bool is_better(const probing *one, const probing *other) {
    return one->total > other->total + 1e-9;
}

/* The first probe that it reads worse is the witness. */
static void note_worse(diagnosis *d, const probing *worse, const probing *best, observation what) {
    int32_t i = 0;
    while (i + 1 < worse->count && worse->ratings[i] >= best->ratings[i]) i++;
    note(d, worse->runs[i], what);
}

/* ---- Where it takes its input from ---- */

static probing try_other_name(diagnosis *d, probing usual) {
    const char *const missing = usual.runs[0]->result.use.missing_file;
    if (!*missing) return usual;
    const probing found = probe(d, usual.variant | ANY_FILE_NAME);
    if (!is_better(&found, &usual)) return usual;
    note_worse(
        d, &usual, &found,
        (observation){FILE_NAME, .text = say("it opens \"%.100s\", but the exercise's file is %s",
                                             missing, d->plan->task->files[0])});
    return found;
}

/* A pause for Enter is harmless. The keyboard counts only if what is typed changes the answer. */
static probing try_typing(diagnosis *d, probing usual) {
    static const uint32_t TYPINGS[] = {TYPED_SELECTION, TYPED_FILE, TYPED_NAME};
    if (!usual.runs[0]->result.has_read_keys) return usual;
    probing best = usual;
    for (int32_t i = 0; i < COUNT(TYPINGS); i++) {
        if (TYPINGS[i] == TYPED_SELECTION && d->plan->task->kind != BUBBLES) continue;
        const probing typed = probe(d, TYPINGS[i]);
        const bool differs =
            strcmp(typed.runs[0]->result.output, usual.runs[0]->result.output) != 0;
        const bool is_as_good = best.variant == 0 && typed.total > 0 && !is_better(&usual, &typed);
        if (is_better(&typed, &best) || (is_as_good && differs && d->program.has_shim))
            best = typed;
    }
    if (best.variant != 0)
        note_worse(
            d, &usual, &best,
            (observation){KEYBOARD,
                          .text = say("it reads from the keyboard, but all its input is in %s",
                                      d->plan->task->files[0])});
    return best;
}

/* ---- The form of the file ---- */

/* Of those that it reads best, the one with the fewest changes. A program with other faults can
 * gain a little by luck in a form that it misreads, so a gain must be clear. */
static probing find_best_form(diagnosis *d, probing usual) {
    const double least_gain = 0.25;
    uint32_t forms = 0;
    for (const variant_rule *rule = d->plan->task->variants; rule->variant; rule++)
        forms |= rule->variant;
    probing best = usual;
    for (int32_t changes = 1; changes <= __builtin_popcount(forms); changes++) {
        for (uint32_t form = 1; form <= forms && best.total + least_gain < best.count; form++) {
            if (form & ~forms || __builtin_popcount(form) != changes) continue;
            const probing other = probe(d, usual.variant | form);
            if (other.total > best.total + least_gain) best = other;
        }
    }
    return best;
}

void choose_variant(diagnosis *d) {
    const probing best = find_best_form(d, try_other_name(d, try_typing(d, probe(d, 0))));
    d->variant = best.variant;
    for (const variant_rule *rule = d->plan->task->variants; rule->variant; rule++) {
        const observation *const what =
            best.variant & rule->variant ? &rule->if_needed : &rule->if_refused;
        if (what->id == NO_FAULT) continue;
        const probing flipped = probe(d, best.variant ^ rule->variant);
        /* Where chance is not ours, a small difference may be luck. */
        const double least_loss = d->program.has_shim ? 0 : 0.4;
        const bool is_run = flipped.runs[flipped.count - 1]->result.ending != NOT_RUN;
        if (is_run && flipped.total + least_loss < best.total - 1e-9)
            note_worse(d, &flipped, &best, *what);
    }
}
