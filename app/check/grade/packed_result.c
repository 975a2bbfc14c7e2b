#include "check/grade/packed_result.h"

#include <inttypes.h>
#include <string.h>

#define HEADING "dewdrop result 1\n"

/* One list of the fields serves both ways, so that the two cannot drift apart. */
typedef struct {
    text_buffer *out; /* NULL while reading */
    char *next;
    bool is_broken;
} codec;

static int64_t code_number(codec *c, int64_t number) {
    if (c->out) {
        append(c->out, "%" PRId64 "\n", number);
        return number;
    }
    number = strtoll(c->next, &c->next, 10);
    c->is_broken |= *c->next != '\n';
    c->next += !c->is_broken;
    return c->is_broken ? 0 : number;
}

static int32_t code_count(codec *c, int32_t count, int32_t most) {
    const int64_t coded = code_number(c, count);
    c->is_broken |= coded < 0 || coded > most;
    return c->is_broken ? 0 : (int32_t)coded;
}

/* Its length, or -1 for NULL, and then the text itself. It is read in place. */
static const char *code_text(codec *c, const char *text) {
    const int64_t length = code_number(c, text ? (int64_t)strlen(text) : -1);
    if (length < 0 || c->is_broken) return NULL;
    if (c->out) {
        append(c->out, "%s\n", text);
        return text;
    }
    c->is_broken = (int64_t)strnlen(c->next, (size_t)length) < length || c->next[length] != '\n';
    if (c->is_broken) return NULL;
    text = c->next;
    c->next[length] = '\0';
    c->next += length + 1;
    return text;
}

#define NUMBER(field) ((field) = (__typeof__(field))code_number(c, (int64_t)(field)))
#define COUNT_OF(field, most) ((field) = code_count(c, field, most))
#define TEXTS(...)                                                                                 \
    for (const char **const *field = (const char **const[]){__VA_ARGS__, NULL}; *field; field++)   \
    **field = code_text(c, **field)

static void code_cell(codec *c, dew_cell *cell) {
    NUMBER(cell->row);
    NUMBER(cell->col);
}

static void code_picture(codec *c, picture *p) {
    if (NUMBER(p->kind) == NO_PICTURE) return;
    NUMBER(p->rows);
    NUMBER(p->cols);
    TEXTS(&p->cells, &p->rings, &p->caption);
    code_cell(c, &p->start);
    NUMBER(p->has_wrong_step);
    COUNT_OF(p->trail_length, MOST_TRAIL);
    for (int32_t i = 0; i < p->trail_length; i++) code_cell(c, &p->trail[i]);
}

static void code_failure(codec *c, failure *f) {
    TEXTS(&f->text, &f->hint, &f->hint_id, &f->error, &f->input.name, &f->input.file,
          &f->input.expected, &f->typed, &f->output, &f->expected_line);
    NUMBER(f->line);
    NUMBER(f->is_like_first);
    NUMBER(f->is_on_every_input);
    NUMBER(f->clock);
    NUMBER(f->output_line);
    code_picture(c, &f->picture);
}

static void code_check(codec *c, check_result *checked) {
    TEXTS(&checked->id, &checked->title, &checked->meaning, &checked->passed_cases);
    NUMBER(checked->kind);
    NUMBER(checked->outcome);
    NUMBER(checked->points);
    NUMBER(checked->earned);
    NUMBER(checked->lost);
    NUMBER(checked->waits_for);
    COUNT_OF(checked->failure_count, MOST_SHARES);
    for (int32_t i = 0; i < checked->failure_count; i++) code_failure(c, &checked->failures[i]);
}

static void code_result(codec *c, result *r) {
    TEXTS(&r->student, &r->name, &r->id, &r->lateness, &r->remark, &r->replaced, &r->version,
          &r->rubric_name, &r->file_name, &r->trouble, &r->source, &r->source_name,
          &r->other_sources, &r->decision.change, &r->decision.reason);
    for (int32_t i = 0; i < MOST_NOTES; i++) TEXTS(&r->notes[i]);
    NUMBER(r->is_from_moodle);
    NUMBER(r->seed);
    NUMBER(r->is_strict);
    NUMBER(r->is_repeatable);
    NUMBER(r->mark);
    NUMBER(r->checked_mark);
    COUNT_OF(r->message_count, MOST_MESSAGES);
    for (compiler_message *m = r->messages; m < r->messages + r->message_count; m++) {
        TEXTS(&m->text, &m->advice);
        NUMBER(m->kind);
        NUMBER(m->line);
        NUMBER(m->column);
    }
    COUNT_OF(r->check_count, MOST_CHECKS);
    for (int32_t i = 0; i < r->check_count; i++) code_check(c, &r->checks[i]);
}

/* Writing gives each field the value that it has, so it works on a copy. */
text_buffer pack_result(const result *r) {
    text_buffer text = {0};
    result *const copy = need(malloc(sizeof *copy));
    *copy = *r;
    append(&text, HEADING);
    code_result(&(codec){.out = &text}, copy);
    free(copy);
    return text;
}

result *unpack_result(char *text) {
    result *const r = need(calloc(1, sizeof *r));
    pool_adopt(&r->memory, text);
    codec c = {.is_broken = strncmp(text, HEADING, strlen(HEADING)) != 0};
    if (!c.is_broken) {
        c.next = text + strlen(HEADING);
        code_result(&c, r);
    }
    if (!c.is_broken) return r;
    free_result(r);
    return NULL;
}
