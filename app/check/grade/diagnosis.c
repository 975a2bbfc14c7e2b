#include "check/grade/diagnosis.h"

#include <string.h>

/* Unless the variant says otherwise, someone presses Enter whenever the program waits. */
static char *write_typing(const diagnosis *d, const test_case *c, uint32_t variant,
                          const char *file) {
    enum { PRESSES = 4000 };
    text_buffer typed = {0};
    if (variant & TYPED_NAME) append(&typed, "%s\n", d->plan->task->files[0]);
    if (variant & TYPED_FILE) append(&typed, "%s\n", file);
    if (variant & TYPED_SELECTION) append(&typed, "%d %d\n", c->start.row, c->start.col);
    char presses[PRESSES];
    memset(presses, '\n', sizeof presses);
    append_bytes(&typed, presses, PRESSES);
    return finish_text(&typed);
}

case_run *run_case(diagnosis *d, const test_case *c, uint32_t variant, int32_t water,
                   int32_t number) {
    test_case filled = *c;
    filled.water = water;
    const char *const file = d->plan->task->write_input(&filled, variant);
    const uint64_t case_seed =
        dew_mix(dew_mix(d->plan->seed) + (uint64_t)(c - d->plan->cases.items));
    case_run *const run = need(calloc(1, sizeof *run));
    run->c = c;
    run->variant = variant;
    run->water = water;
    run->input = (program_input){file, write_typing(d, c, variant, file),
                                 .substitutes_file = variant & ANY_FILE_NAME,
                                 .dice = dew_mix(case_seed + (uint64_t)number), .steps = water};
    run->result = run_program(&d->program, &run->input);
    run->plain_output = run->result.output;
    if (strchr(run->plain_output, '\033')) {
        run->plain_output = need(strdup(run->result.output));
        strip_terminal_codes(run->plain_output);
    }
    run->errors = find_runtime_errors(&run->result, d->source_name);
    return run;
}

void keep_run(diagnosis *d, case_run *run) {
    d->runs = grow(d->runs, &d->run_capacity, d->run_count + 1, sizeof(case_run *));
    d->runs[d->run_count++] = run;
}

bool is_planned(const test_plan *plan, const test_case *c) {
    return c->purpose != ROBUSTNESS || plan->is_strict;
}

uint32_t usual_variant(const exercise *task, const test_case *c) {
    return c->variant | (c->purpose == SAMPLE ? task->sample_variant : 0);
}

uint32_t variant_for(const diagnosis *d, const test_case *c) {
    bool reads_all = true;
    for (const variant_rule *rule = d->plan->task->variants; rule->variant; rule++)
        reads_all &= !is_proved(&d->evidence, rule->if_needed.id) &&
                     !is_proved(&d->evidence, rule->if_refused.id);
    return d->variant | (reads_all ? usual_variant(d->plan->task, c) : c->variant);
}

evidence *note(diagnosis *d, const case_run *run, observation what) {
    return add_evidence(&d->evidence, (evidence){what, run ? run->c : NULL, .run = run});
}
