#include "check/report/result.h"

#include "check/report/json_report.h"
#include "check/report/student_report.h"
#include "check/run/tempdir.h"

#include <assert.h>
#include <string.h>

static void save_part(const char *folder, int32_t index, const char *part, const void *bytes,
                      size_t size) {
    put_file(folder, say("%d.%s", index, part).text, bytes, size);
}

static file_content load_part(const marked_class *class, int32_t index, const char *part) {
    char *const path = format_text("%s/%d.%s", class->folder, index, part);
    const file_content content = read_file(path);
    free(path);
    return content;
}

void save_result(const char *folder, int32_t index, const grading *g) {
    result r = {g->mark, .is_repeatable = g->is_repeatable, .charge_count = g->findings.count};
    memcpy(r.totals, g->totals, sizeof r.totals);
    for (int32_t i = 0; i < r.charge_count; i++) {
        const finding *const f = &g->findings.items[i];
        char *const text = describe_evidence(&f->witness);
        r.charges[i].id = f->witness.what.id;
        r.charges[i].points = f->points;
        snprintf(r.charges[i].text, sizeof r.charges[i].text, "%s", text);
        free(text);
    }
    char *const report = write_report(g);
    char *const json = write_json(g);
    save_part(folder, index, "result", &r, sizeof r);
    save_part(folder, index, "txt", report, strlen(report));
    save_part(folder, index, "json", json, strlen(json));
    free(json);
    free(report);
}

result load_result(const marked_class *class, int32_t index) {
    const file_content content = load_part(class, index, "result");
    result r;
    assert(content.size == sizeof r);
    memcpy(&r, content.bytes, sizeof r);
    free(content.bytes);
    return r;
}

char *load_report(const marked_class *class, int32_t index) {
    return load_part(class, index, "txt").bytes;
}

char *load_json(const marked_class *class, int32_t index) {
    return load_part(class, index, "json").bytes;
}

const char *cause_in(const result *r) {
    return r->charge_count > 0 && r->charges[0].points > 0 ? r->charges[0].text : NULL;
}
