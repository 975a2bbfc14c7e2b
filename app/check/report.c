#include "check/report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = 160, MOST_LINES = 12, MOST_MESSAGE_LINES = 24, MOST_SHOWN = 3 };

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

static void write_sentence(text_buffer *out, const char *lead, const finding *f) {
    append(out, "%s%c", lead, *lead ? *f->text : toupper((uint8_t)*f->text));
    write_escaped(out, (span){f->text + 1, strlen(f->text + 1)});
    append(out, f->points > 0 ? " (-%d).\n" : ".\n", f->points);
}

/* ---- The evidence ---- */

static void write_difference(text_buffer *out, const case_result *failure) {
    const verdict *const v = &failure->verdict;
    const span got = line_at(failure->output, v->line);
    const span expected = {v->expected, strlen(v->expected)};
    append(out,
           expected.length ? "\n  Line %d of its output differs:\n"
                           : "\n  Line %d of its output should not be there:\n",
           v->line);
    if (expected.length) write_line(out, "  expected |", expected);
    write_line(out, "  printed  |", got);
    size_t same = 0;
    while (same < MIN(got.length, expected.length) && got.text[same] == expected.text[same]) same++;
    text_buffer unseen = {0};
    append(out, "%*s^\n",
           (int)strlen("  printed  | ") + write_escaped(&unseen, (span){got.text, same}), "");
    free(unseen.text);
    if (v->others > 0)
        append(out, "  The walk is random, so %d other %s would be right too.\n", v->others,
               v->others > 1 ? "endings" : "ending");
}

static void write_last_output(text_buffer *out, const case_result *failure) {
    const int32_t count = count_lines(failure->output);
    if (*failure->verdict.expected && failure->verdict.fault) {
        append(out, "\n  This line is missing:\n  | %s\n", failure->verdict.expected);
    }
    if (count == 0) {
        append(out, "\n  No output came%s.\n", failure->has_stopped ? " before it was over" : "");
        return;
    }
    append(out, "\n  It printed%s:\n", failure->has_stopped ? ", up to then" : "");
    write_block(out, failure->output, MAX(1, count - MOST_LINES + 1), MOST_LINES);
}

static void write_evidence(text_buffer *out, const exercise *task, const examination *exam,
                           const finding *f) {
    const case_result *const failure = f->witness;
    const span source_line = f->source_line ? line_at(exam->source, f->source_line) : (span){0};
    if (source_line.text) {
        const size_t indent = MIN(strspn(source_line.text, " \t"), source_line.length);
        append(out, "\n  %d", f->source_line);
        write_line(out, " |", (span){source_line.text + indent, source_line.length - indent});
    }
    append(out, "\n  The smallest case that shows it is %s%s%s. Its %s is:\n", failure->name,
           failure->about ? ", where " : "", failure->about ? failure->about : "", task->files[0]);
    write_block(out, failure->input, 1, MOST_LINES);
    if (failure->verdict.fault && failure->verdict.line > 0) {
        write_difference(out, failure);
    } else if (failure->verdict.fault || failure->has_stopped) {
        write_last_output(out, failure);
    }
    /* What the sanitizers said has been put in plainer words. */
    if (*failure->errors && !strstr(failure->errors, "Sanitizer") &&
        !strstr(failure->errors, "runtime error")) {
        append(out, "\n  On standard error:\n");
        write_block(out, failure->errors, 1, MOST_LINES);
    }
    append(out, "\n");
}

/* ---- The whole ---- */

static void write_findings(text_buffer *out, const syllabus *plan, const examination *exam) {
    int32_t counted = 0;
    for (const finding *f = exam->findings;
         f < exam->findings + exam->finding_count && f->points > 0; f++) {
        write_sentence(out, counted++ == 0 ? "" : "Also, ", f);
        if (f->witness && counted <= MOST_SHOWN) write_evidence(out, plan->task, exam, f);
    }
    if (counted == 0) append(out, "It does what the exercise asks.\n");
    if (counted == 0 && exam->findings[0].is_worth_showing) {
        write_sentence(out, "Beyond that, and at no cost, ", exam->findings);
        write_evidence(out, plan->task, exam, exam->findings);
    }
    if (exam->compiler_messages && *exam->compiler_messages) {
        append(out, exam->is_built ? "The compiler warns:\n" : "The compiler says:\n");
        write_block(out, exam->compiler_messages, 1, MOST_MESSAGE_LINES);
        append(out, "\n");
    }
}

static void write_totals(text_buffer *out, const char *title, const int32_t totals[GRADE_COUNT]) {
    append(out, "%s: %d passed, %d failed", title, totals[PASSED], totals[FAILED]);
    append(out, totals[SKIPPED] ? ", %d not run\n" : "\n", totals[SKIPPED]);
}

static void write_notes(text_buffer *out, const examination *exam) {
    for (const case_result *r = exam->results; r < exam->results + exam->count; r++) {
        const case_result *earlier = exam->results;
        while (earlier < r && (earlier->note != r->note || earlier->grade != PASSED)) earlier++;
        if (r->note && r->grade == PASSED && earlier == r) append(out, "Note: %s.\n", r->note);
    }
    if (exam->is_chance_free) append(out, "Note: %s.\n", FREE_CHANCE_NOTE);
}

char *write_report(const syllabus *plan, const examination *exam) {
    text_buffer out = {0};
    write_findings(&out, plan, exam);
    write_totals(&out, "The exercise", exam->totals[false]);
    if (plan->is_strict) write_totals(&out, "Robustness", exam->totals[true]);
    for (const finding *f = exam->findings; f < exam->findings + exam->finding_count; f++) {
        if (f->points == 0) append(&out, "  %-14s %s\n", f->witness->name, f->text);
    }
    write_notes(&out, exam);
    append(&out, "Mark: %d of %d\n", exam->mark, FULL_MARK);
    return finish_text(&out);
}
