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

void free_result(result *r) {
    if (r) clear_pool(&r->memory);
    free(r);
}

bool has_mark(const result *r) {
    return !r->trouble || (r->decision.change && !strchr("+-", *r->decision.change));
}

void decide(result *r, decision d) {
    r->decision = (decision){0};
    r->mark = r->checked_mark;
    if (!d.change) return;
    r->decision.change = pool_text(&r->memory, "%s", d.change);
    r->decision.reason = pool_text(&r->memory, "%s", d.reason);
    const int32_t base = strchr("+-", *d.change) ? r->checked_mark : 0;
    const int32_t mark = base + (int32_t)strtol(d.change, NULL, 10);
    r->mark = MAX(0, MIN(mark, FULL_MARK));
}

void add_result(result_list *list, result *r) {
    list->items = grow(list->items, &list->capacity, list->count + 1, sizeof(result *));
    list->items[list->count++] = r;
}

void clear_results(result_list *list) {
    for (int32_t i = 0; i < list->count; i++) free_result(list->items[i]);
    free(list->items);
    *list = (result_list){0};
}
