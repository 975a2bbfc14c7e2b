/* Runs a botanist's program on its cases, with bottle after bottle, and has its walks judged. */
#include "check/exercise/botanist_cases.h"
#include "check/exercise/walk.h"
#include "check/grade/diagnosis.h"

#include <assert.h>
#include <string.h>

/* A walk, and the runs behind its sightings. */
typedef struct {
    case_run *runs[MOST_SIGHTINGS];
} walk_runs;

/* ---- Running ---- */

/* Adds none once the program has used up its time. */
static case_run *add_sighting(diagnosis *d, walk *w, const test_case *c, uint32_t variant,
                              int32_t water, int32_t number) {
    case_run *const run = run_case(d, c, variant, water, number);
    if (run->result.ending == NOT_RUN) return run;
    const runtime_error *const fatal = &run->errors.fatal;
    assert(w->count < MOST_SIGHTINGS);
    sighting *const seen = &w->runs[w->count++];
    *seen = (sighting){
        water,      find_cry(&w->map, run->plain_output), MAP_MISSING, fatal->id, fatal->is_endless,
        fatal->text};
    if (water <= 1) seen->map = find_map(&w->map, run->plain_output);
    run->is_answered = seen->cry.line > 0;
    run->is_far_from_edge = !can_reach_edge(&w->map);
    return run;
}

static double rate_probe(diagnosis *d, const test_case *c, uint32_t variant, case_run **run) {
    walk w = {.map = vary_map(c, variant)};
    const int32_t bottles[] = {0, 1, c->water};
    for (int32_t i = 0; i < COUNT(bottles); i++) {
        *run = add_sighting(d, &w, c, variant, bottles[i], 0);
        if (bottles[i] > 0 && (*run)->result.ending == TIMED_OUT) break;
    }
    return (double)rate_reading(&w) / BEST_READING;
}

/* How many steps are worth tracing. Where he cannot miss, a few show his ways. */
static int32_t steps_to_trace(const test_case *c) {
    switch (c->purpose) {
    case OPEN_FIELD:
    case SAMPLE: return MOST_TRACED;
    case ONE_WAY:
    case INTO_EDGE: return 3;
    default: return 7;
    }
}

static void take_walk(diagnosis *d, const test_case *c, int32_t number, bool is_traced, walk *w,
                      walk_runs *behind) {
    const uint32_t variant = variant_for(d, c);
    const int32_t last_traced = is_traced ? steps_to_trace(c) : 1;
    /* The teacher's bottle may be empty, but a walk needs a first step to be judged by. */
    const int32_t full = MAX(c->water, 1);
    w->map = vary_map(c, variant);
    for (int32_t water = 0; water <= full; water++) {
        case_run *const run = add_sighting(d, w, c, variant, water, number);
        if (run->result.ending == NOT_RUN) return;
        behind->runs[w->count - 1] = run;
        keep_run(d, run);
        const cry *const heard = &w->runs[w->count - 1].cry;
        if (water == 0) continue;
        if (is_traced &&
            ((run->is_answered && heard->has_found) || (!run->is_answered && run->errors.fatal.id)))
            return;
        /* The full bottle comes next. */
        if (water < full && (water >= last_traced || !run->is_answered)) water = full - 1;
    }
}

static bool is_repeatable(diagnosis *d, const test_case *field) {
    enum { TRIES = 3 };
    if (!d->program.has_shim) return false;
    for (int32_t number = 0; number < TRIES; number++) {
        const case_run *const one = run_case(d, field, d->variant, field->water, number);
        const case_run *const other = run_case(d, field, d->variant, field->water, number);
        const bool have_ended = one->result.ending == EXITED && other->result.ending == EXITED;
        if (have_ended && strcmp(one->result.output, other->result.output) != 0) return false;
    }
    return true;
}

/* ---- Judging ---- */

static void note_walk(diagnosis *d, const walk *w, const walk_runs *behind, const habits *h) {
    walk_observation found[MOST_OBSERVATIONS];
    const int32_t count = judge_walk(w, h, found);
    for (const walk_observation *o = found; o < found + count; o++) {
        evidence *const e = note(d, behind->runs[o->run], o->what);
        if (o->step > 0) e->picture = draw_trail(w, h, o->step);
    }
    const sighting *const last = &w->runs[MAX(w->count - 1, 0)];
    if (last->cry.line > 0 && last->is_endless && last->cry.second_line == 0)
        note(d, behind->runs[w->count - 1],
             (observation){HANG, say("it does not end after his cry"), .extent = A_LITTLE});
}

/* He has another map than the file's if he is where he cannot be only on maps that he prints
 * wrongly. So he has if he seems to break every rule at once. */
static void blame_reading(diagnosis *d, const walk walks[], const walk_runs behind[],
                          int32_t count) {
    bool *const is_misprinted = need(calloc((size_t)d->plan->cases.count, sizeof(bool)));
    const test_case *const cases = d->plan->cases.items;
    for (int32_t i = 0; i < count; i++) {
        if (walks[i].count > 1)
            is_misprinted[behind[i].runs[0]->c - cases] |= walks[i].runs[1].map == MAP_WRONG;
    }
    int32_t strays[2] = {0, 0}; /* by is_misprinted */
    evidence *const end = d->evidence.items + d->evidence.count;
    for (const evidence *e = d->evidence.items; e < end; e++) {
        const bool is_astray = e->what.id == ON_A_TREE || e->what.id == WRONG_PLACE;
        if (is_astray && !e->what.is_vague && !is_extra(e->c))
            strays[is_misprinted[e->c - cases]]++;
    }
    const bool breaks_all = is_proved(&d->evidence, ON_A_TREE) &&
                            is_proved(&d->evidence, WRONG_PLACE) &&
                            (is_proved(&d->evidence, JUMPS) || is_proved(&d->evidence, DIAGONALS));
    const bool has_other_map = breaks_all || (strays[true] > 0 && strays[false] == 0);
    for (evidence *e = d->evidence.items; has_other_map && e < end; e++) {
        const aspect of = RUBRIC_ROWS[e->what.id].aspect;
        const bool follows = of == OF_MOVES || of == OF_COUNTING || of == OF_RUNNING ||
                             e->what.id == NO_MAP || e->what.id == CELL_BEFORE;
        if (!follows || e->what.id == NOT_RANDOM || !(breaks_all || is_misprinted[e->c - cases]))
            continue;
        e->what = (observation){
            READING,
            .text = say(
                "it misreads the file: the map that it prints is another, and he walks on that")};
        e->picture = NULL;
    }
    free(is_misprinted);
}

/* Our rand() ignores the seed, so what a bad one would do is told from the seeds themselves. */
static void judge_seeding(diagnosis *d) {
    enum { SMALL_SEED = 100000, REPEATS = 3 };
    const case_run *first = NULL;
    bool has_one_seed = true;
    for (int32_t i = 0; i < d->run_count; i++) {
        const case_run *const run = d->runs[i];
        const library_use *const use = &run->result.use;
        if (use->rolls == 0 || run->c->purpose != OPEN_FIELD) continue;
        if (!first) first = run;
        has_one_seed &= use->seed == first->result.use.seed && use->seed < SMALL_SEED;
        if (use->repeated_seeds < REPEATS) continue;
        const phrase text = say("it calls srand again and again with the same second, so rand() "
                                "keeps giving the same number; call srand once");
        note(d, run, (observation){NOT_RANDOM, .text = text});
        return;
    }
    if (first && has_one_seed)
        note(d, first,
             (observation){NOT_RANDOM,
                           .text = say("he goes the same way in every run, as rand() is not seeded "
                                       "with the time: call srand(time(NULL)) once")});
}

static void run_cases(diagnosis *d) {
    const case_list *const cases = &d->plan->cases;
    const test_case *field = cases->items;
    while (field->purpose != OPEN_FIELD) field++;
    d->is_repeatable = is_repeatable(d, field);
    const bool is_traced = d->is_repeatable && !is_slow(&d->program);

    int32_t most = 0;
    for (int32_t i = 0; i < cases->count; i++) most += cases->items[i].throws;
    walk *const walks = need(calloc((size_t)most + 1, sizeof *walks));
    walk_runs *const behind = need(calloc((size_t)most + 1, sizeof *behind));
    int32_t count = 0;
    int32_t own_count = 0; /* The extra cases come last, and teach no habits. */
    for (const test_case *c = cases->items; c < cases->items + cases->count; c++) {
        for (int32_t number = 0; is_planned(d->plan, c) && number < c->throws; number++) {
            take_walk(d, c, number, is_traced, &walks[count], &behind[count]);
            count++;
        }
        if (!is_extra(c)) own_count = count;
    }

    habits h = learn_habits(walks, own_count, is_traced);
    /* An executable that is seeded with the time walks alike within one second. */
    h.is_always_alike &= d->is_repeatable;
    bool shows_anything = false;
    for (int32_t i = 0; i < count; i++) {
        note_walk(d, &walks[i], &behind[i], &h);
        shows_anything |= walks[i].runs[1].cry.line > 0 || walks[i].runs[1].map != MAP_MISSING;
    }
    blame_reading(d, walks, behind, count);
    judge_seeding(d);
    if (!shows_anything)
        note(d, d->run_count > 0 ? d->runs[0] : NULL,
             (observation){NOTHING, .text = say("it prints neither a map nor a cry")});
    free(behind);
    free(walks);
}

const exercise BOTANIST_EXERCISE = {
    .kind = BOTANIST,
    .files = {"init.csv", "init.txt"},
    .list_cases = list_botanist_cases,
    .read_case = read_botanist_case,
    .write_input = write_botanist_input,
    .write_expected = write_right_cries,
    .sample_variant = AS_PRINTED | OTHER_LINE_END | OTHER_LAST_LINE,
    .variants =
        {
            {OTHER_LINE_END,
             {NEEDS_LF,
              .text =
                  {"it misreads lines that end in \\r\\n, as when the \\r is taken for a cell"}},
             {NEEDS_CRLF, .text = {"it misreads lines that end in \\n alone, as when it counts on "
                                   "a \\r before it"}}},
            {OTHER_LAST_LINE,
             {NEEDS_FINAL_NEWLINE, .text = {"it misreads a last row that has no line end"}},
             {FINAL_NEWLINE, .text = {"it misreads a file whose last row has a line end"}}},
            {BARE_CELLS,
             {NEEDS_BARE_CELLS,
              .text = {"it miscounts the columns where an empty cell holds a space"}},
             {EMPTY_CELLS, .text = {"it needs a space in each empty cell, and loses count at ',,', "
                                    "as strtok does"}}},
            {PADDED,
             .if_needed = {FIXED_SIZE, .text = {"it works only on a map of 10 by 10, whatever size "
                                                "the file's second line gives"}}},
        },
    .rate_reading = rate_probe,
    .run_cases = run_cases,
    .inspect_source = inspect_botanist_source,
};
