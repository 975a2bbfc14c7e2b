#include "check/class.h"

#include "check/run/program.h"
#include "check/run/tempdir.h"
#include "check/run/workers.h"

#include <stdio.h>

typedef struct {
    const marked_class *class;
    compiler cc;
} marking;

static result *mark_hand_in(const marking *m, const hand_in *work) {
    const test_plan *const plan = m->class->plan;
    const char *const *const files = plan->rubric.task->files;
    transcript t = {.seconds = plan->seconds};
    const source_files sources = {work->folder, work->path, work->others, work->other_count};
    program *p = NULL;
    if (work->path)
        p = work->folder ? open_source(&t, &m->cc, &sources, files)
                         : open_executable(&t, work->path, files);
    hand_in_facts facts = {.student = work->student};
    *(work->path ? &facts.misnaming : &facts.why_unusable) = work->trouble;
    result *const r = grade(plan, &facts, &t);
    if (work->remark) add_result_note(r, work->remark);
    if (p) close_program(p);
    clear_transcript(&t);
    return r;
}

static char *path_of_result(const marked_class *class, int32_t index) {
    return format_text("%s/%d", class->folder, index);
}

/* It is renamed into place, so that a worker which dies leaves no half of a result. */
static void save_result(const void *context, int32_t index) {
    const marking *const m = context;
    result *const r = mark_hand_in(m, &m->class->hand_ins->items[index]);
    const text_buffer bytes = pack_result(r);
    char *const path = path_of_result(m->class, index);
    char *const draft = format_text("%s.draft", path);
    put_file(m->class->folder, name_of(draft), bytes.text, (size_t)bytes.length);
    rename(draft, path);
    free(draft);
    free(path);
    free(bytes.text);
    free_result(r);
}

result *load_result(const marked_class *class, int32_t index) {
    char *const path = path_of_result(class, index);
    file_content saved;
    const bool is_saved = try_read_file(path, &saved) == 0;
    free(path);
    if (is_saved) return unpack_result(saved.bytes);
    return leave_unmarked(class->plan, class->hand_ins->items[index].student,
                          "the checker itself failed on this hand-in");
}

marked_class mark_class(const test_plan *plan, const hand_in_list *hand_ins, int32_t workers,
                        dew_progress progress, void *context) {
    bool has_source = false;
    for (int32_t i = 0; i < hand_ins->count; i++)
        has_source |= hand_ins->items[i].path && hand_ins->items[i].folder;
    marked_class class = {plan, hand_ins, .folder = make_temp_folder()};
    marking m = {.class = &class};
    if (has_source) m.cc = find_compiler();
    run_workers(&(job_list){save_result, &m, hand_ins->count}, workers, progress, context);
    free(m.cc.support_folder);
    class.sources = compare_sources(hand_ins, plan->rubric.task);
    return class;
}

void clear_class(marked_class *class) {
    clear_comparison(&class->sources);
    free(class->folder);
}
