#include "check/report/gradebook.h"

#include "check/report/outline.h"
#include "check/report/student_report.h"
#include "system/atomic_file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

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
    return r->trouble ? say("%s", "") : say("%d", r->mark);
}

static void print_row(const marked_class *class, int32_t index, int32_t label_width) {
    result *const r = load_result(class, index);
    const int32_t width = put_text(label_of(&class->hand_ins->items[index]), stdout);
    printf("%*s%10s", label_width - width, "", count_passed(r, EARNS).text);
    if (r->is_strict) printf("%12s", count_passed(r, ROBUSTNESS).text);
    printf("%6s", write_mark(r).text);
    const check_result *findings[MOST_CHECKS];
    if (list_findings(r, findings) > 0)
        put_text(say("  %s: %.170s", findings[0]->id, findings[0]->failures->text).text, stdout);
    if (r->trouble) put_text(say("  not marked: %.180s", r->trouble).text, stdout);
    for (const char *const *note = r->notes; *note; note++)
        put_text(say("  (%.190s)", *note).text, stdout);
    putchar('\n');
    free_result(r);
}

void print_lookalikes(const marked_class *class, FILE *out) {
    enum { MOST_NAMED = 5 };
    const char *heading =
        "\nAlike in their code, out of 100 (for you to judge; no points are taken):\n";
    for (int32_t i = 0; i < class->hand_ins->count; i++) {
        int32_t count = 0;
        for (lookalike other = {.index = i}; next_lookalike(&class->sources, i, &other);) {
            if (++count > MOST_NAMED) continue;
            fputs(count == 1 ? heading : ", ", out);
            if (count == 1)
                put_text(say("  %s is like ", class->hand_ins->items[i].student).text, out);
            put_text(say("%s (%d)", other.name, other.score).text, out);
            heading = "";
        }
        if (count > MOST_NAMED) fprintf(out, " and %d more", count - MOST_NAMED);
        if (count > 0) fputc('\n', out);
    }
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

/* An apostrophe keeps a spreadsheet from taking the text for a formula. */
static void write_field(FILE *out, const char *text, const char *after) {
    char *const safe = escape(text);
    const char first = safe[strspn(safe, " ")];
    const bool is_quoted = strpbrk(safe, "\",; ");
    fprintf(out, "%s%s", is_quoted ? "\"" : "", first && strchr("=+-@", first) ? "'" : "");
    for (const char *at = safe; *at != '\0'; at++) fprintf(out, *at == '"' ? "\"\"" : "%c", *at);
    fprintf(out, "%s%s", is_quoted ? "\"" : "", after);
    free(safe);
}

static char *join_lookalikes(const marked_class *class, int32_t index) {
    text_buffer joined = {0};
    for (lookalike other = {.index = -1}; next_lookalike(&class->sources, index, &other);)
        append(&joined, "%s%s", joined.length > 0 ? ", " : "", other.name);
    return finish_text(&joined);
}

void write_grade_sheet(const marked_class *class, FILE *out) {
    fputs("student,mark,findings,same_as,name,id,late\n", out);
    for (int32_t i = 0; i < class->hand_ins->count; i++) {
        const hand_in *const work = &class->hand_ins->items[i];
        result *const r = load_result(class, i);
        char *const findings = summarise(r, false);
        char *const lookalikes = join_lookalikes(class, i);
        write_field(out, work->student, ",");
        fprintf(out, "%s,", write_mark(r).text);
        write_field(out, findings, ",");
        write_field(out, lookalikes, ",");
        write_field(out, work->name, ",");
        write_field(out, work->id, ",");
        write_field(out, work->is_late ? "yes" : "", "\n");
        free(lookalikes);
        free(findings);
        free_result(r);
    }
}

/* ---- The feedback folder ---- */

void prepare_feedback(const char *folder) {
    make_folders(folder);
    char *const probe = format_text("%s/.dewdrop-XXXXXX", folder);
    const int file = mkstemp(probe);
    if (file < 0) fail(folder, "cannot write: %s", strerror(errno));
    close(file);
    unlink(probe);
    free(probe);
}

/* The caller's. Two students can come to one name once their slashes are gone. */
static char *name_report(const marked_class *class, int32_t index) {
    const char *const student = class->hand_ins->items[index].student;
    char *const name = escape(student);
    for (char *at = name; (at = strpbrk(at, "/\\:"));) *at = '_';
    bool may_clash = strlen(name) > 200;
    for (int32_t i = 0; i < class->hand_ins->count; i++)
        may_clash |= i != index && strcasecmp(name, class->hand_ins->items[i].student) == 0;
    char *const file = format_text(may_clash ? "%.200s-%d.txt" : "%.200s.txt", name, index + 1);
    free(name);
    return file;
}

void write_feedback(const marked_class *class, const char *folder) {
    for (int32_t i = 0; i < class->hand_ins->count; i++) {
        char *const name = name_report(class, i);
        char *const path = format_text("%s/%s", folder, name);
        result *const r = load_result(class, i);
        char *const report = write_report(r);
        free_result(r);
        write_file(path, report, strlen(report));
        free(report);
        free(path);
        free(name);
    }
    char *const path = format_text("%s/grades.csv", folder);
    FILE *const sheet = fopen(path, "w");
    if (!sheet) fail(path, "cannot write: %s", strerror(errno));
    fputs("\uFEFF", sheet); /* Without it, Excel garbles accents. */
    write_grade_sheet(class, sheet);
    if (ferror(sheet) || fclose(sheet) != 0) fail(path, "cannot write: %s", strerror(errno));
    free(path);
}
