#include "check/class.h"
#include "check/sheets.h"
#include "check/workshop.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/progress.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static void keep_cases(const syllabus *plan, const char *place) {
    for (const test_case *c = plan->cases.items; c < plan->cases.items + plan->cases.count; c++) {
        if (is_robustness_case(c) && !plan->is_strict) continue;
        char *const folder = format_text("%s/%s", place, c->name);
        char *const input = plan->task->write_input(c, c->form);
        char *const expected = plan->task->write_expected(c);
        make_folders(folder);
        for (const char *const *name = plan->task->files; *name; name++)
            put_file(folder, *name, input, strlen(input));
        put_file(folder, "expected.txt", expected, strlen(expected));
        free(expected);
        free(input);
        free(folder);
    }
}

static json_t *mark_operands(const cli_call *call, const syllabus *plan) {
    const int32_t workers = threads_option(call);
    const bool is_for_site = has_option(call, "gradescope");
    progress_line line = begin_progress("marking", 1);
    open_workshop();
    hand_in_list class =
        find_hand_ins(plan->task, call->operands, call->operand_count, !is_for_site);
    /* Alone, a file that is no hand-in is more likely a slip of the hand. */
    const hand_in *const first = class.items;
    if (class.count == 1 && first->is_foreign && !is_for_site && !has_option(call, "csv"))
        fail(first->place, "%s", first->trouble);
    json_t *const results = mark_class(plan, &class, workers, show_progress, &line);
    clear_hand_ins(&class);
    close_workshop();
    end_progress(&line, DEW_OK);
    return results;
}

static void print_results(const cli_call *call, const json_t *results) {
    if (has_option(call, "json")) {
        for (size_t i = 0; i < json_array_size(results); i++) {
            json_t *const result = need(json_copy(json_array_get(results, i)));
            json_object_del(result, "internal");
            print_json(result);
        }
    } else if (has_option(call, "gradescope")) {
        print_json(gradescope_results(json_array_get(results, 0)));
    } else if (has_option(call, "csv")) {
        print_grade_sheet(results);
    } else if (json_array_size(results) == 1) {
        fputs(report_in(json_array_get(results, 0)), stdout);
    } else {
        print_table(results);
    }
}

static int check(const cli_call *call, const exercise *task) {
    forbid_together(call, "json", "csv");
    forbid_together(call, "json", "gradescope");
    forbid_together(call, "csv", "gradescope");
    if (has_option(call, "gradescope") && call->operand_count > 1)
        wrong_call(call, "--gradescope takes one hand-in");
    if (call->operand_count == 0 && !has_option(call, "keep"))
        wrong_call(call, "expected HAND-IN..., or --keep DIR");
    syllabus plan = {task, .seed = has_option(call, "seed") ? seed_option(call) : 1,
                     .seconds = decimal_option(call, "time", 0.01, 3600, 3),
                     .is_strict = has_option(call, "strict")};
    setlocale(LC_CTYPE, "C.UTF-8"); /* for names in archives, and to show them */
    task->list_cases(&plan.cases, &(dew_random){plan.seed});
    if (has_option(call, "keep")) keep_cases(&plan, text_option(call, "keep"));
    if (call->operand_count == 0) return 0;
    if (has_option(call, "feedback")) make_folders(text_option(call, "feedback"));

    json_t *const results = mark_operands(call, &plan);
    if (has_option(call, "feedback")) write_feedback(results, text_option(call, "feedback"));
    print_results(call, results);
    bool has_failed = false;
    for (size_t i = 0; i < json_array_size(results); i++)
        has_failed |= json_integer_value(json_object_get(json_array_get(results, i), "failed")) > 0;
    json_decref(results);
    return has_failed;
}

static int check_bubbles(const cli_call *call) {
    return check(call, &BUBBLES_EXERCISE);
}

static int check_botanist(const cli_call *call) {
    return check(call, &BOTANIST_EXERCISE);
}

#define CHECKING                                                                                   \
    .operands = "HAND-IN...", .most_operands = ANY_NUMBER,                    \
    .details =                                                                                     \
        "A HAND-IN is a .c file, an executable, a folder or a zip, or a class's download of "      \
        "them.\n"                                                                                  \
        "One gets a report, and several a table. The status is 1 if a case fails.\n"               \
        "Programs are confined by bubblewrap. Where that does not work, there is no sandbox.",     \
    .options = {{"csv", NULL, "print the grade sheet", 0},                                         \
                {"feedback", "DIR", "write each student's report to DIR", 0},                      \
                {"gradescope", NULL, "print the results.json of one hand-in", 0},                  \
                {"strict", NULL, "the robustness cases count too", 0},                             \
                {"keep", "DIR", "write the cases out, a folder for each", 0},                      \
                {"time", "S", "seconds that one run may take (default: 3)", 0},                    \
                {"seed", "N", "other random cases and dice (default: 1)", 0},                      \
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
