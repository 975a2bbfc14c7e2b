/* The checker in the browser. This file stands in for class.c and run/program.c; all else is
 * shared. */
#include "student/engine/host.h"

#include "check/grade/grade.h"
#include "check/page/html_report.h"
#include "check/run/compiler_messages.h"
#include "check/run/dialect.h"
#include "check/run/run_limits.h"
#include "check/run/runtime_error.h"

#include <string.h>

typedef struct {
    const exercise *task;
    transcript t;
    const char *unit; /* what is compiled */
    bool is_garbage_tried, is_garbage_built;
    stack_history stacks;
} program;

void *allocate(size_t size) {
    return need(malloc(size));
}

/* ---- Running ---- */

static run_record make_run(void *runner, const run_input *input, int64_t most_steps) {
    program *const p = runner;
    if (input->has_garbage && !p->is_garbage_tried)
        free(host_build(p->unit, true, &p->is_garbage_built));
    p->is_garbage_tried |= input->has_garbage;
    for (const char *const *name = p->task->files; *name; name++) host_add_file(*name, input->file);
    const shim_request request = make_request(&p->stacks, input, most_steps, p->task->files[0]);
    char *const typed = write_typing(input);
    shim_report report = {0};
    run_record run = {.output = host_run(input->has_garbage && p->is_garbage_built, typed, &request,
                                         sizeof request, &report, sizeof report)};
    free(typed);
    run.has_read_keys = host_has_read_keys();
    report.fatal.line = (int32_t)report.fatal.address;
    report.stray_count = MAX(0, MIN(report.stray_count, MOST_INCIDENTS));
    for (int32_t i = 0; i < report.stray_count; i++)
        report.strays[i].line = (int32_t)report.strays[i].address;
    record_ending(&run, EXITED, host_exit_status());
    record_report(&run, &report, most_steps);
    note_stack(&p->stacks, &run, &report);
    return run;
}

/* ---- Building ---- */

static message_list read_messages(transcript *t, const char *said) {
    return read_compiler_messages(
        &t->memory, &(compiler_output){said, t->source, t->source_name, !t->is_built});
}

static const compiler_message *find_unset_variable(void *runner) {
    program *const p = runner;
    const message_list messages = read_messages(&p->t, host_analyse(p->unit));
    return find_unset_warning(&messages);
}

static void build(program *p) {
    for (const char *const *flag = DIALECT_FLAGS; *flag; flag++) host_add_flag(*flag);
    for (const char *const *flag = CLANG_FLAGS; *flag; flag++) host_add_flag(*flag);
    for (const embedded_file *file = OTHER_HEADERS; file->name; file++)
        host_add_header(file->name, file->text);
    transcript *const t = &p->t;
    dialect d = {0};
    const char *preprocessed = "";
    const char *said;
    do {
        p->unit = format_text("%s#line 1 \"%s\"\n%s\n", write_preamble(&d, preprocessed),
                              t->source_name, t->source);
        preprocessed = host_preprocess(p->unit);
        said = host_build(p->unit, false, &t->is_built);
    } while (!t->is_built && widen_dialect(&d, said));
    t->tokens = t->is_built ? split_preprocessed(preprocessed) : split_source(t->source);
    const message_list messages = read_messages(t, said);
    t->messages = messages.items;
    t->message_count = messages.count;
    for (const compiler_message *m = t->messages; m < t->messages + t->message_count; m++)
        host_tell_message((int32_t)m->kind, m->line, m->column, m->text,
                          m->advice ? m->advice : "");
}

static program *open_source(const char *exercise_name, const char *source) {
    program *const p = need(calloc(1, sizeof *p));
    p->task =
        strcmp(exercise_name, BUBBLES_EXERCISE.name) == 0 ? &BUBBLES_EXERCISE : &BOTANIST_EXERCISE;
    p->t = (transcript){.source = source,
                        .source_name = format_text("%s.c", exercise_name),
                        .seconds = DEFAULT_SECONDS,
                        .run = make_run,
                        .find_unset_variable = find_unset_variable,
                        .runner = p};
    build(p);
    return p;
}

/* ---- The two requests ---- */

/* --print-rubric wrote these lines, so each is right but for the heading. */
static rubric read_points(const exercise *task, const char *points) {
    rubric r = standard_rubric(task);
    span line;
    for (int32_t number = 1; take_line(&points, &line); number++) {
        const size_t id_length = strcspn(line.text, ",");
        const char *const value = line.text + id_length + 1;
        dew_error error;
        if (number > 1 &&
            set_points(&r, task, say("%.*s", (int)id_length, line.text).text,
                       say("%.*s", (int)strcspn(value, ","), value).text, number, &error) != DEW_OK)
            fail("the rubric", "%s", error.message);
    }
    return r;
}

const char *check_source(const char *exercise_name, const char *source, const char *points) {
    program *const p = open_source(exercise_name, source);
    const test_plan plan = {read_points(p->task, points), {.seed = 1}, DEFAULT_SECONDS};
    const result *const r = grade(&plan, &(hand_in_facts){.student = "you"}, &p->t);
    text_buffer html = {0};
    put_report(&html, r);
    host_tell_mark(r->mark);
    return finish_text(&html);
}

const char *run_source(const char *exercise_name, const char *source, const char *file,
                       int32_t clock) {
    program *const p = open_source(exercise_name, source);
    if (!p->t.is_built) return NULL;
    const run_record *const run = run_on(&p->t, &(run_input){file, "", .clock = (uint32_t)clock});
    if (*run->missing_file)
        host_tell_error(0, format_text("it tries to open \"%s\", but the file is %s",
                                       run->missing_file, p->task->files[0]));
    for (int32_t i = 0; i < run->stray_count; i++)
        host_tell_error(run->strays[i].line, run->strays[i].text.text);
    if (run->fatal.id) host_tell_error(run->fatal.line, run->fatal.text.text);
    return run->output;
}
