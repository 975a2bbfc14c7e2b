/* An examination, in words. */
#include "check/examination.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 30, MOST_COLUMNS = 100 };

/* Nothing that a program prints, and no file's name, may reach the terminal as a control. */
static int32_t print_escaped(const char *text, size_t size) {
    int32_t width = 0;
    for (size_t i = 0; i < size; i++) {
        const uint8_t byte = (uint8_t)text[i];
        width += byte == '\r'   ? printf("\\r")
                 : byte == '\t' ? printf("\\t")
                                : printf(byte < ' ' || byte > '~' ? "\\x%02x" : "%c", byte);
    }
    return width;
}

static void print_block(const char *heading, const char *text, size_t size) {
    printf("\n  %s:%s\n", heading, size == 0 ? " nothing" : "");
    for (int32_t line = 0; size > 0; line++) {
        const char *const end = memchr(text, '\n', size);
        const size_t length = end ? (size_t)(end - text) : size;
        if (line == MOST_LINES) {
            puts("  | ...");
            return;
        }
        fputs(length > 0 ? "  | " : "  |", stdout);
        print_escaped(text, DEW_MIN(length, MOST_COLUMNS));
        puts(length > MOST_COLUMNS ? "..." : "");
        text += length + (end != NULL);
        size -= length + (end != NULL);
    }
}

static void print_failure(const exercise *task, const case_result *failure) {
    printf("\n  The smallest is %s: %s.\n", failure->name, failure->fault);
    if (failure->input) {
        char *const expected = task->expect(failure->input);
        print_block(task->files[0], failure->input, strlen(failure->input));
        print_block("Expected", expected, strlen(expected));
        print_block("It printed", failure->run.output.bytes, failure->run.output.size);
        free(expected);
    }
    if (failure->run.errors.size > 0)
        print_block("On standard error", failure->run.errors.bytes, failure->run.errors.size);
    putchar('\n');
}

static void print_part(const exercise *task, const examination *exam, bool is_robustness,
                       const char *title) {
    enum { MOST_NAMED = 12 };
    const int32_t *const totals = exam->totals[is_robustness];
    int32_t named = 0;
    printf("%s: %d passed, %d failed", title, totals[PASSED], totals[FAILED]);
    printf(totals[SKIPPED] ? ", %d not run\n" : "\n", totals[SKIPPED]);
    for (const case_result *result = exam->results; result < exam->results + exam->count;
         result++) {
        if (result->grade != FAILED || result->is_robustness != is_robustness ||
            named++ >= MOST_NAMED)
            continue;
        printf("  %-17s %s\n", result->name, result->fault);
    }
    if (named > MOST_NAMED) printf("  and %d more\n", named - MOST_NAMED);
    if (named > 0) print_failure(task, smallest_failure(exam, is_robustness));
}

void print_report(const exercise *task, const examination *exam, bool is_strict) {
    const char *last_note = NULL;
    print_part(task, exam, false, "The exercise");
    print_part(task, exam, true,
               is_strict ? "Robustness" : "Robustness (counts only with --strict)");
    for (const case_result *result = exam->results; result < exam->results + exam->count;
         result++) {
        if (result->grade != PASSED || !result->note || result->note == last_note) continue;
        printf("Note: %s.\n", last_note = result->note);
    }
    if (exam->misreading) printf("Likely cause: %s.\n", exam->misreading);
}

void print_table_heading(int32_t name_width) {
    printf("%-*s  exercise  robustness  cause\n", name_width, "program");
}

void print_table_row(const examination *exam, int32_t name_width) {
    const int32_t width = print_escaped(exam->program, strlen(exam->program));
    printf("%*s", DEW_MAX(0, name_width - width), "");
    for (int32_t part = 0; part < 2; part++) {
        const int32_t *const totals = exam->totals[part];
        printf("%*d/%d", part ? 10 : 7, totals[PASSED],
               totals[PASSED] + totals[FAILED] + totals[SKIPPED]);
    }
    printf(likely_cause(exam) ? "  %s\n" : "\n", likely_cause(exam));
}
