#include "check/sheets.h"

#include "check/exercise.h"
#include "check/report.h"

#include <stdlib.h>
#include <string.h>

static const char *text_in(const json_t *object, const char *key) {
    const char *const text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static int32_t number_in(const json_t *object, const char *key) {
    return (int32_t)json_integer_value(json_object_get(object, key));
}

const char *report_in(const json_t *result) {
    return text_in(json_object_get(result, "internal"), "report");
}

/* The caller's. */
static char *join_lookalikes(const json_t *result) {
    const json_t *const others = json_object_get(result, "same_as");
    text_buffer joined = {0};
    for (size_t i = 0; i < json_array_size(others); i++)
        append(&joined, "%s%s", i > 0 ? ", " : "", json_string_value(json_array_get(others, i)));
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

static void print_row(const json_t *result, int32_t label_width) {
    const json_t *const internal = json_object_get(result, "internal");
    int totals[4] = {0};
    json_unpack(json_object_get(internal, "totals"), "[[ii][ii]]", &totals[0], &totals[1],
                &totals[2], &totals[3]);
    const int32_t width = put_text(text_in(internal, "label"), stdout);
    printf("%*s%6d/%-3d%10d/%d%6d%s", label_width - width, "", totals[0], totals[1], totals[2],
           totals[3], number_in(result, "mark"), *text_in(result, "cause") ? "  " : "");
    put_text(text_in(result, "cause"), stdout);
    putchar('\n');
}

static void print_lookalikes(const json_t *results) {
    const char *heading =
        "\nThe same but for names, comments and spacing (for you to judge; no points are taken):\n";
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *const result = json_array_get(results, i);
        const json_t *const first = json_array_get(json_object_get(result, "same_as"), 0);
        bool is_listed = false;
        for (size_t j = 0; j < i; j++)
            is_listed |=
                first && json_equal(first, json_object_get(json_array_get(results, j), "student"));
        if (!first || is_listed) continue;
        char *const others = join_lookalikes(result);
        printf("%s  ", heading);
        put_text(text_in(result, "student"), stdout);
        fputs(", ", stdout);
        put_text(others, stdout);
        putchar('\n');
        free(others);
        heading = "";
    }
}

void print_table(const json_t *results) {
    int32_t width = (int32_t)strlen("program");
    for (size_t i = 0; i < json_array_size(results); i++) {
        const int32_t needed = put_text(
            text_in(json_object_get(json_array_get(results, i), "internal"), "label"), NULL);
        width = MAX(width, needed);
    }
    printf("%-*s  exercise  robustness  mark  cause\n", width, "program");
    for (size_t i = 0; i < json_array_size(results); i++)
        print_row(json_array_get(results, i), width);
    print_lookalikes(results);
    for (size_t i = 0; i < json_array_size(results); i++) {
        if (json_is_true(json_object_get(json_array_get(results, i), "repeatable"))) continue;
        put_text(text_in(json_array_get(results, i), "student"), stdout);
        puts(": " FREE_CHANCE_NOTE ".");
    }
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

static char *join_findings(const json_t *result) {
    const json_t *const findings = json_object_get(result, "findings");
    text_buffer joined = {0};
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *const f = json_array_get(findings, i);
        if (number_in(f, "points") == 0) continue;
        append(&joined, "%s%s (-%d): %s.", joined.length ? " " : "", text_in(f, "id"),
               number_in(f, "points"), text_in(f, "text"));
    }
    if (!json_is_true(json_object_get(result, "repeatable")))
        append(&joined, "%sNote: %s.", joined.length ? " " : "", FREE_CHANCE_NOTE);
    return finish_text(&joined);
}

void print_grade_sheet(const json_t *results) {
    puts("student,mark,findings,same_as");
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *const result = json_array_get(results, i);
        print_field(need(strdup(text_in(result, "student"))), ",");
        printf("%d,", number_in(result, "mark"));
        print_field(join_findings(result), ",");
        print_field(join_lookalikes(result), "\n");
    }
}

/* ---- For each student ---- */

void write_feedback(const json_t *results, const char *folder) {
    json_t *const taken = need(json_object());
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *const result = json_array_get(results, i);
        char *const name = escape(text_in(result, "student"));
        for (char *at = name; (at = strpbrk(at, "/\\:"));) *at = '_';
        char *const path =
            format_text(json_object_get(taken, name) ? "%s/%.200s-%zu.txt" : "%s/%.200s.txt",
                        folder, name, i + 1);
        json_object_set_new(taken, name, json_true());
        write_file(path, report_in(result), strlen(report_in(result)));
        free(path);
        free(name);
    }
    json_decref(taken);
}

json_t *gradescope_results(const json_t *result) {
    const int32_t mark = number_in(result, "mark");
    return json_pack("{si ss ss s[{ss si si ss ss ss ss}]}", "score", mark, "output",
                     mark < FULL_MARK ? text_in(result, "cause")
                                      : "It does what the exercise asks.",
                     "output_format", "text", "tests", "name", "The exercise", "score", mark,
                     "max_score", FULL_MARK, "status", mark < FULL_MARK ? "failed" : "passed",
                     "output", report_in(result), "output_format", "text", "visibility", "visible");
}
