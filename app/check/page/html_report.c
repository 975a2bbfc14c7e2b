#include "check/page/html_report.h"

#include "check/page/html.h"
#include "check/page/html_picture.h"
#include "check/report/outline.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_OUTPUT_LINES = 16, MOST_COLUMNS = 200 };

static void put_own_paragraph(text_buffer *out, const char *class, char *text) {
    if (text) put_html(out, "<p class=\"%S\">%s</p>\n", class, text);
    free(text);
}

static span cut(span line) {
    return (span){line.text, MIN(line.length, MOST_COLUMNS)};
}

static void put_source_line(text_buffer *out, const result *r, int32_t number) {
    const span line = r->source ? line_at(r->source, number) : (span){0};
    if (!line.text) return;
    const size_t margin = MIN(strspn(line.text, " \t"), line.length);
    put_html(out, "<p class=\"quote\"><a href=\"#line-%d\">Line %d</a> <code>", number, number);
    put_html_line(out, cut((span){line.text + margin, line.length - margin}));
    put_html(out, "</code></p>\n");
}

/* ---- A failure ---- */

/* From the first difference on, the printed line is marked. */
static void put_difference(text_buffer *out, const failure *f) {
    const span printed = cut(line_at(f->output, f->output_line));
    size_t same = 0;
    while (same < printed.length && printed.text[same] == f->expected_line[same]) same++;
    put_html(out, "<pre>expected | %s\nprinted  | ", f->expected_line);
    if (printed.text) put_html_line(out, (span){printed.text, same});
    put_html(out, "<mark>");
    if (printed.text) put_html_line(out, (span){printed.text + same, printed.length - same});
    put_html(out, "%S</mark></pre>\n", same == printed.length ? " " : "");
}

static void put_output(text_buffer *out, const failure *f) {
    const int32_t count = count_lines(f->output);
    const int32_t last = f->output_line > 0 ? MAX(f->output_line, MOST_OUTPUT_LINES) : count;
    put_html(out, "<figure><pre>");
    const char *rest = f->output;
    span line;
    for (int32_t number = 1; number <= last && take_line(&rest, &line); number++) {
        if (number <= last - MOST_OUTPUT_LINES) continue;
        put_html_line(out, cut(line));
        put_html(out, "\n");
    }
    put_html(out, "</pre><figcaption>%S</figcaption></figure>\n",
             count == 0                  ? "it prints nothing"
             : count > MOST_OUTPUT_LINES ? "part of what it prints"
                                         : "what it prints");
}

/* `data-file` has the exact bytes, in hexadecimal, since HTML would change the line ends. */
static void put_input(text_buffer *out, const result *r, const failure *f) {
    put_html(out, "<figure><pre class=\"input\" data-clock=\"%S\" data-file=\"",
             say("%" PRId64, f->clock).text);
    for (const char *at = f->input.file; *at != '\0'; at++) append(out, "%02x", (uint8_t)*at);
    put_html(out, "\">");
    const char *rest = f->input.file;
    for (span line; take_line(&rest, &line);)
        put_html(out, "%s\n", say("%.*s", (int)line.length, line.text).text);
    put_html(out, "</pre><figcaption>%s in the case %s</figcaption></figure>\n", r->file_name,
             f->input.name);
}

static void put_failure(text_buffer *out, const result *r, const failure *f, bool is_open) {
    put_html(out, "<div class=\"failure\"><p>%s</p>\n", f->text);
    if (f->hint) put_html(out, "<p><b>Hint:</b> %s</p>\n", f->hint);
    put_source_line(out, r, f->line);
    if (f->expected_line) put_difference(out, f);
    if (f->input.name) {
        const bool is_drawn = f->picture.has_wrong_step || f->picture.rings;
        const bool is_needed = !f->is_on_every_input && !f->expected_line;
        put_html(out, "<details%S><summary>The case</summary><div class=\"example\">\n",
                 is_open && is_needed ? " open" : "");
        if (f->picture.kind) put_picture(out, &f->picture);
        if (!is_drawn) put_output(out, f);
        put_input(out, r, f);
        put_html(out, "</div></details>");
    }
    put_html(out, "</div>\n");
}

/* ---- The checks ---- */

static void put_check(text_buffer *out, const result *r, const check_result *c) {
    static const char *const CLASSES[] = {"passed", "failed", "waiting"};
    put_html(
        out,
        "<li class=\"%S\"><div class=\"check\"><span class=\"outcome\">%S</span> <span>%s</span> "
        "<span class=\"points\">%s</span></div>\n",
        CLASSES[c->outcome], name_outcome(c->outcome), c->title, describe_points(c).text);
    const failure *told[MOST_SHARES];
    const int32_t count = list_new_failures(r, c, told);
    const check_result *const earlier =
        c->outcome == FAILED ? find_earlier_telling(r, c, c->failures) : NULL;
    if (earlier)
        put_html(out, "<p class=\"failure\">This is the same as under \"%s\".</p>", earlier->title);
    for (int32_t i = 0; i < count; i++) put_failure(out, r, told[i], i == 0);
    put_html(out, "</li>\n");
}

static void put_messages(text_buffer *out, const result *r, bool are_urgent) {
    const compiler_message *shown[MOST_MESSAGES];
    const int32_t count = list_messages(r, are_urgent, shown);
    for (int32_t i = 0; i < count; i++) {
        const compiler_message *const m = shown[i];
        put_html(out, "<div class=\"message%S\"><p><b>The compiler's %S:</b> %s</p>",
                 are_urgent ? " urgent" : "", m->kind == COMPILER_ERROR ? "error" : "warning",
                 m->text);
        if (m->advice) put_html(out, "<p>%s</p>", m->advice);
        put_source_line(out, r, m->line);
        put_html(out, "</div>\n");
    }
}

void put_report(text_buffer *out, const result *r) {
    put_own_paragraph(out, "decision", describe_decision(r));
    if (r->trouble) put_html(out, "<p class=\"next\">Not checked: %s.</p>\n", r->trouble);
    put_messages(out, r, true);
    if (!has_failure(r)) put_html(out, "<p class=\"next right\">%s</p>\n", ALL_RIGHT);
    char *const next = describe_next_step(r);
    if (next) put_html(out, "<p class=\"next\"><b>Next:</b> %s</p>\n", next);
    free(next);
    const check_result *listed[MOST_CHECKS];
    const int32_t count = list_checks(r, listed);
    bool has_waiting = false;
    put_html(out, "<ul class=\"checks\">\n");
    for (int32_t i = 0; i < count; i++) {
        if (!is_worth_listing(listed[i])) continue;
        put_check(out, r, listed[i]);
        has_waiting |= listed[i]->outcome == NOT_YET;
    }
    put_html(out, "</ul>\n");
    if (has_waiting) put_html(out, "<p class=\"note\">%s</p>\n", NOT_YET_MEANS);
    put_messages(out, r, false);
    for (const char *const *note = r->notes; *note; note++)
        put_html(out, "<p class=\"note\">Note: %s.</p>\n", *note);
    if (has_mark(r)) put_html(out, "<p class=\"mark\">Mark: %d of %d</p>\n", r->mark, FULL_MARK);
}

/* ---- The source ---- */

static bool is_pointed_at(const result *r, int32_t line) {
    for (const compiler_message *m = r->messages; m < r->messages + r->message_count; m++) {
        if (m->line == line && is_urgent(r, m)) return true;
    }
    FOR_EACH_CHECK (c, r) {
        for (int32_t i = 0; i < c->failure_count; i++) {
            if (c->failures[i].line == line) return true;
        }
    }
    return false;
}

void put_marked_source(text_buffer *out, const result *r) {
    put_html(out, "<div class=\"source\">");
    const char *rest = r->source;
    span line;
    for (int32_t number = 1; take_line(&rest, &line); number++) {
        put_html(out, "<div id=\"line-%d\"%S>", number,
                 is_pointed_at(r, number) ? " class=\"marked\"" : "");
        put_html_line(out, line);
        put_html(out, "</div>\n");
    }
    put_html(out, "</div>\n");
}
