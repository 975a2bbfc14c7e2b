#include "check/run/program.h"

#include "check/run/build.h"
#include "check/run/fork_server.h"
#include "check/run/isolation.h"
#include "check/run/line_table.h"
#include "check/run/run_limits.h"
#include "check/run/runtime_error.h"
#include "check/run/tempdir.h"

#include <string.h>
#include <time.h>

/* The shim handles the signals and fills new memory. Wide red zones let a program that runs a
 * little past a block go on. The small pool of frames is quick to fork. */
#define SANITIZER_OPTIONS                                                                          \
    "ASAN_OPTIONS=halt_on_error=0:detect_leaks=0:allocator_may_return_null=1:symbolize=0:"         \
    "print_legend=0:print_summary=0:malloc_context_size=0:handle_segv=0:handle_sigbus=0:"          \
    "handle_sigfpe=0:use_sigaltstack=0:malloc_fill_byte=0:redzone=64:quarantine_size_mb=16:"       \
    "detect_stack_use_after_return=1:max_uar_stack_size_log=16:detect_odr_violation=0"

enum { MOST_STOPPED_RUNS = 4 };

/* One build of a source. */
typedef struct {
    line_table lines; /* Its executable is NULL until it is built. */
    fork_server server;
} served_build;

struct program {
    transcript *t;
    const char *const *file_names;
    char *folder; /* that it runs in */
    int32_t stopped_runs;
    runtime_error last_stop;

    const char *path; /* of an executable */
    time_t last_end;

    source_files sources;
    build build;
    served_build with_zeros, with_garbage;
    bool has_strayed;
    stack_history stacks;
    bool has_sought_unset;
    const compiler_message *unset_variable;
};

/* ---- Any run ---- */

static run_record skip_run(const program *p) {
    return (run_record){.output = need(strdup("")), .ending = RUN_SKIPPED, .fatal = p->last_stop};
}

/* Lays out the input. The launch's `typed` is for finish_run to free. */
static launch begin_run(const program *p, const run_input *input) {
    for (const char *const *name = p->file_names; *name; name++) {
        put_file(p->folder, *name, input->file, strlen(input->file));
        if (!p->path) hand_over(p->folder, *name);
    }
    return (launch){.folder = p->folder,
                    .writable = p->folder,
                    .typed = write_typing(input),
                    .most_file_megabytes = MOST_OUTPUT_MEGABYTES};
}

static run_record finish_run(const program *p, const launch *l, const run_result *result) {
    run_record run = {.output = result->output, .has_read_keys = result->has_read_keys};
    record_ending(&run, result->ending, result->code);
    empty_folder(p->folder);
    free(result->errors);
    free((char *)l->typed);
    return run;
}

static void count_stop(program *p, const run_record *run) {
    p->stopped_runs++;
    p->last_stop = run->fatal;
}

static program *open_program(transcript *t, const char *const file_names[]) {
    program *const p = need(calloc(1, sizeof *p));
    p->t = t;
    p->file_names = file_names;
    p->folder = make_temp_folder();
    t->runner = p;
    return p;
}

/* ---- An executable ---- */

static void await_next_second(time_t last) {
    while (time(NULL) == last) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        /* time() lags behind that clock by some milliseconds. */
        const long rest = now.tv_sec == last ? 999999999 - now.tv_nsec : 1000000;
        nanosleep(&(struct timespec){0, rest}, NULL);
    }
}

static run_record run_executable(void *runner, const run_input *input, int64_t most_steps) {
    (void)most_steps;
    program *const p = runner;
    if (p->stopped_runs >= MOST_STOPPED_RUNS) return skip_run(p);
    if (input->waits) await_next_second(p->last_end);
    launch l = begin_run(p, input);
    l.kind = GIVEN_PROGRAM;
    l.readable[0] = p->path;
    l.seconds = p->t->seconds;
    /* A shell tells a program that cannot start from one that fails. */
    ADD(&l.command, "/bin/sh", "-c", "exec \"$0\"", p->path);
    const run_result result = run_process(&l);
    p->last_end = time(NULL);
    const run_record run = finish_run(p, &l, &result);
    if (run.ending == RUN_ENDLESS || run.ending == RUN_SKIPPED) count_stop(p, &run);
    return run;
}

program *open_executable(transcript *t, const char *path, const char *const file_names[]) {
    program *const p = open_program(t, file_names);
    p->path = pool_text(&t->memory, "%s", path);
    t->is_built = true;
    t->run = run_executable;
    return p;
}

/* ---- A source ---- */

/* A build without the sanitizers takes half the time. But what a stray access does depends on
 * them, and a program that strays must not seem to depend on garbage for that reason. */
static served_build *choose_build(program *p, const run_input *input) {
    if (!input->has_garbage) return &p->with_zeros;
    line_table *const lines = &p->with_garbage.lines;
    if (!lines->executable) lines->executable = build_with_garbage(&p->build, p->has_strayed);
    return lines->executable ? &p->with_garbage : &p->with_zeros;
}

static void learn_from_run(program *p, const run_record *run, const shim_report *report) {
    const incident_kind cause = report->fatal.kind;
    p->has_strayed |= run->stray_count > 0 || cause == DOUBLE_FREE || cause == BAD_FREE;
    note_stack(&p->stacks, run, report);
    /* What the shim counts is quick to stop, so only the other limits are rationed. */
    const bool is_counted =
        cause == OUT_OF_STEPS || cause == OUT_OF_STACK || cause == TOO_MUCH_OUTPUT;
    if (run->ending == RUN_SKIPPED || (run->ending == RUN_ENDLESS && !is_counted))
        count_stop(p, run);
}

static run_record run_source(void *runner, const run_input *input, int64_t most_steps) {
    program *const p = runner;
    if (p->stopped_runs >= MOST_STOPPED_RUNS) return skip_run(p);
    served_build *const chosen = choose_build(p, input);
    const shim_request request = make_request(&p->stacks, input, most_steps, p->file_names[0]);
    launch l = begin_run(p, input);
    ADD(&l.command, chosen->lines.executable);
    l.readable[0] = chosen->lines.executable;
    l.kind = BUILT_PROGRAM;
    l.variables[0] = SANITIZER_OPTIONS;
    /* The shim's timer comes first, since it saves the output. */
    l.seconds = (double)request.most_microseconds / 1e6 + 1;
    shim_report report;
    const run_result result = run_forked(&chosen->server, &l, &request, &report);
    run_record run = finish_run(p, &l, &result);
    find_lines(&chosen->lines, &report);
    record_report(&run, &report, most_steps);
    learn_from_run(p, &run, &report);
    return run;
}

static const compiler_message *find_unset_variable(void *runner) {
    program *const p = runner;
    if (!p->has_sought_unset) p->unset_variable = warn_of_unset_variable(&p->build);
    p->has_sought_unset = true;
    return p->unset_variable;
}

program *open_source(transcript *t, const compiler *cc, const source_files *sources,
                     const char *const file_names[]) {
    program *const p = open_program(t, file_names);
    p->sources = *sources;
    p->build = build_program(t, cc, &p->sources);
    if (!t->is_built) return p;
    p->with_zeros.lines = (line_table){p->build.executable, .source_name = t->source_name};
    p->with_garbage.lines = (line_table){.source_name = t->source_name};
    t->run = run_source;
    t->find_unset_variable = find_unset_variable;
    if (!cc->has_sanitizers)
        add_note(t, "the compiler has no AddressSanitizer, so the use of arrays was not checked");
    if (!cc->can_fill_variables)
        add_note(t,
                 "the compiler lacks -ftrivial-auto-var-init, so unset variables were not checked");
    return p;
}

void close_program(program *p) {
    stop_server(&p->with_zeros.server);
    stop_server(&p->with_garbage.server);
    if (p->build.place.folder) remove_tree(p->build.place.folder);
    remove_tree(p->folder);
    free(p->with_zeros.lines.items);
    free(p->with_garbage.lines.items);
    free(p->folder);
    free(p);
}
