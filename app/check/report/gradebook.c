#include "check/report/gradebook.h"

#include "check/report/likeness.h"
#include "check/report/outline.h"
#include "check/sheet/csv_writer.h"

#include <string.h>

/* ---- The table ---- */

/* Returns the columns that it takes. */
static int32_t put_text(const char *text, FILE *out) {
    text_buffer writer = {0};
    const int32_t width = write_escaped(&writer, (span){text, strlen(text)});
    char *const escaped = finish_text(&writer);
    if (out) fputs(escaped, out);
    free(escaped);
    return width;
}

static const char *label_of(const hand_in *work) {
    return work->is_from_download ? work->student : work->place;
}

static phrase count_passed(const result *r, check_kind kind) {
    int32_t passed = 0;
    int32_t all = 0;
    FOR_EACH_CHECK (c, r) {
        passed += c->kind == kind && c->outcome == PASSED;
        all += c->kind == kind;
    }
    return say("%d/%d", passed, all);
}

static phrase write_mark(const result *r) {
    return has_mark(r) ? say("%d", r->mark) : say("%s", "");
}

static void print_row(const marked_class *class, int32_t index, int32_t label_width) {
    const result *const r = class->results.items[index];
    const int32_t width = put_text(label_of(&class->hand_ins->items[index]), stdout);
    printf("%*s%10s", label_width - width, "", count_passed(r, EARNS).text);
    if (r->is_strict) printf("%12s", count_passed(r, ROBUSTNESS).text);
    printf("%6s", write_mark(r).text);
    const check_result *findings[MOST_CHECKS];
    if (list_findings(r, findings) > 0)
        put_text(say("  %s: %.170s", findings[0]->id, findings[0]->failures->text).text, stdout);
    if (r->decision.change) put_text(say("  (your decision: %s)", r->decision.change).text, stdout);
    if (r->trouble) put_text(say("  not marked: %.180s", r->trouble).text, stdout);
    for (const char *const *note = r->notes; *note; note++)
        put_text(say("  (%.190s)", *note).text, stdout);
    putchar('\n');
}

void print_lookalikes(const marked_class *class, FILE *out) {
    const likeness_list pairs = group_lookalikes(&class->sources);
    if (pairs.count > 0)
        fputs("\nAlike in their code (for you to judge; no points are taken):\n", out);
    for (int32_t i = 0; i < pairs.count; i++) {
        const likeness *const pair = &pairs.items[i];
        char *const line =
            format_text("  %s and %s have %s.", class->sources.items[pair->one].name,
                        class->sources.items[pair->other].name, describe_likeness(pair).text);
        put_text(line, out);
        fputc('\n', out);
        free(line);
    }
    free(pairs.items);
}

void print_table(const marked_class *class) {
    int32_t width = (int32_t)strlen("program");
    for (int32_t i = 0; i < class->hand_ins->count; i++) {
        const int32_t needed = put_text(label_of(&class->hand_ins->items[i]), NULL);
        width = MAX(width, needed);
    }
    printf("%-*s  exercise%s  mark  cause\n", width, "program",
           class->plan->options.is_strict ? "  robustness" : "");
    for (int32_t i = 0; i < class->hand_ins->count; i++) print_row(class, i, width);
    print_lookalikes(class, stdout);
}

/* ---- The grade sheet ---- */

/* Only the first few, or a class that is all alike would have a sheet of the square of its size. */
static char *join_lookalikes(const comparison *sources, int32_t index) {
    enum { MOST_NAMED = 10 };
    text_buffer joined = {0};
    int32_t count = 0;
    for (lookalike other = {.index = -1}; next_lookalike(sources, index, &other); count++) {
        if (count < MOST_NAMED) append(&joined, "%s%s", count > 0 ? ", " : "", other.name);
    }
    if (count > MOST_NAMED) append(&joined, " and %d more", count - MOST_NAMED);
    return finish_text(&joined);
}

char *write_grade_sheet(const result_list *results, const comparison *sources) {
    text_buffer sheet = {0};
    append(&sheet, "student,mark,findings,same_as,name,id,late\n");
    for (int32_t i = 0; i < results->count; i++) {
        const result *const r = results->items[i];
        char *const findings = summarise(r, false);
        char *const lookalikes = join_lookalikes(sources, i);
        const phrase mark = write_mark(r);
        const char *const cells[] = {
            r->student, mark.text, findings, lookalikes, r->name, r->id, r->lateness ? "yes" : ""};
        for (int32_t cell = 0; cell < COUNT(cells); cell++) {
            write_csv_field(&sheet, cells[cell]);
            append(&sheet, cell + 1 < COUNT(cells) ? "," : "\n");
        }
        free(lookalikes);
        free(findings);
    }
    return finish_text(&sheet);
}
