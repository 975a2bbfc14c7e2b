#include "check/class.h"

#include "check/compiler.h"
#include "check/report.h"
#include "check/workshop.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* ---- A result as JSON ---- */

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

static json_t *list_cases(const examination *exam) {
    static const char *const GRADES[] = {"passed", "failed", "skipped"};
    json_t *const cases = need(json_array());
    for (const case_result *r = exam->results; r < exam->results + exam->count; r++) {
        json_array_append_new(cases,
                              json_pack("{ss sb ss so* ss* so* so*}", "name", r->name, "robustness",
                                        r->is_robustness, "result", GRADES[r->grade], "fault",
                                        json_of(r->fault), "note", r->note, "input",
                                        json_of(r->input), "output", json_of(r->output)));
    }
    return cases;
}

static json_t *describe(const syllabus *plan, const hand_in *work, const examination *exam) {
    json_t *const findings = need(json_array());
    for (const finding *f = exam->findings; f < exam->findings + exam->finding_count; f++) {
        json_array_append_new(findings, json_pack("{ss so si ss*}", "id", f->id, "text",
                                                  json_of(f->text), "points", f->points, "case",
                                                  f->witness ? f->witness->name : NULL));
    }
    const int32_t *const stated = exam->totals[false];
    const int32_t *const beyond = exam->totals[true];
    json_t *const internal =
        json_pack("{so so s[[ii][ii]] so}", "report", json_string(write_report(plan, exam)),
                  "label", json_of(work->is_from_download ? work->student : work->place), "totals",
                  stated[PASSED], stated[PASSED] + stated[FAILED] + stated[SKIPPED], beyond[PASSED],
                  beyond[PASSED] + beyond[FAILED] + beyond[SKIPPED], "fingerprint",
                  json_integer((json_int_t)(exam->fingerprint >> 1)));
    return json_pack("{so so si si si si so? sI sb so s[] so so}", "program", json_of(work->place),
                     "student", json_of(work->student), "mark", exam->mark, "passed",
                     stated[PASSED] + plan->is_strict * beyond[PASSED], "failed",
                     stated[FAILED] + plan->is_strict * beyond[FAILED], "robustness_failed",
                     beyond[FAILED], "cause",
                     exam->mark < FULL_MARK ? json_of(exam->findings[0].text) : NULL, "seed",
                     (json_int_t)plan->seed, "repeatable", !exam->is_chance_free, "findings",
                     findings, "same_as", "cases", list_cases(exam), "internal", internal);
}

static json_int_t fingerprint_of(const json_t *result) {
    return json_integer_value(json_object_get(json_object_get(result, "internal"), "fingerprint"));
}

static void list_lookalikes(const json_t *results) {
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *const one = json_array_get(results, i);
        for (size_t j = 0; fingerprint_of(one) != 0 && j < json_array_size(results); j++) {
            const json_t *const other = json_array_get(results, j);
            if (i != j && fingerprint_of(one) == fingerprint_of(other))
                json_array_append(json_object_get(one, "same_as"),
                                  json_object_get(other, "student"));
        }
    }
}

/* ---- The workers ---- */

static pid_t start_worker(const syllabus *plan, const hand_in *work, const char *folder,
                          int32_t index) {
    const pid_t worker = fork();
    if (worker != 0) return worker;
    before_failing(NULL);
    char *const path = format_text("%s/%d", folder, index);
    if (json_dump_file(need(describe(plan, work, examine(plan, work))), path, JSON_COMPACT) != 0)
        fail(path, "cannot write: %s", strerror(errno));
    _exit(0);
}

/* Returns false, with all of them stopped, if one could not do its work. */
static bool run_workers(const syllabus *plan, const hand_in_list *class, const char *folder,
                        int32_t most, dew_progress progress, void *context) {
    pid_t *const workers = need(calloc((size_t) class->count, sizeof(pid_t)));
    int32_t started = 0;
    int32_t ended = 0;
    bool is_well = true;
    while (ended < (is_well ? class->count : started)) {
        if (is_well && started < class->count && started - ended < most) {
            workers[started] = start_worker(plan, &class->items[started], folder, started);
            if (workers[started] < 0)
                fail("dewdrop", "cannot start a process: %s", strerror(errno));
            started++;
        }
        progress(context, (double)ended / class->count);
        nanosleep(&(struct timespec){0, 5000000}, NULL);
        is_well &= !stop_signal();
        for (int32_t i = 0, status; i < started; i++) {
            if (workers[i] > 0 && !is_well) kill(workers[i], SIGTERM);
            if (workers[i] == 0 || waitpid(workers[i], &status, WNOHANG) != workers[i]) continue;
            if (WIFSIGNALED(status))
                fprintf(stderr, "dewdrop: marking stopped: %s\n", strsignal(WTERMSIG(status)));
            is_well &= status == 0;
            workers[i] = 0;
            ended++;
        }
    }
    free(workers);
    return is_well;
}

json_t *mark_class(const syllabus *plan, const hand_in_list *class, int32_t workers,
                   dew_progress progress, void *context) {
    bool has_source = false;
    for (int32_t i = 0; i < class->count; i++)
        has_source |= class->items[i].path && class->items[i].is_source;
    if (!confine_runs())
        fputs("dewdrop: bubblewrap is missing or does not work here, so the programs run with your "
              "rights.\n",
              stderr);
    if (has_source) prepare_compiler();
    char *const folder = make_workshop_folder();
    if (!run_workers(plan, class, folder, workers, progress, context)) give_up();
    json_t *const results = need(json_array());
    for (int32_t i = 0; i < class->count; i++) {
        char *const path = format_text("%s/%d", folder, i);
        json_array_append_new(results, need(json_load_file(path, 0, NULL)));
        free(path);
    }
    list_lookalikes(results);
    free(folder);
    return results;
}
