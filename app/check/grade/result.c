#include "check/grade/result.h"

#include <assert.h>
#include <string.h>

void add_result_note(result *r, const char *clause) {
    int32_t count = 0;
    while (r->notes[count]) count++;
    assert(count + 1 < MOST_NOTES);
    r->notes[count] = pool_text(&r->memory, "%s", clause);
}

int32_t list_findings(const result *r, const check_result *findings[MOST_CHECKS]) {
    int32_t count = 0;
    FOR_EACH_CHECK (c, r) {
        if (c->outcome != FAILED) continue;
        int32_t place = count++;
        for (; place > 0 && findings[place - 1]->lost < c->lost; place--)
            findings[place] = findings[place - 1];
        findings[place] = c;
    }
    return count;
}

char *describe_failure(const failure *f) {
    text_buffer text = {0};
    append(&text, "%s", f->text);
    if (f->hint) append(&text, " %s", f->hint);
    if (f->line > 0) append(&text, " See line %d.", f->line);
    return finish_text(&text);
}

bool has_failure(const result *r) {
    const check_result *findings[MOST_CHECKS];
    return r->trouble || list_findings(r, findings) > 0;
}

/* ---- Packing: the structure's own bytes, and then each text that it points at ---- */

typedef void text_visitor(const char **text, void *context);

#define VISIT(...)                                                                                 \
    for (const char **const *field = (const char **const[]){__VA_ARGS__, NULL}; *field; field++)   \
        if (**field) visit(*field, context)

static void visit_texts(result *r, text_visitor *visit, void *context) {
    VISIT(&r->student, &r->rubric_name, &r->file_name, &r->trouble, &r->source, &r->source_name);
    for (int32_t i = 0; i < MOST_NOTES; i++) VISIT(&r->notes[i]);
    for (int32_t i = 0; i < r->message_count; i++)
        VISIT(&r->messages[i].text, &r->messages[i].advice);
    for (check_result *c = r->checks; c < r->checks + r->check_count; c++) {
        VISIT(&c->id, &c->title, &c->meaning, &c->passed_cases);
        for (failure *f = c->failures; f < c->failures + c->failure_count; f++) {
            VISIT(&f->text, &f->hint, &f->hint_id, &f->error, &f->input.name, &f->input.file,
                  &f->input.expected, &f->typed, &f->output, &f->expected_line, &f->picture.cells,
                  &f->picture.rings, &f->picture.caption);
        }
    }
}

static void put_text(const char **text, void *bytes) {
    append_bytes(bytes, *text, (int32_t)strlen(*text) + 1);
}

static void take_text(const char **text, void *context) {
    const char **const next = context;
    *text = *next;
    *next += strlen(*next) + 1;
}

text_buffer pack_result(const result *r) {
    text_buffer bytes = {0};
    append_bytes(&bytes, (const char *)r, sizeof *r);
    visit_texts((result *)r, put_text, &bytes);
    return bytes;
}

result *unpack_result(char *bytes) {
    result *const r = need(malloc(sizeof *r));
    memcpy(r, bytes, sizeof *r);
    r->memory = (pool){0};
    const char *next = (char *)pool_adopt(&r->memory, bytes) + sizeof *r;
    visit_texts(r, take_text, &next);
    return r;
}

void free_result(result *r) {
    if (r) clear_pool(&r->memory);
    free(r);
}
