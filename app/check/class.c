#include "check/class.h"

#include "check/run/find_compiler.h"
#include "check/run/program.h"
#include "check/run/tempdir.h"
#include "check/run/workers.h"

#include <stdio.h>

typedef struct {
    const marked_class *class;
    compiler cc;
    char *folder; /* in which the workers leave the results */
} marking;

/* ---- One hand-in ---- */

typedef struct {
    result *result;
    int32_t index; /* among the hand-in's programs */
    bool is_idle;  /* It builds and earns nothing, as a starter or a hello-world does. */
} marked_program;

/* Lookalikes are sought in all of a program's files. */
static const char *read_other_sources(pool *memory, const candidate *c) {
    text_buffer sources = {0};
    for (int32_t i = 0; i < c->other_count; i++) {
        file_content content;
        if (try_read_file(c->others[i], &content) == 0) append(&sources, "\n%s", content.bytes);
        free(content.bytes);
    }
    return pool_adopt(memory, sources.text);
}

static marked_program mark_program(const marking *m, const hand_in *work, int32_t index) {
    const test_plan *const plan = m->class->plan;
    const char *const *const files = plan->rubric.task->files;
    const candidate *const c = &work->programs[index];
    const source_files sources = {c->folder, c->path, c->others, c->other_count};
    transcript t = {.seconds = plan->seconds};
    program *const p =
        c->folder ? open_source(&t, &m->cc, &sources, files) : open_executable(&t, c->path, files);
    const hand_in_facts facts = {work->student, work->trouble, c->misnaming};
    marked_program marked = {grade(plan, &facts, &t), index, t.is_built};
    FOR_EACH_CHECK (earning, marked.result) {
        if (earning->kind == EARNS && earning->earned > 0) marked.is_idle = false;
    }
    marked.result->other_sources = read_other_sources(&marked.result->memory, c);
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
    if (work->is_our_trouble)
        return (marked_program){.result = leave_unmarked(plan, work->student, work->trouble)};
    if (work->program_count > 0) return mark_best_program(m, work);
    transcript t = {.seconds = plan->seconds};
    const hand_in_facts facts = {.student = work->student, .why_unusable = work->trouble};
    result *const r = grade(plan, &facts, &t);
    clear_transcript(&t);
    return (marked_program){.result = r};
}

/* ---- What the workers leave on disk ---- */

static void save_result(const void *context, int32_t index) {
    const marking *const m = context;
    const hand_in *const work = &m->class->hand_ins->items[index];
    const marked_program best = mark_hand_in(m, work);
    result *const r = best.result;
    r->remark = pool_adopt(&r->memory, complete_remark(work, best.index));
    if (r->remark) add_result_note(r, r->remark);
    const text_buffer packed = pack_result(r);
    put_file(m->folder, say("%d", index).text, packed.text, (size_t)packed.length);
    free(packed.text);
    free_result(r);
}

static result *load_result(const marking *m, int32_t index) {
    const hand_in *const work = &m->class->hand_ins->items[index];
    char *const path = format_text("%s/%d", m->folder, index);
    file_content saved;
    result *r = try_read_file(path, &saved) == 0 ? unpack_result(saved.bytes) : NULL;
    free(path);
    if (!r)
        r = leave_unmarked(m->class->plan, work->student,
                           "the checker itself failed on this hand-in");
    r->name = work->name;
    r->id = work->id;
    r->is_from_moodle = work->site == MOODLE;
    r->lateness = work->is_late ? "LATE" : NULL;
    return r;
}

marked_class mark_class(const test_plan *plan, const hand_in_list *hand_ins, int32_t workers,
                        dew_progress progress, void *context) {
    bool has_source = false;
    for (int32_t i = 0; i < hand_ins->count; i++)
        has_source |= hand_ins->items[i].programs[0].folder != NULL;
    marked_class class = {plan, .hand_ins = hand_ins};
    marking m = {&class, .folder = make_temp_folder()};
    if (has_source) m.cc = find_compiler();
    run_workers(&(job_list){save_result, &m, hand_ins->count}, workers, progress, context);
    for (int32_t i = 0; i < hand_ins->count; i++) add_result(&class.results, load_result(&m, i));
    class.sources = compare_sources(&class.results, plan->rubric.task);
    free(m.cc.support_folder);
    free(m.folder);
    return class;
}

void clear_class(marked_class *class) {
    clear_comparison(&class->sources);
    clear_results(&class->results);
}
