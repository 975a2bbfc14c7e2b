#include "check/report/kept_cases.h"

#include "check/report/own_folder.h"

#include <string.h>

static void keep_file(own_folder *folder, const kept_case *c, const char *name, const char *text) {
    char *const path = format_text("%s/%s", c->name, name);
    if (!try_put_own_file(folder, path, text, strlen(text)))
        fprintf(stderr,
                "%s/%s is not as Dewdrop wrote it, so it stays. Delete it to get the case.\n",
                folder->path, path);
    free(path);
}

static void keep_case(own_folder *folder, const exercise *task, const kept_case *c) {
    for (const char *const *name = task->files; *name; name++) keep_file(folder, c, *name, c->file);
    keep_file(folder, c, "expected.txt", c->expected);
}

void keep_cases(const test_plan *plan, const result_list *results, const char *place) {
    const exercise *const task = plan->rubric.task;
    own_folder folder = open_own_folder(place);
    pool memory = {0};
    for (const kept_case *c = task->list_cases(&memory, &plan->options); c->name; c++)
        keep_case(&folder, task, c);
    for (int32_t i = 0; i < results->count; i++) {
        FOR_EACH_CHECK (c, results->items[i]) {
            for (const failure *f = c->failures; f < c->failures + c->failure_count; f++) {
                if (f->input.name) keep_case(&folder, task, &f->input);
            }
        }
    }
    clear_pool(&memory);
    close_own_folder(&folder);
}
