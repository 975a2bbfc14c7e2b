#include "check/page/pages.h"

#include "check/page/html.h"
#include "check/page/html_report.h"
#include "check/report/outline.h"
#include "check/run/embedded.h"

#include <assert.h>
#include <string.h>

const char *find_asset(const char *name) {
    const embedded_file *file = PAGE_FILES;
    while (file->name && strcmp(file->name, name) != 0) file++;
    assert(file->name);
    return file->text;
}

/* The policy is a second guard: whatever a page holds, it can load nothing. */
void begin_page(text_buffer *out, const char *title, const char *extra_style) {
    put_html(out,
             "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
             "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
             "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
             "<title>%s</title>\n<style>\n%S%S</style>\n<main>\n<h1>%s</h1>\n",
             title, find_asset("report.css"), extra_style ? find_asset(extra_style) : "", title);
}

char *write_student_page(const result *r) {
    text_buffer out = {0};
    char *const title = has_mark(r) ? format_text("%s: %d of %d", shown_name(r), r->mark, FULL_MARK)
                                    : format_text("%s", shown_name(r));
    begin_page(&out, title, NULL);
    put_report(&out, r);
    if (r->source) {
        put_html(&out, "<h2>%s</h2>\n", r->source_name);
        put_marked_source(&out, r);
    }
    char *const checking = describe_checking(r);
    put_html(&out, "<p class=\"note\">%s</p>\n</main>\n", checking);
    free(checking);
    free(title);
    return finish_text(&out);
}

static void put_side(text_buffer *out, const compared_source *source, const passage_list *passages,
                     int32_t side) {
    enum { COLOURS = 4 };
    put_html(out, "<section><h2>%s</h2><div class=\"source\">", source->name);
    const char *rest = source->text;
    span line;
    for (int32_t number = 1; take_line(&rest, &line); number++) {
        int32_t i = 0;
        while (i < passages->count && (number < passages->items[i].first_line[side] ||
                                       number > passages->items[i].last_line[side]))
            i++;
        if (i < passages->count) put_html(out, "<div class=\"match match-%d\">", i % COLOURS);
        if (i == passages->count) put_html(out, "<div>");
        put_html_line(out, line);
        put_html(out, "</div>\n");
    }
    put_html(out, "</div></section>\n");
}

char *write_likeness_page(const comparison *sources, const likeness *pair) {
    const compared_source *const one = &sources->items[pair->one];
    const compared_source *const other = &sources->items[pair->other];
    const passage_list passages = find_passages(&one->print, &other->print);
    text_buffer out = {0};
    char *const title = format_text("%s and %s", one->name, other->name);
    begin_page(&out, title, "class.css");
    put_html(
        &out,
        "<p>They have %s. Lines of one colour match, but for their names, comments and spacing. "
        "The starter's lines do not count.</p>\n<p class=\"note\">%s</p>\n<div class=\"sides\">",
        describe_likeness(pair).text, NOT_PROOF);
    put_side(&out, one, &passages, 0);
    put_side(&out, other, &passages, 1);
    put_html(&out, "</div>\n</main>\n");
    free(title);
    free(passages.items);
    return finish_text(&out);
}
