#include "check/report/json_report.h"

#include "check/report/outline.h"
#include "check/report/student_report.h"

#include <string.h>

/* Broken UTF-8 becomes escapes. NULL for NULL. */
static json_t *json_of(const char *text) {
    enum { MOST_BYTES = 16384 };
    if (!text) return NULL;
    const size_t size = MIN(strlen(text), MOST_BYTES);
    json_t *const whole = json_stringn(text, size);
    if (whole) return whole;
    text_buffer writer = {0};
    span line;
    for (const char *at = text; at < text + size && take_line(&at, &line);) {
        write_escaped(&writer, line);
        if (at[-1] == '\n') append(&writer, "\n");
    }
    char *const escaped = finish_text(&writer);
    json_t *const string = need(json_string(escaped));
    free(escaped);
    return string;
}

/* Frees the text. */
static json_t *json_of_own(char *text) {
    json_t *const string = json_of(text);
    free(text);
    return string;
}

static json_t *json_of_cause(const result *r) {
    const check_result *findings[MOST_CHECKS];
    const bool has_cause = list_findings(r, findings) > 0 && findings[0]->lost > 0;
    return has_cause ? json_of_own(describe_failure(findings[0]->failures)) : NULL;
}

static const char *const OUTCOMES[] = {"passed", "failed", "not-yet"};

static json_t *list_check_objects(const result *r) {
    const check_result *listed[MOST_CHECKS];
    const int32_t count = list_checks(r, listed);
    json_t *const checks = need(json_array());
    for (int32_t i = 0; i < count; i++) {
        const check_result *const c = listed[i];
        if (c->kind != EARNS) continue;
        json_array_append_new(
            checks, json_pack("{ss ss ss si si ss*}", "id", c->id, "title", c->title, "result",
                              OUTCOMES[c->outcome], "points", c->points, "earned", c->earned,
                              "needs", c->outcome == NOT_YET ? r->checks[c->waits_for].id : NULL));
    }
    return checks;
}

static json_t *list_finding_objects(const result *r) {
    const check_result *failed[MOST_CHECKS];
    const int32_t count = list_findings(r, failed);
    json_t *const findings = need(json_array());
    for (int32_t i = 0; i < count; i++) {
        const failure *const f = failed[i]->failures;
        json_array_append_new(
            findings, json_pack("{ss so si so* so* ss*}", "id", failed[i]->id, "text",
                                json_of_own(describe_failure(f)), "points", failed[i]->lost, "case",
                                json_of(f->input.name), "line",
                                f->line > 0 ? json_integer(f->line) : NULL, "hint", f->hint_id));
    }
    return findings;
}

/* By their names. A case that fails in one check has failed, whatever others make of it. */
static void add_cases(json_t *cases, const check_result *c) {
    const bool is_robustness = c->kind == ROBUSTNESS;
    const char *names = c->passed_cases;
    for (span name; take_line(&names, &name);) {
        const phrase key = say("%.*s", (int)name.length, name.text);
        if (json_object_get(cases, key.text)) continue;
        json_object_set_new_nocheck(cases, key.text,
                                    json_pack("{so sb ss}", "name", json_of(key.text), "robustness",
                                              is_robustness, "result", "passed"));
    }
    for (const failure *f = c->failures; f < c->failures + c->failure_count; f++) {
        const char *const name = f->input.name ? f->input.name : c->id;
        json_object_set_new_nocheck(
            cases, name,
            json_pack("{so sb ss so so* so*}", "name", json_of(name), "robustness", is_robustness,
                      "result", "failed", "fault", json_of_own(describe_failure(f)), "input",
                      json_of(f->input.file), "output", json_of(f->output)));
    }
    if (c->outcome == NOT_YET && !json_object_get(cases, c->id))
        json_object_set_new(cases, c->id,
                            json_pack("{ss sb ss ss}", "name", c->id, "robustness", false, "result",
                                      "skipped", "note", "it waits for another check"));
}

static json_t *describe_cases(const result *r) {
    json_t *const by_name = need(json_object());
    FOR_EACH_CHECK (c, r) add_cases(by_name, c);
    json_t *const cases = need(json_array());
    int32_t passed = 0;
    int32_t failed = 0;
    int32_t robustness_failed = 0;
    const char *name;
    json_t *one;
    json_object_foreach (by_name, name, one) {
        const bool has_failed = json_object_get(one, "fault") != NULL;
        passed += strcmp(json_string_value(json_object_get(one, "result")), "passed") == 0;
        failed += has_failed;
        robustness_failed += has_failed && json_is_true(json_object_get(one, "robustness"));
        json_array_append(cases, one);
    }
    json_decref(by_name);
    return json_pack("{si si si so}", "passed", passed, "failed", failed, "robustness_failed",
                     robustness_failed, "cases", cases);
}

json_t *describe_result(const marked_class *class, int32_t index) {
    const result *const r = class->results.items[index];
    const hand_in *const work = &class->hand_ins->items[index];
    json_t *const names = need(json_array());
    json_t *const scores = need(json_array());
    for (lookalike other = {.index = -1}; next_lookalike(&class->sources, index, &other);) {
        json_array_append_new(names, json_of(other.name));
        json_array_append_new(scores, json_integer(other.score));
    }
    json_t *const object = need(json_pack(
        "{so so so? so* so? so so sI sb so ss so so so so sb so*}", "program", json_of(work->place),
        "student", json_of(work->student), "mark", has_mark(r) ? json_integer(r->mark) : NULL,
        "unmarked", json_of(r->trouble), "cause", json_of_cause(r), "checks", list_check_objects(r),
        "findings", list_finding_objects(r), "seed", (json_int_t)r->seed, "repeatable",
        r->is_repeatable, "rubric", json_of(r->rubric_name), "version", dew_version(), "same_as",
        names, "same_as_scores", scores, "name", json_of(work->name), "id", json_of(work->id),
        "late", r->lateness != NULL, "remark", json_of(r->remark)));
    if (r->decision.change)
        json_object_set_new(object, "decision",
                            json_pack("{so? ss so}", "checked_mark",
                                      r->trouble ? NULL : json_integer(r->checked_mark), "change",
                                      r->decision.change, "reason", json_of(r->decision.reason)));
    json_object_update_new(object, describe_cases(r));
    return object;
}

/* The points are in the first test, which has the whole report. So the others only pass or fail. */
json_t *describe_for_gradescope(const result *r) {
    json_t *const tests = need(
        json_pack("[{ss si si ss so ss ss}]", "name", "The exercise", "score", r->mark, "max_score",
                  FULL_MARK, "status", r->mark < FULL_MARK ? "failed" : "passed", "output",
                  json_of_own(write_report(r)), "output_format", "text", "visibility", "visible"));
    const check_result *listed[MOST_CHECKS];
    const int32_t count = list_checks(r, listed);
    for (int32_t i = 0; i < count; i++) {
        const check_result *const c = listed[i];
        json_t *const output = c->outcome == FAILED
                                   ? json_of_own(describe_failure(c->failures))
                                   : json_of(c->outcome == PASSED ? "" : "Not yet.");
        json_array_append_new(
            tests, json_pack("{ss ss so ss ss}", "name",
                             say("%s (%s)", c->title, describe_points(c).text).text, "status",
                             c->outcome == PASSED ? "passed" : "failed", "output", output,
                             "output_format", "text", "visibility", "visible"));
    }
    json_t *const cause = json_of_cause(r);
    return json_pack("{si so ss so}", "score", r->mark, "output",
                     cause ? cause : json_of(ALL_RIGHT), "output_format", "text", "tests", tests);
}
