#include "check/report/kept_cases.h"

#include "system/atomic_file.h"

#include <string.h>

static void write_text(const char *folder, const char *name, const char *text) {
    char *const path = format_text("%s/%s", folder, name);
    write_file(path, text, strlen(text));
    free(path);
}

static void keep_case(const exercise *task, const kept_case *c, const char *place) {
    char *const folder = format_text("%s/%s", place, c->name);
    make_folders(folder);
    for (const char *const *name = task->files; *name; name++) write_text(folder, *name, c->file);
    write_text(folder, "expected.txt", c->expected);
    free(folder);
}

void keep_cases(const test_plan *plan, const char *place) {
    const exercise *const task = plan->rubric.task;
    pool memory = {0};
    for (const kept_case *c = task->list_cases(&memory, &plan->options); c->name; c++)
        keep_case(task, c, place);
    clear_pool(&memory);
}

void keep_failed_cases(const marked_class *class, const char *place) {
    for (int32_t i = 0; i < class->hand_ins->count; i++) {
        result *const r = load_result(class, i);
        FOR_EACH_CHECK (c, r) {
            for (const failure *f = c->failures; f < c->failures + c->failure_count; f++) {
                if (f->input.name) keep_case(class->plan->rubric.task, &f->input, place);
            }
        }
        free_result(r);
    }
}
