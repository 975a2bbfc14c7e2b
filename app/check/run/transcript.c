#include "check/run/transcript.h"

#include <assert.h>
#include <string.h>

static bool is_same_input(const run_input *a, const run_input *b) {
    return a->clock == b->clock && a->substitutes_file == b->substitutes_file &&
           a->has_garbage == b->has_garbage && a->repeat == b->repeat &&
           strcmp(a->file, b->file) == 0 && strcmp(a->typed, b->typed) == 0;
}

/* A program that loops for ever on one input does so on many. So once a run has used all its steps,
 * a later one gets a hundredth of them, or ten times what the longest finished run took. Steps are
 * counted, so this is the same on any machine. */
static int64_t step_limit(const transcript *t, const run_input *input) {
    const int64_t full = (int64_t)(t->seconds / DEFAULT_SECONDS * 100e6);
    int64_t reduced = full / 100;
    bool has_used_all = false;
    for (int32_t i = 0; i < t->run_count; i++) {
        const run_record *const run = t->runs[i];
        has_used_all |= run->steps >= full;
        if (run->ending == RUN_ENDED) reduced = MAX(reduced, 10 * run->steps);
    }
    return has_used_all && !input->is_long ? MIN(reduced, full) : full;
}

const run_record *run_on(transcript *t, const run_input *input) {
    assert(t->is_built);
    for (int32_t i = 0; i < t->run_count; i++) {
        if (is_same_input(&t->runs[i]->input, input)) return t->runs[i];
    }
    run_record *const run = pool_alloc(&t->memory, sizeof *run);
    *run = t->run(t->runner, input, step_limit(t, input));
    run->input = *input;
    run->input.file = pool_text(&t->memory, "%s", input->file);
    run->input.typed = pool_text(&t->memory, "%s", input->typed);
    strip_terminal_codes(pool_adopt(&t->memory, run->output));
    t->runs = grow(t->runs, &t->run_capacity, t->run_count + 1, sizeof(run_record *));
    t->runs[t->run_count++] = run;
    return run;
}

void add_note(transcript *t, const char *clause) {
    int32_t count = 0;
    while (t->notes[count]) count++;
    assert(count + 1 < COUNT(t->notes));
    t->notes[count] = clause;
}

void clear_transcript(transcript *t) {
    free(t->runs);
    clear_pool(&t->memory);
    *t = (transcript){0};
}
