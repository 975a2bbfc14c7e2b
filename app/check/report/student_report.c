#include "check/report/student_report.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_COLUMNS = 160, MOST_LINES = 14, MOST_MESSAGE_LINES = 24, MOST_SHOWN = 5 };

static void write_line(text_buffer *out, const char *margin, span line) {
    append(out, "%s%s", margin, line.length > 0 ? " " : "");
    write_escaped(out, (span){line.text, MIN(line.length, MOST_COLUMNS)});
    append(out, "%s\n", line.length > MOST_COLUMNS ? "..." : "");
}

static int32_t count_lines(const char *text) {
    int32_t count = 0;
    for (span line; take_line(&text, &line);) count++;
    return count;
}

/* At most `most` lines, from the line `first`. */
static void write_block(text_buffer *out, const char *text, int32_t first, int32_t most) {
    span line;
    if (first > 1) append(out, "  | ...\n");
    for (int32_t number = 1; number < first + most && take_line(&text, &line); number++) {
        if (number >= first) write_line(out, "  |", line);
    }
    if (*text != '\0') append(out, "  | ...\n");
}

char *describe_evidence(const evidence *e) {
    if (e->source_line == 0) return format_text("%s", e->what.text.text);
    return format_text("at line %d, %s", e->source_line, e->what.text.text);
}

static void write_sentence(text_buffer *out, const finding *f, bool is_first) {
    char *const text = describe_evidence(&f->witness);
    /* A function's name keeps its small letter. */
    const bool starts_with_name = text[strcspn(text, "_. ")] != ' ';
    if (is_first && !starts_with_name) *text = (char)toupper((uint8_t)*text);
    append(out, "%s", is_first ? "" : "Also, ");
    write_escaped(out, (span){text, strlen(text)});
    append(out, " (%s, -%d).\n", RUBRIC_ROWS[f->witness.what.id].id, f->points);
    free(text);
}

/* ---- The evidence ---- */

static void write_source_line(text_buffer *out, const char *source, int32_t number) {
    const span line = source ? line_at(source, number) : (span){0};
    if (!line.text) return;
    const size_t indent = MIN(strspn(line.text, " \t"), line.length);
    append(out, "\n  %d", number);
    write_line(out, " |", (span){line.text + indent, line.length - indent});
}

static void write_difference(text_buffer *out, const evidence *e) {
    const span got = line_at(e->run->plain_output, e->what.output_line);
    const span expected = {e->what.expected.text, strlen(e->what.expected.text)};
    append(out, "\n  Line %d of its output differs:\n", e->what.output_line);
    write_line(out, "  expected |", expected);
    write_line(out, "  printed  |", got);
    size_t same = 0;
    while (same < MIN(got.length, expected.length) && got.text[same] == expected.text[same]) same++;
    text_buffer unseen = {0};
    const int32_t width = write_escaped(&unseen, (span){got.text, same});
    append(out, "%*s^\n", (int)strlen("  printed  | ") + width, "");
    free(unseen.text);
}

static void write_output(text_buffer *out, const evidence *e) {
    const char *const output = e->run->result.output;
    const int32_t count = count_lines(output);
    const bool has_stopped = e->run->errors.fatal.id != NO_FAULT;
    const bool is_about_start =
        RUBRIC_ROWS[e->what.id].aspect == OF_READING || e->what.id == NO_MAP;
    if (*e->what.expected.text)
        append(out, "\n  This line is missing:\n  | %s\n", e->what.expected.text);
    if (count == 0) {
        append(out, "\n  No output came%s.\n", has_stopped ? " before it was over" : "");
        return;
    }
    append(out, "\n  It printed%s:\n", has_stopped ? ", up to then" : "");
    write_block(out, output, is_about_start ? 1 : MAX(1, count - MOST_LINES + 1), MOST_LINES);
}

static void write_answer(text_buffer *out, const evidence *e) {
    const int32_t line = e->what.output_line;
    if (e->picture) {
        append(out, "\n  His cries for 1, 2, 3 ... ml trace this trail. The first wrong step is in "
                    "brackets:\n");
        write_block(out, e->picture, 1, MOST_SIDE + 1);
    }
    if (line > 0 && *e->what.expected.text) {
        write_difference(out, e);
    } else if (line > 0) {
        append(out, "\n  Line %d of its output is:\n", line);
        write_line(out, "  |", line_at(e->run->plain_output, line));
    } else if (e->what.id != MEMORY && e->what.id != UNINITIALISED && e->what.id != NOT_RANDOM) {
        write_output(out, e);
    }
}

static void write_evidence(text_buffer *out, const grading *g, const evidence *e) {
    write_source_line(out, g->source, e->source_line);
    if (e->run) {
        append(out, "\n  It shows in the case ");
        write_escaped(out, (span){e->c->name, strlen(e->c->name)});
        if (e->c->about) append(out, ", where %s", e->c->about);
        append(out, ", with this %s:\n", g->plan->task->files[0]);
        write_block(out, e->run->input.file, 1, MOST_SIDE + 2);
        write_answer(out, e);
        /* What the sanitizers said has been put in plainer words. */
        const char *const errors = e->run->result.errors;
        if (*errors && !strstr(errors, "Sanitizer") && !strstr(errors, "runtime error")) {
            append(out, "\n  On standard error:\n");
            write_block(out, errors, 1, MOST_LINES);
        }
    }
    if (e->run || e->source_line > 0) append(out, "\n");
}

/* ---- The whole ---- */

static void write_findings(text_buffer *out, const grading *g) {
    if (g->findings.count == 0) append(out, ALL_RIGHT "\n");
    for (int32_t i = 0; i < g->findings.count; i++) {
        const finding *const f = &g->findings.items[i];
        write_sentence(out, f, i == 0);
        if (i < MOST_SHOWN && (i == 0 || f->witness.what.id != NOTHING))
            write_evidence(out, g, &f->witness);
    }
    if (g->compiler_messages && *g->compiler_messages) {
        append(out, g->is_built ? "The compiler warns:\n" : "The compiler says:\n");
        write_block(out, g->compiler_messages, 1, MOST_MESSAGE_LINES);
        append(out, "\n");
    }
}

static void write_totals(text_buffer *out, const char *title, const int32_t totals[OUTCOME_COUNT]) {
    append(out, "%s: %d passed, %d failed", title, totals[PASSED], totals[FAILED]);
    if (totals[SKIPPED] > 0) append(out, ", %d not run", totals[SKIPPED]);
    append(out, "\n");
}

/* Frees the text. */
static void write_escaped_line(text_buffer *out, char *line) {
    write_escaped(out, (span){line, strlen(line)});
    append(out, "\n");
    free(line);
}

char *write_report(const grading *g) {
    text_buffer out = {0};
    write_findings(&out, g);
    write_totals(&out, "The exercise", g->totals[false]);
    if (g->plan->is_strict) write_totals(&out, "Robustness", g->totals[true]);
    for (const char *const *note = g->notes; *note; note++)
        write_escaped_line(&out, format_text("Note: %s.", *note));
    write_escaped_line(&out,
                       format_text("Checked for %s by Dewdrop %s, with seed %" PRIu64 " and %s.",
                                   g->work->student, dew_version(), g->plan->seed,
                                   g->plan->rubric.name.text));
    append(&out, "Mark: %d of %d\n", g->mark, FULL_MARK);
    return finish_text(&out);
}
