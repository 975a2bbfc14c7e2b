#include "check/report/json_report.h"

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

static json_t *json_of_evidence(const evidence *e) {
    if (!e) return NULL;
    char *const text = describe_evidence(e);
    json_t *const string = json_of(text);
    free(text);
    return string;
}

static json_t *list_cases(const grading *g) {
    static const char *const OUTCOMES[] = {"passed", "failed", "skipped"};
    json_t *const cases = need(json_array());
    for (const case_result *r = g->results; r < g->results + g->result_count; r++) {
        const case_run *const run = r->fault ? r->fault->run : NULL;
        json_array_append_new(cases, json_pack("{so sb ss so* ss* so* so*}", "name",
                                               json_of(r->name), "robustness", r->is_robustness,
                                               "result", OUTCOMES[r->outcome], "fault",
                                               json_of_evidence(r->fault), "note", r->note, "input",
                                               json_of(run ? run->input.file : NULL), "output",
                                               json_of(run ? run->result.output : NULL)));
    }
    return cases;
}

static json_t *list_findings(const grading *g) {
    json_t *const findings = need(json_array());
    for (const finding *f = g->findings.items; f < g->findings.items + g->findings.count; f++) {
        const evidence *const e = &f->witness;
        json_array_append_new(findings,
                              json_pack("{ss so si so* so*}", "id", RUBRIC_ROWS[e->what.id].id,
                                        "text", json_of_evidence(e), "points", f->points, "case",
                                        json_of(e->c ? e->c->name : NULL), "line",
                                        e->source_line > 0 ? json_integer(e->source_line) : NULL));
    }
    return findings;
}

char *write_json(const grading *g) {
    const int32_t *const stated = g->totals[false];
    const int32_t *const robustness = g->totals[true];
    const evidence *const cause = g->mark < FULL_MARK ? &g->findings.items[0].witness : NULL;
    json_t *const object = need(
        json_pack("{so so si si si si so? sI sb so s[] so so ss}", "program",
                  json_of(g->work->place), "student", json_of(g->work->student), "mark", g->mark,
                  "passed", stated[PASSED] + robustness[PASSED], "failed",
                  stated[FAILED] + robustness[FAILED], "robustness_failed", robustness[FAILED],
                  "cause", json_of_evidence(cause), "seed", (json_int_t)g->plan->seed, "repeatable",
                  g->is_repeatable, "findings", list_findings(g), "same_as", "cases", list_cases(g),
                  "rubric", json_of(g->plan->rubric.name.text), "version", dew_version()));
    char *const text = need(json_dumps(object, JSON_COMPACT));
    json_decref(object);
    return text;
}

json_t *describe_result(const marked_class *class, int32_t index) {
    char *const text = load_json(class, index);
    json_t *const object = need(json_loads(text, 0, NULL));
    json_t *const scores = need(json_array());
    for (lookalike other = {.index = -1}; next_lookalike(&class->sources, index, &other);) {
        json_array_append_new(json_object_get(object, "same_as"), json_of(other.name));
        json_array_append_new(scores, json_integer(other.score));
    }
    const hand_in *const work = &class->hand_ins->items[index];
    json_object_update_new(object, json_pack("{so so so sb so*}", "same_as_scores", scores, "name",
                                             json_of(work->name), "id", json_of(work->id), "late",
                                             work->is_late, "remark", json_of(work->remark)));
    free(text);
    return object;
}

/* The points are in the first test, which has the whole report. So these only pass or fail. */
static void add_aspect_tests(json_t *tests, const result *r, bool is_strict) {
    static const char *const NAMES[ASPECT_COUNT] = {"The hand-in and its source",
                                                    "Running and memory",
                                                    "Reading the file",
                                                    "The walk or the group",
                                                    "The count",
                                                    "What it prints",
                                                    "Robustness"};
    bool has_answered = true;
    for (const charge *c = r->charges; c < r->charges + r->charge_count; c++)
        has_answered &= c->id != COMPILE && c->id != UNUSABLE && c->id != NOTHING;
    for (aspect which = 0; which < (is_strict ? ASPECT_COUNT : OF_ROBUSTNESS); which++) {
        text_buffer found = {0};
        for (const charge *c = r->charges; c < r->charges + r->charge_count; c++) {
            if (RUBRIC_ROWS[c->id].aspect == which)
                append(&found, "%s (-%d): %s.\n", RUBRIC_ROWS[c->id].id, c->points, c->text);
        }
        if (!found.text && !has_answered && which != OF_SHAPE)
            append(&found, "This could not be checked.\n");
        json_array_append_new(tests, json_pack("{ss ss so ss ss}", "name", NAMES[which], "status",
                                               found.text ? "failed" : "passed", "output",
                                               json_of(found.text ? found.text : ""),
                                               "output_format", "text", "visibility", "visible"));
        free(found.text);
    }
}

json_t *describe_for_gradescope(const marked_class *class, int32_t index) {
    const result r = load_result(class, index);
    char *const report = load_report(class, index);
    json_t *const tests = need(
        json_pack("[{ss si si ss so ss ss}]", "name", "The exercise", "score", r.mark, "max_score",
                  FULL_MARK, "status", r.mark < FULL_MARK ? "failed" : "passed", "output",
                  json_of(report), "output_format", "text", "visibility", "visible"));
    free(report);
    add_aspect_tests(tests, &r, class->plan->is_strict);
    return json_pack("{si so ss so}", "score", r.mark, "output",
                     json_of(cause_in(&r) ? cause_in(&r) : ALL_RIGHT), "output_format", "text",
                     "tests", tests);
}
