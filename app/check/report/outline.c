#include "check/report/outline.h"

#include <inttypes.h>
#include <string.h>

int32_t list_checks(const result *r, const check_result *listed[MOST_CHECKS]) {
    int32_t count = 0;
    for (outcome wanted = PASSED; wanted <= NOT_YET; wanted++) {
        FOR_EACH_CHECK (c, r) {
            if (c->outcome == wanted && (c->kind == EARNS || wanted == FAILED)) listed[count++] = c;
        }
    }
    return count;
}

bool is_worth_listing(const check_result *c) {
    return c->outcome != NOT_YET || c->waits_for > COMPILE;
}

const char *name_outcome(outcome o) {
    static const char *const NAMES[] = {"ok", "FAIL", "not yet"};
    return NAMES[o];
}

phrase describe_points(const check_result *c) {
    return c->kind == EARNS ? say("%d of %d", c->earned, c->points) : say("-%d", c->points);
}

const check_result *find_earlier_telling(const result *r, const check_result *c, const failure *f) {
    for (const check_result *other = r->checks; other <= c; other++) {
        for (const failure *told = other->failures;
             told < other->failures + other->failure_count && told != f; told++) {
            const bool is_same_error =
                f->error && told->error && strcmp(f->error, told->error) == 0;
            if (is_same_error || strcmp(f->text, told->text) == 0) return other;
        }
    }
    return NULL;
}

int32_t list_new_failures(const result *r, const check_result *c,
                          const failure *told[MOST_SHARES]) {
    enum { MOST_TOLD = 2 };
    if (c == &r->checks[COMPILE]) return 0; /* The compiler's messages tell it. */
    int32_t count = 0;
    for (const failure *f = c->failures; f < c->failures + c->failure_count; f++) {
        if (count < MOST_TOLD && !f->is_like_first && !find_earlier_telling(r, c, f))
            told[count++] = f;
    }
    return count;
}

bool is_urgent(const result *r, const compiler_message *m) {
    return m->kind == COMPILER_ERROR || (m->kind == SERIOUS_WARNING && has_failure(r));
}

int32_t list_messages(const result *r, bool are_urgent,
                      const compiler_message *shown[MOST_MESSAGES]) {
    enum { MOST_SHOWN = 4 };
    int32_t count = 0;
    for (const compiler_message *m = r->messages; m < r->messages + r->message_count; m++) {
        const bool is_hidden_by_error =
            m->kind != COMPILER_ERROR && r->messages->kind == COMPILER_ERROR;
        if (count < MOST_SHOWN && is_urgent(r, m) == are_urgent && !is_hidden_by_error)
            shown[count++] = m;
    }
    return count;
}

const char *shown_name(const result *r) {
    return *r->name != '\0' ? r->name : r->student;
}

char *describe_decision(const result *r) {
    const decision *const d = &r->decision;
    if (!d->change) return NULL;
    text_buffer text = {0};
    if (!r->trouble) append(&text, "The checker gave %d of %d. ", r->checked_mark, FULL_MARK);
    append(&text, "Your teacher %s %s",
           strchr("+-", *d->change) ? "changed that by" : "set the mark to", d->change);
    if (*d->reason != '\0') append(&text, ": %s", d->reason);
    if (!strchr(".!?", text.text[text.length - 1])) append(&text, ".");
    return finish_text(&text);
}

char *describe_next_step(const result *r) {
    if (r->checks[COMPILE].outcome == FAILED)
        return format_text("Mend the compiler's first error, and check again. Later errors often "
                           "follow from the first.");
    FOR_EACH_CHECK (c, r) {
        if (c->outcome != FAILED) continue;
        if (c->kind != EARNS)
            return format_text("Put this right, and check again: %s", c->failures->text);
        return format_text("Make this true, and check again: %s", c->meaning);
    }
    return NULL;
}

char *describe_checking(const result *r) {
    return format_text("Checked for %s by Dewdrop %s, with seed %" PRIu64 " and %s.", r->student,
                       r->version, r->seed, r->rubric_name);
}

char *summarise(const result *r, bool is_brief) {
    const check_result *findings[MOST_CHECKS];
    const int32_t count = list_findings(r, findings);
    text_buffer line = {0};
    char *const decided = describe_decision(r);
    if (decided) append(&line, "%s", decided);
    free(decided);
    if (r->trouble) append(&line, "%sNot checked: %s.", line.length ? " " : "", r->trouble);
    for (int32_t i = 0; i < count; i++) {
        const check_result *const c = findings[i];
        char *const text = describe_failure(c->failures);
        append(&line, "%s", line.length ? " " : "");
        if (!is_brief) {
            append(&line, "%s (-%d): %s", c->id, c->lost, text);
        } else if (c->kind == EARNS) {
            append(&line, "Not met (-%d): %s", c->lost, c->meaning);
        } else {
            append(&line, "Penalty (-%d): %s", c->lost, text);
        }
        free(text);
    }
    for (const char *const *note = r->notes; *note; note++)
        append(&line, "%sNote: %s.", line.length ? " " : "", *note);
    return finish_text(&line);
}
