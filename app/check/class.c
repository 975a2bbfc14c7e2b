#include "check/class.h"

#include "check/run/program.h"
#include "check/run/tempdir.h"
#include "check/run/workers.h"

#include <stdio.h>

typedef struct {
    const marked_class *class;
    compiler cc;
} marking;

/* ---- One hand-in ---- */

typedef struct {
    result *result;
    int32_t index; /* among the hand-in's programs */
    bool is_idle;  /* It builds and earns nothing, as a starter or a hello-world does. */
} marked_program;

static marked_program mark_program(const marking *m, const hand_in *work, int32_t index) {
    const test_plan *const plan = m->class->plan;
    const char *const *const files = plan->rubric.task->files;
    const candidate *const c = &work->programs[index];
    const source_files sources = {c->folder, c->path, c->others, c->other_count};
    transcript t = {.seconds = plan->seconds};
    program *const p =
        c->folder ? open_source(&t, &m->cc, &sources, files) : open_executable(&t, c->path, files);
    const hand_in_facts facts = {.student = work->student, .misnaming = c->misnaming};
    marked_program marked = {grade(plan, &facts, &t), index, t.is_built};
    FOR_EACH_CHECK (earning, marked.result) {
        if (earning->kind == EARNS && earning->earned > 0) marked.is_idle = false;
    }
    close_program(p);
    clear_transcript(&t);
    return marked;
}

/* One that we failed to mark may be the best, so the hand-in is then left without a mark. */
static bool is_better(const marked_program *one, const marked_program *other) {
    if (one->result->trouble) return true;
    if (one->is_idle != other->is_idle) return other->is_idle;
    return one->result->mark > other->result->mark;
}

/* Those with another name than the task's are tried only if all that have it are idle. */
static marked_program mark_best_program(const marking *m, const hand_in *work) {
    marked_program best = mark_program(m, work, 0);
    for (int32_t i = 1; i < work->program_count && !best.result->trouble; i++) {
        const bool is_settled = work->programs[best.index].has_task_name && !best.is_idle;
        if (is_settled && !work->programs[i].has_task_name) break;
        const marked_program next = mark_program(m, work, i);
        if (is_better(&next, &best)) {
            free_result(best.result);
            best = next;
        } else {
            free_result(next.result);
        }
    }
    return best;
}

static marked_program mark_hand_in(const marking *m, const hand_in *work) {
    const test_plan *const plan = m->class->plan;
    if (!work->trouble) return mark_best_program(m, work);
    if (work->is_our_trouble)
        return (marked_program){.result = leave_unmarked(plan, work->student, work->trouble)};
    transcript t = {.seconds = plan->seconds};
    const hand_in_facts facts = {.student = work->student, .why_unusable = work->trouble};
    result *const r = grade(plan, &facts, &t);
    clear_transcript(&t);
    return (marked_program){.result = r};
}

/* ---- What the workers leave on disk ---- */

static char *path_of_result(const marked_class *class, int32_t index) {
    return format_text("%s/%d", class->folder, index);
}

static char *path_of_choice(const marked_class *class, int32_t index) {
    return format_text("%s/%d.choice", class->folder, index);
}

/* It is renamed into place, so that a worker which dies leaves no half of a file. */
static void save_file(const marked_class *class, const char *path, const char *bytes, size_t size) {
    char *const draft = format_text("%s.draft", path);
    put_file(class->folder, name_of(draft), bytes, size);
    rename(draft, path);
    free(draft);
}

static void save_result(const void *context, int32_t index) {
    const marking *const m = context;
    const hand_in *const work = &m->class->hand_ins->items[index];
    const marked_program best = mark_hand_in(m, work);
    char *const remark = complete_remark(work, best.index);
    if (remark) add_result_note(best.result, remark);
    free(remark);

    char *const choice_path = path_of_choice(m->class, index);
    const char choice = (char)best.index;
    save_file(m->class, choice_path, &choice, 1);
    free(choice_path);

    char *const path = path_of_result(m->class, index);
    const text_buffer bytes = pack_result(best.result);
    save_file(m->class, path, bytes.text, (size_t)bytes.length);
    free(bytes.text);
    free(path);
    free_result(best.result);
}

/* Notes in the hand-in which of its programs was marked. */
static void load_choice(const marked_class *class, int32_t index) {
    hand_in *const work = &class->hand_ins->items[index];
    char *const path = path_of_choice(class, index);
    file_content saved;
    const bool is_saved = try_read_file(path, &saved) == 0;
    free(path);
    if (!is_saved) return;
    work->marked_program = (uint8_t)saved.bytes[0];
    free(saved.bytes);
    char *const remark = complete_remark(work, work->marked_program);
    free(work->remark);
    work->remark = remark;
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
        has_source |= hand_ins->items[i].programs[0].folder != NULL;
    marked_class class = {plan, hand_ins, .folder = make_temp_folder()};
    marking m = {.class = &class};
    if (has_source) m.cc = find_compiler();
    run_workers(&(job_list){save_result, &m, hand_ins->count}, workers, progress, context);
    free(m.cc.support_folder);
    for (int32_t i = 0; i < hand_ins->count; i++) load_choice(&class, i);
    class.sources = compare_sources(hand_ins, plan->rubric.task);
    return class;
}

void clear_class(marked_class *class) {
    clear_comparison(&class->sources);
    free(class->folder);
}
