#include "check/class.h"
#include "check/report/feedback.h"
#include "check/report/gradebook.h"
#include "check/report/json_report.h"
#include "check/report/kept_cases.h"
#include "check/report/student_report.h"
#include "check/run/sandbox.h"
#include "check/run/tempdir.h"
#include "check/sheet/decisions.h"
#include "check/sheet/roster.h"
#include "check/sheet/rubric_file.h"
#include "check/submission/file_walk.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/progress.h"

#include <locale.h>
#include <string.h>

/* ---- The plan ---- */

static void read_cases(test_plan *plan, pool *memory, const char *paths) {
    check_options *const options = &plan->options;
    options->own_cases = pool_alloc(memory, strlen(paths) * sizeof(void *));
    for (span line; take_line(&paths, &line);) {
        const char *const path = pool_text(memory, "%.*s", (int)line.length, line.text);
        const file_content file = read_file(path);
        const void **const read = &options->own_cases[options->own_case_count++];
        /* The number keeps it apart from a built-in case, or another file, of the same name. */
        const char *const name =
            pool_text(memory, "case-%d-%s", options->own_case_count, name_of(path));
        dew_error error;
        insist(plan->rubric.task->read_case(memory, name, file, read, &error), path, &error);
        free(file.bytes);
    }
}

static test_plan make_plan(const cli_call *call, const exercise *task, pool *memory) {
    test_plan plan = {standard_rubric(task),
                      {.seed = has_option(call, "seed") ? seed_option(call) : 1,
                       .is_strict = has_option(call, "strict")},
                      decimal_option(call, "time", 0.01, 3600, DEFAULT_SECONDS)};
    if (has_option(call, "case")) read_cases(&plan, memory, text_option(call, "case"));
    if (has_option(call, "rubric")) read_rubric(&plan.rubric, text_option(call, "rubric"));
    return plan;
}

static void print_and_free(char *text) {
    fputs(text, stdout);
    free(text);
}

static void print_report(const marked_class *class, bool is_for_gradescope) {
    const result *const r = class->results.items[0];
    if (!has_mark(r)) fail(class->hand_ins->items->place, "not marked: %s", r->trouble);
    if (is_for_gradescope) {
        print_json(describe_for_gradescope(r));
    } else {
        print_and_free(write_report(r));
    }
}

/* ---- Marking ---- */

static const char *layout_at(int32_t index) {
    static const char *const NAMES[] = {
        [BY_CONTENTS] = "auto", [AS_CLASS] = "class", [AS_ONE] = "one", NULL};
    return NAMES[index];
}

static download describe_download(const cli_call *call, const exercise *task) {
    download given = {call->operands, call->operand_count, task->source_name,
                      (layout_choice)choice_option(call, "layout", layout_at),
                      .code_page = "CP437"};
    if (has_option(call, "gradescope")) given.layout = AS_ONE;
    if (has_option(call, "code-page")) given.code_page = text_option(call, "code-page");
    if (has_option(call, "code-page") && !is_code_page(given.code_page))
        wrong_call(call, "--code-page: '%s' is unknown; 'iconv -l' lists them, such as CP857",
                   given.code_page);
    return given;
}

static void print_results(const cli_call *call, const marked_class *class, const roster *sheet) {
    if (sheet->path) {
        print_roster(sheet, class);
        print_lookalikes(class, stderr);
    } else if (has_option(call, "json")) {
        for (int32_t i = 0; i < class->hand_ins->count; i++) print_json(describe_result(class, i));
    } else if (has_option(call, "gradescope")) {
        print_report(class, true);
    } else if (has_option(call, "csv")) {
        print_and_free(write_grade_sheet(&class->results, &class->sources));
    } else if (class->hand_ins->count == 1 && !class->hand_ins->summary) {
        print_report(class, false);
    } else {
        print_table(class);
    }
}

static bool has_any_failure(const marked_class *class) {
    for (int32_t i = 0; i < class->results.count; i++) {
        if (has_failure(class->results.items[i])) return true;
    }
    return false;
}

/* A spreadsheet turns +5 into 5, and a folder keeps earlier decisions, so each is shown. */
static void list_decisions(const result_list *class) {
    for (int32_t i = 0; i < class->count; i++) {
        const result *const r = class->items[i];
        if (!r->decision.change) continue;
        char *const student = escape(r->student);
        const phrase before = r->trouble ? say("no mark") : say("%d", r->checked_mark);
        fprintf(stderr, "Your decision for %s is %s, so %s becomes %s.\n", student,
                r->decision.change, before.text, has_mark(r) ? say("%d", r->mark).text : "no mark");
        free(student);
    }
}

static int mark_operands(const cli_call *call, const test_plan *plan) {
    const int32_t workers = threads_option(call);
    const bool is_for_site = has_option(call, "gradescope");
    const download given = describe_download(call, plan->rubric.task);
    const bool has_feedback = has_option(call, "feedback");
    feedback reports = {0};
    if (has_feedback) reports = open_feedback(text_option(call, "feedback"), plan->rubric.task);
    progress_line line = begin_progress("marking", 1);
    open_tempdir(); /* which takes Ctrl-C over */
    hand_in_list hand_ins = find_hand_ins(&given);
    /* Alone, a file that is no hand-in is more likely a slip of the hand. */
    const hand_in *const first = hand_ins.items;
    if (hand_ins.count == 1 && first->is_foreign && !is_for_site && !has_option(call, "csv"))
        fail(first->place, "%s", first->trouble);
    if (hand_ins.summary) {
        char *const summary = escape(hand_ins.summary);
        fprintf(stderr, "%s.\n", summary);
        free(summary);
    }
    roster sheet = {.path = NULL};
    if (has_option(call, "roster"))
        sheet = open_roster(text_option(call, "roster"), text_option(call, "column"),
                            has_option(call, "replace"), &hand_ins);
    start_confining(has_option(call, "unconfined"));
    marked_class class = mark_class(plan, &hand_ins, workers, show_progress, &line);
    end_progress(&line, DEW_OK);
    for (int32_t i = 0; i < hand_ins.count; i++) {
        if (lateness_in(&sheet, i)) class.results.items[i]->lateness = lateness_in(&sheet, i);
    }
    const result_list everyone = merge_results(&reports, &class.results);
    if (has_option(call, "adjust")) apply_decisions(text_option(call, "adjust"), &everyone);
    list_decisions(&everyone);
    if (sheet.path && everyone.count > hand_ins.count)
        fprintf(stderr,
                "The sheet gets only this run's marks. For all %d students, name every download.\n",
                everyone.count);
    if (has_feedback) write_feedback(&reports, &everyone);
    if (has_option(call, "keep")) keep_cases(plan, &class.results, text_option(call, "keep"));
    print_results(call, &class, &sheet);
    const bool has_failed = has_any_failure(&class);
    free(everyone.items);
    if (has_feedback) close_feedback(&reports);
    clear_roster(&sheet);
    clear_class(&class);
    clear_hand_ins(&hand_ins);
    close_tempdir();
    return has_failed;
}

static int run_check(const cli_call *call, const exercise *task) {
    static const char *const OUTPUTS[] = {"json", "csv", "gradescope", "roster"};
    for (int32_t i = 0; i < COUNT(OUTPUTS); i++) {
        for (int32_t j = i + 1; j < COUNT(OUTPUTS); j++)
            forbid_together(call, OUTPUTS[i], OUTPUTS[j]);
    }
    if (has_option(call, "column") && !has_option(call, "roster"))
        wrong_call(call, "--column needs --roster");
    if (has_option(call, "replace") && !has_option(call, "roster"))
        wrong_call(call, "--replace needs --roster");
    if (has_option(call, "gradescope") && call->operand_count > 1)
        wrong_call(call, "--gradescope takes one hand-in");
    if (has_option(call, "print-rubric") && call->operand_count > 0)
        wrong_call(call, "--print-rubric takes no hand-in");
    if (call->operand_count == 0 && !has_option(call, "keep") && !has_option(call, "print-rubric"))
        wrong_call(call, "expected HAND-IN..., or --keep DIR");
    setlocale(LC_CTYPE, "C.UTF-8"); /* for names in archives, and to show them */
    pool memory = {0};
    const test_plan plan = make_plan(call, task, &memory);
    if (has_option(call, "keep") && call->operand_count == 0)
        keep_cases(&plan, &(result_list){0}, text_option(call, "keep"));
    if (has_option(call, "print-rubric")) print_rubric(&plan.rubric);
    const int status = call->operand_count > 0 ? mark_operands(call, &plan) : 0;
    clear_pool(&memory);
    return status;
}

static int check_bubbles(const cli_call *call) {
    return run_check(call, &BUBBLES_EXERCISE);
}

static int check_botanist(const cli_call *call) {
    return run_check(call, &BOTANIST_EXERCISE);
}

#define CHECKING                                                                                   \
    .operands = "HAND-IN...", .most_operands = ANY_NUMBER, .list_option = "case",                  \
    .details =                                                                                     \
        "A HAND-IN is a .c file, an executable, a folder or a zip, or a class's download of "      \
        "them.\n"                                                                                  \
        "One gets a report, and several a table. The status is 1 if a check fails.\n"              \
        "Programs are confined. Where that cannot be done, they are not run.",                     \
    .options = {{"csv", NULL, "print the grade sheet", 0},                                         \
                {"roster", "FILE", "print the course site's own sheet, filled in", 0},             \
                {"column", "NAME", "the roster's column for the marks", 0},                        \
                {"replace", NULL, "replace the marks and comments that the roster has", 0},        \
                {"layout", "KIND", "each folder or zip is 'one' hand-in, or a 'class'", 0},        \
                {"code-page", "NAME", "of names in old zips (default: CP437)", 0},                 \
                {"feedback", "DIR", "write the reports, and a page to review them, to DIR", 0},    \
                {"adjust", "FILE", "your decisions, in lines of student,mark,reason", 0},          \
                {"gradescope", NULL, "print the results.json of one hand-in", 0},                  \
                {"rubric", "FILE", "your own points, in lines such as memory,5", 0},               \
                {"print-rubric", NULL, "print each check's id, points and meaning", 0},            \
                {"case", "FILE", "also try this input of yours; may be repeated", 0},              \
                {"strict", NULL, "the robustness cases count too", 0},                             \
                {"keep", "DIR", "write the cases out, a folder for each", 0},                      \
                {"time", "S", "the limit on one run, in seconds (default: 3)", 0},                 \
                {"seed", "N", "other colours and scenery in the cases (default: 1)", 0},           \
                {"unconfined", NULL, "run the programs with all your rights", 0},                  \
                {"threads", "N", "how many hand-ins at once (default: one for each core)", 0},     \
                JSON_OPTION}

const cli_command CHECK_BUBBLES = {.name = "bubbles",
                                   .summary = "Mark solutions of the Bubble Breaker exercise",
                                   .example = "dewdrop check bubbles bubbles.c",
                                   .run = check_bubbles,
                                   CHECKING};
const cli_command CHECK_BOTANIST = {
    .name = "botanist",
    .summary = "Mark solutions of the botanist exercise",
    .example = "dewdrop check botanist download.zip --csv --feedback reports",
    .run = check_botanist,
    CHECKING};
