#include "check/run/program.h"

#include "check/run/sandbox.h"
#include "check/run/tempdir.h"

#include <string.h>

#define SANITIZER_OPTIONS                                                                          \
    "ASAN_OPTIONS=halt_on_error=0:detect_leaks=0:allocator_may_return_null=1:print_legend=0:"      \
    "symbolize=0:detect_stack_use_after_return=0:max_malloc_fill_size=1048576"

/* Until a run has used up the whole limit, each gets all of it. After that, a hang is no surprise,
 * and a run gets only many times what the slowest answer took. */
static double time_limit(const program *p) {
    const double least = 0.05;
    if (p->wasted_seconds < p->seconds) return p->seconds;
    return MIN(p->seconds, MAX(least, 10 * p->most_seconds));
}

static double patience(const program *p) {
    return 4 * MAX(p->seconds, 3);
}

static void count_time(program *p, const run_result *run, double limit) {
    switch (run->ending) {
    case EXITED:
        p->finished_runs++;
        p->total_seconds += run->seconds;
        p->most_seconds = MAX(p->most_seconds, run->seconds);
        break;
    case TIMED_OUT: p->wasted_seconds += limit; break;
    case BLOCKED:
    case USED_TOO_MUCH_DISK:
    case USED_TOO_MUCH_MEMORY: p->wasted_seconds += patience(p) / 3; break;
    default: break;
    }
}

static run_result run_with_shim(program *p, launch *l, const program_input *input) {
    l->arguments[0] = p->executable;
    l->readable[0] = p->executable;
    l->sees = LIBRARIES;
    l->variables[0] =
        p->filling == ZEROS ? SANITIZER_OPTIONS ":malloc_fill_byte=0" : SANITIZER_OPTIONS;
    l->variables[1] = "UBSAN_OPTIONS=";
    server_request request = {input->dice, 20000 + INT64_C(300) * input->steps,
                              .most_microseconds = (int64_t)(l->seconds * 1e6)};
    if (input->substitutes_file)
        snprintf(request.substitute, sizeof request.substitute, "%s", p->file_names[0]);
    return run_forked(&p->server, l, &request);
}

/* A shell tells a program that cannot start from one that fails. */
static run_result run_executable(const program *p, launch *l) {
    const char *const command[] = {"/bin/sh", "-c", "exec \"$0\"", p->executable};
    memcpy(l->arguments, command, sizeof command);
    return run_process(l);
}

run_result run_program(program *p, const program_input *input) {
    if (p->wasted_seconds >= patience(p))
        return (run_result){NOT_RUN, .output = need(strdup("")), .errors = need(strdup(""))};
    if (!p->folder) p->folder = make_temp_folder();
    for (const char *const *name = p->file_names; *name; name++) {
        put_file(p->folder, *name, input->file, strlen(input->file));
        if (p->has_shim) hand_over(p->folder, *name);
    }
    launch l = {.folder = p->folder,
                .writable = p->folder,
                .typed = input->typed,
                .seconds = time_limit(p),
                .most_file_megabytes = MOST_OUTPUT_MEGABYTES};
    const run_result run = p->has_shim ? run_with_shim(p, &l, input) : run_executable(p, &l);
    count_time(p, &run, l.seconds);
    empty_folder(p->folder);
    return run;
}

void renew_patience(program *p) {
    p->wasted_seconds = MIN(p->wasted_seconds, p->seconds);
}

bool is_slow(const program *p) {
    const double quick_seconds = 0.05;
    return !p->has_shim || p->total_seconds > quick_seconds * p->finished_runs;
}

void stop_program(program *p) {
    stop_server(&p->server);
}
