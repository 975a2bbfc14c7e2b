#include "check/examination.h"
#include "cli/command.h"
#include "cli/output.h"

#include <stdlib.h>
#include <string.h>

static void keep_file(const char *folder, const char *name, const char *text) {
    char *const path = format_text("%s/%s", folder, name);
    write_file(path, text, strlen(text));
    free(path);
}

static void keep_cases(const exercise *task, const case_list *cases, const char *place) {
    for (const test_case *c = cases->items; c < cases->items + cases->count; c++) {
        char *const folder = format_text("%s/%s", place, c->name);
        char *const expected = task->expect(c->input);
        make_folders(folder);
        for (const char *const *name = task->files; *name; name++)
            keep_file(folder, *name, c->input);
        keep_file(folder, "expected.txt", expected);
        free(expected);
        free(folder);
    }
}

static int32_t count(const examination *exam, grade which, bool is_strict) {
    return exam->totals[false][which] + (is_strict ? exam->totals[true][which] : 0);
}

static void print_as_json(const examination *exam, bool is_strict, uint64_t seed) {
    static const char *const GRADES[] = {"passed", "failed", "skipped"};
    json_t *const cases = need(json_array());
    for (const case_result *result = exam->results; result < exam->results + exam->count;
         result++) {
        json_array_append_new(cases,
                              json_pack("{ss sb ss ss* ss*}", "name", result->name, "robustness",
                                        result->is_robustness, "result", GRADES[result->grade],
                                        "fault", result->fault, "note", result->note));
    }
    print_json(json_pack("{so si si si ss? sI so}", "program", json_text(exam->program), "passed",
                         count(exam, PASSED, is_strict), "failed", count(exam, FAILED, is_strict),
                         "robustness_failed", exam->totals[true][FAILED], "cause",
                         likely_cause(exam), "seed", (json_int_t)seed, "cases", cases));
}

static int check(const cli_call *call, const exercise *task) {
    const bool is_strict = has_option(call, "strict");
    const double seconds = decimal_option(call, "time", 0.01, 3600, 3);
    const uint64_t seed = seed_option(call);
    int32_t name_width = (int32_t)strlen("program");
    bool has_failed = false;
    case_list cases = {0};
    for (int32_t i = 0; i < call->operand_count; i++) {
        expect_program(call->operands[i]);
        name_width = DEW_MAX(name_width, (int32_t)strlen(call->operands[i]));
    }
    task->list_cases(&cases, &(dew_random){seed});
    if (has_option(call, "keep")) keep_cases(task, &cases, text_option(call, "keep"));
    for (int32_t i = 0; i < call->operand_count; i++) {
        examination exam;
        examine(task, &cases, call->operands[i], seconds, &exam);
        if (has_option(call, "json")) {
            print_as_json(&exam, is_strict, seed);
        } else if (call->operand_count == 1) {
            print_report(task, &exam, is_strict);
        } else {
            if (i == 0) print_table_heading(name_width);
            print_table_row(&exam, name_width);
        }
        flush_output();
        has_failed |= count(&exam, FAILED, is_strict) > 0;
        clear_examination(&exam);
    }
    for (int32_t i = 0; i < cases.count; i++) free(cases.items[i].input);
    report_seed(call, seed);
    return has_failed;
}

static int check_bubbles(const cli_call *call) {
    return check(call, &BUBBLES_EXERCISE);
}

static int check_botanist(const cli_call *call) {
    return check(call, &BOTANIST_EXERCISE);
}

#define CHECKING                                                                                   \
    .operands = "PROGRAM...", .least_operands = 1, .most_operands = ANY_NUMBER,                    \
    .details =                                                                                     \
        "PROGRAM is an executable, or a .c file to compile with $CC. Status 1 if a case fails.\n"  \
        "This is no sandbox: the program runs with your rights.",                                  \
    .options = {{"strict", NULL, "the robustness cases count too", 0},                             \
                {"keep", "DIR", "write the cases out, a folder for each", 0},                      \
                {"time", "S", "seconds that one run may take (default: 3)", 0},                    \
                SEED_OPTION,                                                                       \
                JSON_OPTION}

const cli_command CHECK_BUBBLES = {.name = "bubbles",
                                   .summary = "Test solutions of the Bubble Breaker exercise",
                                   .example = "dewdrop check bubbles bubbles.c",
                                   .run = check_bubbles,
                                   CHECKING};
const cli_command CHECK_BOTANIST = {.name = "botanist",
                                    .summary = "Test solutions of the botanist exercise",
                                    .example = "dewdrop check botanist class/*.c --strict",
                                    .run = check_botanist,
                                    CHECKING};
