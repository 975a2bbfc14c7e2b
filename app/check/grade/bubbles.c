/* Runs a Bubble Breaker program on its cases, and has its answers judged. */
#include "check/exercise/group_model.h"
#include "check/exercise/pop_judge.h"
#include "check/grade/diagnosis.h"

#include <string.h>

static pop_answer answer_in(const case_run *run) {
    return (pop_answer){run->c, run->plain_output, read_pop_report(run->plain_output)};
}

static double rate_probe(diagnosis *d, const test_case *c, uint32_t variant, case_run **run) {
    *run = run_case(d, c, variant, 0, 0);
    const pop_answer answer = answer_in(*run);
    return (double)rate_pop_reading(&answer) / BEST_POP_READING;
}

static bool is_far_from_edge(const test_case *c) {
    const uint64_t edges = UINT64_C(0xFF818181818181FF);
    return (model_group(c->cells, c->start, 0).most & edges) == 0;
}

static void note_failure(diagnosis *d, const case_run *run, const pop_habits *h) {
    const runtime_error *const fatal = &run->errors.fatal;
    observation what = {fatal->id, fatal->text, .cause = fatal->is_endless ? ENDLESS_RECURSION : 0};
    /* A selection that is misread, or moved off the board, can bring any program down. */
    const bool is_off_board = !dew_is_inside(model_start(run->c->start, h->slips), SIDE, SIDE);
    if (fatal->id == CRASH && (h->is_misread || is_off_board))
        what = (observation){h->is_misread ? READING : FROM_ONE, fatal->text, .is_symptom = true};
    if (run->is_answered) what.extent = A_LITTLE;
    note(d, run, what);
}

static void judge_run(diagnosis *d, const case_run *run, const pop_habits *h) {
    const pop_answer answer = answer_in(run);
    const runtime_error *const fatal = &run->errors.fatal;
    if (fatal->id != NO_FAULT && (!run->is_answered || fatal->is_endless)) note_failure(d, run, h);
    if (!run->is_answered && !h->is_misread) return;
    observation found[MOST_POP_OBSERVATIONS];
    const int32_t count = judge_pop(&answer, h, found);
    /* A stray access that wipes out a board may have spoilt anything else too. */
    const bool is_spoilt = run->errors.stray_count > 0 && answer.report.after.rows == 0;
    for (int32_t i = 0; i < count; i++)
        note(d, run, found[i])->what.is_symptom |= is_spoilt && i > 0;
    char *const right = write_right_pop(run->c);
    if (count == 0 && !h->has_prompts && h->slips == 0 && strcmp(right, run->result.output) != 0)
        d->note = "spaces at the ends of lines, or outer blank lines, differ, which costs nothing";
    free(right);
}

static void run_cases(diagnosis *d) {
    const case_list *const cases = &d->plan->cases;
    pop_answer *const answers = need(calloc((size_t)cases->count, sizeof *answers));
    int32_t answered = 0;
    bool shows_anything = false;
    for (const test_case *c = cases->items; c < cases->items + cases->count; c++) {
        if (!is_planned(d->plan, c)) continue;
        case_run *const run = run_case(d, c, variant_for(d, c), 0, 0);
        if (run->result.ending == NOT_RUN) break;
        keep_run(d, run);
        const pop_answer answer = answer_in(run);
        run->is_answered = run->errors.fatal.id == NO_FAULT || answer.report.after.rows == SIDE;
        run->is_far_from_edge = is_far_from_edge(c);
        shows_anything |= answer.report.before.rows > 0 ||
                          (answer.report.selection_line > 0 && answer.report.count_line > 0);
        if (run->is_answered && !is_extra(c)) answers[answered++] = answer;
    }
    const pop_habits h = learn_pop_habits(answers, answered, is_proved(&d->evidence, KEYBOARD));
    for (int32_t i = 0; i < d->run_count; i++) judge_run(d, d->runs[i], &h);
    if (!shows_anything)
        note(d, d->run_count > 0 ? d->runs[0] : NULL,
             (observation){NOTHING, .text = say("it prints no board")});
    free(answers);
}

const exercise BUBBLES_EXERCISE = {
    .kind = BUBBLES,
    .files = {"bubbles.txt"},
    .source_name = "bubbles",
    .list_cases = list_bubbles_cases,
    .read_case = read_bubbles_case,
    .write_input = write_bubbles_input,
    .write_expected = write_right_pop,
    .variants =
        {
            {OTHER_LINE_END,
             .if_needed = {NEEDS_CRLF, .text = {"it needs lines that end in CRLF"}}},
            {OTHER_LAST_LINE,
             .if_needed = {FINAL_NEWLINE,
                           .text = {"it cannot read a file whose last line has a line end"}}},
            {PACKED, .if_needed = {READING,
                                   {"it takes the spaces between the bubbles for bubbles, and "
                                    "works only on rows without them"},
                                   .extent = MUCH}},
            {ONE_LINE, .if_needed = {READING,
                                     {"it takes spaces and line ends for bubbles, as \"%c\" does "
                                      "without a space before it: write \" %c\""},
                                     .extent = MUCH}},
        },
    .rate_reading = rate_probe,
    .run_cases = run_cases,
    .inspect_source = inspect_bubbles_source,
};
