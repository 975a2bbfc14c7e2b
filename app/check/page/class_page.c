/* The teacher's view of a class: what needs a look, the marks, and a place for decisions. */
#include "check/page/pages.h"

#include "check/page/html.h"
#include "check/report/outline.h"

#include <ctype.h>
#include <string.h>

static void begin_link(text_buffer *out, const char *file) {
    append(out, "<a href=\"");
    for (const char *at = file; *at != '\0'; at++) {
        const uint8_t byte = (uint8_t)*at;
        append(out, (byte < 0x80 && isalnum(byte)) || strchr("/.-_", byte) ? "%c" : "%%%02X", byte);
    }
    append(out, "\">");
}

static void put_student_link(text_buffer *out, const class_view *view, int32_t index) {
    begin_link(out, view->report_files[index]);
    put_html(out, "%s</a>", view->results->items[index]->student);
}

/* ---- Look at these ---- */

/* The mark without the penalties for its name. */
static int32_t mark_if_named_rightly(const result *r) {
    int32_t mark = 0;
    FOR_EACH_CHECK (c, r) {
        const bool is_for_name = c == &r->checks[NAMING] || c == &r->checks[UNUSABLE];
        if (c->kind == EARNS) mark += c->earned;
        if (c->kind != EARNS && c->outcome == FAILED && !is_for_name) mark -= c->points;
    }
    return MAX(mark, 0);
}

/* A penalty that has left it with nothing; or NULL. */
static const check_result *find_zero_cause(const result *r) {
    const check_result *findings[MOST_CHECKS];
    if (r->checked_mark > 0 || list_findings(r, findings) == 0) return NULL;
    return findings[0]->kind == EARNS ? NULL : findings[0];
}

static void put_reasons_to_look(text_buffer *out, const result *r) {
    if (r->trouble) put_html(out, " It was not checked: %s.", r->trouble);
    const check_result *const cause = r->trouble ? NULL : find_zero_cause(r);
    if (cause) {
        char *const text = describe_failure(cause->failures);
        put_html(out, " The checker gives 0. %s", text);
        free(text);
    }
    if (cause && mark_if_named_rightly(r) > 0)
        put_html(out, " <b>With the right name, it would have had %d.</b>",
                 mark_if_named_rightly(r));
    if (r->replaced) put_html(out, " %s", r->replaced);
    if (r->lateness) put_html(out, " It is late. The site says \"%s\".", r->lateness);
}

static void put_students_to_look_at(text_buffer *out, const class_view *view) {
    for (int32_t i = 0; i < view->results->count; i++) {
        const result *const r = view->results->items[i];
        text_buffer reasons = {0};
        put_reasons_to_look(&reasons, r);
        if (!reasons.text) continue;
        put_html(out, "<li>");
        put_student_link(out, view, i);
        put_html(out, ":%S <a class=\"screen\" href=\"#mark-%d\">%S</a></li>\n", reasons.text, i,
                 r->decision.change ? say("Decided: %d", r->mark).text : "Decide");
        free(reasons.text);
    }
}

static void put_groups(text_buffer *out, const class_view *view) {
    enum { MOST_SHOWN_AT_ONCE = 6 };
    const likeness_list *const pairs = view->pairs;
    for (int32_t first = 0, end = 0; first < pairs->count; first = end) {
        while (end < pairs->count && pairs->items[end].group == pairs->items[first].group) end++;
        put_html(out, "<li><details%S><summary>%d programs are alike</summary><ul>\n",
                 end - first <= MOST_SHOWN_AT_ONCE ? " open" : "", end - first + 1);
        for (int32_t i = first; i < end; i++) {
            const likeness *const pair = &pairs->items[i];
            put_html(out, "<li>");
            begin_link(out, view->pair_files[i]);
            put_html(out, "%s and %s</a> have %s.</li>\n", view->sources->items[pair->one].name,
                     view->sources->items[pair->other].name, describe_likeness(pair).text);
        }
        put_html(out, "</ul></details></li>\n");
    }
}

static void put_look_at_these(text_buffer *out, const class_view *view) {
    text_buffer items = {0};
    put_students_to_look_at(&items, view);
    put_groups(&items, view);
    put_html(out, "<h2>Look at these</h2>\n");
    put_html(out, items.text ? "<ul id=\"look\">\n%S</ul>\n" : "<p>Nothing stands out.</p>\n",
             items.text);
    if (view->pairs->count > 0) put_html(out, "<p class=\"note\">%s</p>\n", NOT_PROOF);
    free(items.text);
}

/* ---- The class at a glance ---- */

static void put_bar(text_buffer *out, const char *label, int32_t count, int32_t most) {
    put_html(out,
             "<tr><th scope=\"row\">%s</th><td>%d</td><td><div class=\"bar\" style=\"width: %d%%\">"
             "</div></td></tr>\n",
             label, count, 100 * count / MAX(most, 1));
}

static void put_spread(text_buffer *out, const result_list *results) {
    enum { BANDS = 11 };
    int32_t counts[BANDS] = {0};
    int32_t most = 0;
    for (int32_t i = 0; i < results->count; i++) {
        if (!has_mark(results->items[i])) continue;
        const int32_t count = ++counts[results->items[i]->mark / 10];
        most = MAX(most, count);
    }
    put_html(out, "<section><h2>The marks</h2>\n<table class=\"bars\">\n");
    put_bar(out, "100", counts[BANDS - 1], most);
    for (int32_t band = BANDS - 2; band >= 0; band--)
        put_bar(out, say("%d to %d", 10 * band, 10 * band + 9).text, counts[band], most);
    put_html(out, "</table></section>\n");
}

static void put_pass_counts(text_buffer *out, const class_view *view) {
    put_html(out, "<section><h2>How many passed each check</h2>\n<table class=\"bars\">\n");
    for (const check *c = view->task->checks; c < view->task->checks + view->task->check_count;
         c++) {
        if (c->kind != EARNS) continue;
        int32_t count = 0;
        for (int32_t i = 0; i < view->results->count; i++) {
            FOR_EACH_CHECK (own, view->results->items[i])
                count += own->outcome == PASSED && strcmp(own->id, c->id) == 0;
        }
        put_bar(out, c->title, count, view->results->count);
    }
    put_html(out, "</table></section>\n");
}

/* ---- The table ---- */

static void put_row(text_buffer *out, const class_view *view, int32_t index) {
    const result *const r = view->results->items[index];
    put_html(out, "<tr data-student=\"%s\"><th scope=\"row\">", r->student);
    put_student_link(out, view, index);
    put_html(out, "</th><td class=\"number\" data-name=\"Checker\">%s</td>",
             r->trouble ? "" : say("%d", r->checked_mark).text);
    put_html(out, "<td class=\"number final\" data-name=\"Mark\">%s</td><td class=\"faults\">",
             has_mark(r) ? say("%d", r->mark).text : "");
    const check_result *findings[MOST_CHECKS];
    const int32_t count = list_findings(r, findings);
    for (int32_t i = 0; i < count; i++) put_html(out, "%S%s", i > 0 ? ", " : "", findings[i]->id);
    if (r->lateness) put_html(out, "%Slate", count > 0 ? ", " : "");
    const decision *const d = &r->decision;
    put_html(out,
             "</td><td><input id=\"mark-%d\" class=\"change\" aria-label=\"Your mark for %s\" "
             "value=\"%s\"></td><td><input class=\"reason\" aria-label=\"Your reason for %s\" "
             "value=\"%s\"></td></tr>\n",
             index, r->student, d->change ? d->change : "", r->student, d->change ? d->reason : "");
}

static void put_table(text_buffer *out, const class_view *view) {
    static const char *const HEADINGS[] = {"Student",  "Checker",   "Mark",
                                           "Findings", "Your mark", "Your reason"};
    put_html(
        out,
        "<h2>The students</h2>\n<p class=\"screen\">To have the last word, type a mark and a "
        "reason: <b>70</b> sets the mark, and <b>-10</b> or <b>+5</b> moves it. Then save the "
        "decisions, and run the same command again with <code>--adjust decisions.csv</code>.</p>\n"
        "<div class=\"tools screen\"><input id=\"search\" type=\"search\" aria-label=\"Search\" "
        "placeholder=\"Search\"><button id=\"save\">Save the decisions</button> "
        "<span id=\"status\" role=\"status\"></span></div>\n<table id=\"students\"><thead><tr>");
    for (int32_t i = 0; i < COUNT(HEADINGS); i++)
        put_html(out, "<th scope=\"col\"><button>%S</button></th>", HEADINGS[i]);
    put_html(out, "</tr></thead><tbody>\n");
    for (int32_t i = 0; i < view->results->count; i++) put_row(out, view, i);
    put_html(out, "</tbody></table>\n");
}

char *write_class_page(const class_view *view) {
    text_buffer out = {0};
    const phrase title =
        say("%s: %s", view->task->title, counted(view->results->count, "student").text);
    begin_page(&out, title.text, "class.css");
    put_look_at_these(&out, view);
    put_html(&out, "<div class=\"glance\">");
    put_spread(&out, view->results);
    put_pass_counts(&out, view);
    put_html(&out, "</div>\n");
    put_table(&out, view);
    put_html(&out, "</main>\n<script type=\"module\">\n%S</script>\n", find_asset("class.js"));
    return finish_text(&out);
}
