#include "check/report/student_report.h"

#include "check/report/outline.h"

#include <inttypes.h>
#include <string.h>

enum { WIDTH = 100, INDENT = 9, MOST_LINES = 14, MOST_EXPLAINED = 3 };

/* ---- Lines ---- */

/* Returns the columns that it takes. */
static int32_t write_cut(text_buffer *out, span line) {
    const int32_t width = write_escaped(out, (span){line.text, MIN(line.length, WIDTH)});
    append(out, "%s", line.length > WIDTH ? "..." : "");
    return width;
}

static void write_paragraph(text_buffer *out, int32_t indent, const char *text) {
    while (*text != '\0') {
        size_t length = strcspn(text, " ");
        for (size_t next = length; text[next] != '\0'; length = next) {
            next += 1 + strcspn(text + next + 1, " ");
            if (next > (size_t)(WIDTH - indent)) break;
        }
        append(out, "%*s", indent, "");
        write_escaped(out, (span){text, length});
        append(out, "\n");
        text += length + (text[length] == ' ');
    }
}

static void write_and_free(text_buffer *out, int32_t indent, char *text) {
    write_paragraph(out, indent, text);
    free(text);
}

static void write_source_line(text_buffer *out, const result *r, int32_t indent, int32_t number) {
    const span line = r->source ? line_at(r->source, number) : (span){0};
    if (!line.text) return;
    const size_t margin = MIN(strspn(line.text, " \t"), line.length);
    append(out, "%*s%d | ", indent, "", number);
    write_cut(out, (span){line.text + margin, line.length - margin});
    append(out, "\n");
}

/* Each has its heading for a first line. */
static void write_side_by_side(text_buffer *out, const char *left, const char *right) {
    int32_t left_width = 0;
    span line;
    for (const char *rest = left; take_line(&rest, &line);)
        left_width = MAX(left_width, (int32_t)MIN(line.length, WIDTH));
    while (*left != '\0' || *right != '\0') {
        append(out, "%*s", INDENT, "");
        const int32_t width = take_line(&left, &line) ? write_cut(out, line) : 0;
        if (take_line(&right, &line) && line.length > 0) {
            append(out, "%*s", left_width - width + 4, "");
            write_cut(out, line);
        }
        append(out, "\n");
    }
}

/* ---- A failure ---- */

static phrase mark_at(const picture *p, dew_cell cell) {
    for (int32_t step = p->trail_length; step > 0; step--) {
        if (dew_same_cell(p->trail[step - 1], cell))
            return say(step == p->trail_length ? "[%d]" : " %d ", step);
    }
    if (!dew_is_inside(cell, p->rows, p->cols)) return say("   ");
    if (p->kind == MAP_PICTURE && dew_same_cell(cell, p->start)) return say(" B ");
    const int32_t i = index_of(cell, p->cols);
    return say(p->rings && p->rings[i] == 'o' ? "[%c]" : " %c ", p->cells[i]);
}

/* The grid grows by a row or a column if his last step has left it. */
static char *draw_picture(const picture *p) {
    const dew_cell last = p->trail_length > 0 ? p->trail[p->trail_length - 1] : (dew_cell){0, 0};
    text_buffer text = {0};
    append(&text, "%s\n   ", p->caption);
    const int32_t first_col = -(last.col == -1);
    const int32_t end_col = p->cols + (last.col == p->cols);
    for (int32_t col = first_col; col < end_col; col++) append(&text, "%2d ", col);
    for (int32_t row = -(last.row == -1); row < p->rows + (last.row == p->rows); row++) {
        append(&text, "\n%2d ", row);
        for (int32_t col = first_col; col < end_col; col++)
            append(&text, "%-3s", mark_at(p, (dew_cell){row, col}).text);
    }
    return finish_text(&text);
}

/* The lines up to the one to look at, or else the last. */
static char *quote_output(const failure *f) {
    const int32_t count = count_lines(f->output);
    if (count == 0) return format_text("it prints nothing");
    const int32_t last = f->output_line > 0 ? MAX(f->output_line, MOST_LINES) : count;
    text_buffer text = {0};
    append(&text, "it prints%s\n", count <= MOST_LINES ? "" : ", in part");
    const char *rest = f->output;
    span line;
    for (int32_t number = 1; number <= last && take_line(&rest, &line); number++) {
        if (number > last - MOST_LINES) append(&text, "%.*s\n", (int)line.length, line.text);
    }
    return finish_text(&text);
}

static void write_difference(text_buffer *out, const failure *f) {
    const span printed = line_at(f->output, f->output_line);
    const span expected = {f->expected_line, strlen(f->expected_line)};
    append(out, "%*sexpected | ", INDENT, "");
    write_cut(out, expected);
    append(out, "\n%*sprinted  | ", INDENT, "");
    write_cut(out, printed);
    size_t same = 0;
    while (same < MIN(printed.length, expected.length) && printed.text[same] == expected.text[same])
        same++;
    append(out, "\n%*s^\n", INDENT + (int)(strlen("printed  | ") + same), "");
}

static void write_example(text_buffer *out, const result *r, const failure *f, bool is_in_full) {
    text_buffer heading = {0};
    append(&heading, "This is the case %s", f->input.name);
    if (f->clock) append(&heading, ", run when time(NULL) gave %" PRId64, f->clock);
    if (*f->typed) append(&heading, ", with what it asks for typed");
    append(&heading, is_in_full || f->expected_line ? ":" : ".");
    write_and_free(out, INDENT, finish_text(&heading));
    if (f->expected_line) write_difference(out, f);
    if (f->expected_line || !is_in_full) return;
    char *const input = format_text("%s\n%s", r->file_name, f->input.file);
    char *const seen =
        f->picture.has_wrong_step || f->picture.rings ? draw_picture(&f->picture) : quote_output(f);
    write_side_by_side(out, input, seen);
    free(seen);
    free(input);
}

static void write_failure(text_buffer *out, const result *r, const failure *f, bool is_in_full) {
    write_paragraph(out, INDENT, f->text);
    const bool is_named = f->hint_id && !f->error;
    if (f->hint && is_named)
        write_and_free(out, INDENT, format_text("Hint (%s): %s", f->hint_id, f->hint));
    if (f->hint && !is_named) write_and_free(out, INDENT, format_text("Hint: %s", f->hint));
    write_source_line(out, r, INDENT, f->line);
    if (f->input.name && !f->is_on_every_input) write_example(out, r, f, is_in_full);
}

/* The first few checks get an example. Every later failure only names its case. */
static void write_failures(text_buffer *out, const result *r, const check_result *c,
                           int32_t *explained) {
    const check_result *const earlier = find_earlier_telling(r, c, c->failures);
    if (earlier) append(out, "%*sThis is the same as under \"%s\".\n", INDENT, "", earlier->title);
    const failure *told[MOST_SHARES];
    const int32_t count = list_new_failures(r, c, told);
    for (int32_t i = 0; i < count; i++) {
        const bool is_in_full = i == 0 && told[i]->input.name && (*explained)++ < MOST_EXPLAINED;
        write_failure(out, r, told[i], is_in_full);
    }
}

/* ---- The whole ---- */

static void write_messages(text_buffer *out, const result *r, bool are_urgent) {
    const compiler_message *shown[MOST_MESSAGES];
    const int32_t count = list_messages(r, are_urgent, shown);
    for (int32_t i = 0; i < count; i++) {
        const compiler_message *const m = shown[i];
        const phrase place = m->line > 0 ? say(":%d", m->line) : say("%s", "");
        write_and_free(out, 0,
                       format_text("%s%s: %s: %s", r->source_name, place.text,
                                   m->kind == COMPILER_ERROR ? "error" : "warning", m->text));
        if (m->advice) write_paragraph(out, 2, m->advice);
        if (are_urgent) write_source_line(out, r, 2, m->line);
    }
    if (are_urgent && count > 0) append(out, "\n");
}

static void write_checks(text_buffer *out, const result *r) {
    const check_result *listed[MOST_CHECKS];
    const int32_t count = list_checks(r, listed);
    int32_t explained = 0;
    bool has_waiting = false;
    for (int32_t i = 0; i < count; i++) {
        const check_result *const c = listed[i];
        if (!is_worth_listing(c)) continue;
        append(out, "%-*s%-36s%8s  %s\n", INDENT, name_outcome(c->outcome), c->title,
               describe_points(c).text, c->id);
        if (c->outcome == FAILED) write_failures(out, r, c, &explained);
        has_waiting |= c->outcome == NOT_YET;
    }
    if (has_waiting) append(out, "%s\n", NOT_YET_MEANS);
}

char *write_report(const result *r) {
    text_buffer out = {0};
    char *const decided = describe_decision(r);
    if (decided) write_and_free(&out, 0, decided);
    if (r->trouble) write_and_free(&out, 0, format_text("Not checked: %s.", r->trouble));
    write_messages(&out, r, true);
    if (!has_failure(r)) append(&out, "%s\n", ALL_RIGHT);
    write_checks(&out, r);
    write_messages(&out, r, false);
    for (const char *const *note = r->notes; *note; note++)
        write_and_free(&out, 0, format_text("Note: %s.", *note));
    char *const next = describe_next_step(r);
    if (next) write_and_free(&out, 0, format_text("Next: %s", next));
    free(next);
    write_and_free(&out, 0, describe_checking(r));
    if (has_mark(r)) append(&out, "Mark: %d of %d\n", r->mark, FULL_MARK);
    return finish_text(&out);
}
