#include "check/report/gradebook.h"

#include <string.h>

/* The caller's. */
static char *join_lookalikes(const marked_class *class, int32_t index) {
    text_buffer joined = {0};
    for (char *const *other = class->lookalikes[index]; *other; other++)
        append(&joined, "%s%s", joined.length > 0 ? ", " : "", *other);
    return finish_text(&joined);
}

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

static int32_t sum(const int32_t totals[OUTCOME_COUNT]) {
    return totals[PASSED] + totals[FAILED] + totals[SKIPPED];
}

static void print_row(const marked_class *class, int32_t index, int32_t label_width) {
    const result r = load_result(class, index);
    const int32_t width = put_text(label_of(&class->hand_ins->items[index]), stdout);
    printf("%*s%6d/%-3d", label_width - width, "", r.totals[false][PASSED], sum(r.totals[false]));
    if (class->plan->is_strict) printf("%10d/%d", r.totals[true][PASSED], sum(r.totals[true]));
    printf("%6d%s", r.mark, cause_in(&r) ? "  " : "");
    if (cause_in(&r)) put_text(cause_in(&r), stdout);
    if (!r.is_repeatable) printf("  (%s)", UNREPEATABLE_NOTE);
    putchar('\n');
}

static void print_lookalikes(const marked_class *class) {
    const char *heading =
        "\nThe same but for names, comments and spacing (for you to judge; no points are taken):\n";
    for (int32_t i = 0; i < class->hand_ins->count; i++) {
        const char *const first = class->lookalikes[i][0];
        bool is_listed = false;
        for (int32_t j = 0; j < i; j++) is_listed |= first == class->hand_ins->items[j].student;
        if (!first || is_listed) continue;
        char *const others = join_lookalikes(class, i);
        printf("%s  ", heading);
        put_text(class->hand_ins->items[i].student, stdout);
        fputs(", ", stdout);
        put_text(others, stdout);
        putchar('\n');
        free(others);
        heading = "";
    }
}

void print_table(const marked_class *class) {
    int32_t width = (int32_t)strlen("program");
    for (int32_t i = 0; i < class->hand_ins->count; i++) {
        const int32_t needed = put_text(label_of(&class->hand_ins->items[i]), NULL);
        width = MAX(width, needed);
    }
    printf("%-*s  exercise%s  mark  cause\n", width, "program",
           class->plan->is_strict ? "  robustness" : "");
    for (int32_t i = 0; i < class->hand_ins->count; i++) print_row(class, i, width);
    print_lookalikes(class);
}

/* ---- The grade sheet ---- */

/* An apostrophe keeps a spreadsheet from taking the text for a formula. Frees the text. */
static void print_field(char *text, const char *after) {
    char *const safe = escape(text);
    const char first = safe[strspn(safe, " ")];
    const bool is_quoted = strpbrk(safe, "\",; ");
    printf("%s%s", is_quoted ? "\"" : "", first && strchr("=+-@", first) ? "'" : "");
    for (const char *at = safe; *at != '\0'; at++) printf(*at == '"' ? "\"\"" : "%c", *at);
    printf("%s%s", is_quoted ? "\"" : "", after);
    free(safe);
    free(text);
}

static char *join_findings(const result *r) {
    text_buffer joined = {0};
    for (const charge *c = r->charges; c < r->charges + r->charge_count && c->points > 0; c++)
        append(&joined, "%s%s (-%d): %s.", joined.length ? " " : "", RUBRIC_ROWS[c->id].id,
               c->points, c->text);
    if (!r->is_repeatable)
        append(&joined, "%sNote: %s.", joined.length ? " " : "", UNREPEATABLE_NOTE);
    return finish_text(&joined);
}

void print_grade_sheet(const marked_class *class) {
    puts("student,mark,findings,same_as");
    for (int32_t i = 0; i < class->hand_ins->count; i++) {
        const result r = load_result(class, i);
        print_field(need(strdup(class->hand_ins->items[i].student)), ",");
        printf("%d,", r.mark);
        print_field(join_findings(&r), ",");
        print_field(join_lookalikes(class, i), "\n");
    }
}

/* ---- For each student ---- */

void write_feedback(const marked_class *class, const char *folder) {
    for (int32_t i = 0; i < class->hand_ins->count; i++) {
        char *const name = escape(class->hand_ins->items[i].student);
        for (char *at = name; (at = strpbrk(at, "/\\:"));) *at = '_';
        char *const path = format_text("%s/%.200s.txt", folder, name);
        char *const report = load_report(class, i);
        write_file(path, report, strlen(report));
        free(report);
        free(path);
        free(name);
    }
}
