#include "check/run/runner.h"

#include "check/run/isolation.h"
#include "check/run/processes.h"
#include "check/run/support/protocol.h"
#include "check/run/tempdir.h"
#include "check/text.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/syscall.h>
#endif

enum { NOT_RUNNABLE = 126, NOT_FOUND = 127, BY_SIGNAL = 128 }; /* statuses, as a shell gives them */

/* ---- Streams ---- */

void open_streams(int streams[STANDARD_STREAMS]) {
    for (int32_t i = 0; i < STANDARD_STREAMS; i++) {
#ifdef __linux__
        streams[i] = memfd_create("stream", MFD_CLOEXEC);
#else
        FILE *const file = tmpfile();
        streams[i] = file ? fcntl(fileno(file), F_DUPFD_CLOEXEC, 0) : -1;
        if (file) fclose(file);
#endif
        if (streams[i] < 0) fail("dewdrop", "cannot make a temporary file: %s", strerror(errno));
    }
}

void reset_streams(const int streams[STANDARD_STREAMS], const char *typed) {
    bool is_reset = true;
    for (int32_t i = 0; i < STANDARD_STREAMS; i++)
        is_reset &= ftruncate(streams[i], 0) == 0 && lseek(streams[i], 0, SEEK_SET) == 0;
    if (!is_reset || (typed && pwrite(streams[STDIN_FILENO], typed, strlen(typed), 0) < 0))
        fail("dewdrop", "cannot write a temporary file: %s", strerror(errno));
}

static char *read_stream(int stream, off_t size) {
    char *const text = need(malloc((size_t)size + 1));
    const ssize_t count = pread(stream, text, (size_t)size, 0);
    for (ssize_t i = 0; i < count; i++) {
        if (text[i] == '\0') text[i] = ' ';
    }
    text[MAX(count, 0)] = '\0';
    return text;
}

void collect_streams(const int streams[STANDARD_STREAMS], const launch *l, run_result *run) {
    enum { KEPT_OF_A_FLOOD = 64 << 10 };
    off_t output_size = lseek(streams[STDOUT_FILENO], 0, SEEK_END);
    off_t errors_size = lseek(streams[STDERR_FILENO], 0, SEEK_END);
    if (MAX(output_size, errors_size) >> 20 >= l->most_file_megabytes)
        run->ending = PRINTED_TOO_MUCH;
    if (run->ending != EXITED && run->ending != CRASHED) {
        output_size = MIN(output_size, KEPT_OF_A_FLOOD);
        errors_size = MIN(errors_size, KEPT_OF_A_FLOOD);
    }
    run->output = read_stream(streams[STDOUT_FILENO], output_size);
    run->errors = read_stream(streams[STDERR_FILENO], errors_size);
    run->has_read_keys = lseek(streams[STDIN_FILENO], 0, SEEK_CUR) > 0;
    const bool is_bubblewraps = strncmp(run->errors, "bwrap: ", strlen("bwrap: ")) == 0;
    if (is_bubblewraps && output_size == 0 && !l->is_trial)
        fail("dewdrop", "cannot confine a program: %s",
             escape(format_text("%.*s", (int)strcspn(run->errors, "\n"), run->errors)));
}

/* ---- Starting ---- */

/* This holds a program back until check_limits sees it. The system counts all of a user's tasks, so
 * those that run already are allowed for. A fork server keeps one share for itself. */
static void limit_tasks(const launch *l) {
    const int64_t running = count_tasks();
    if (running == 0) return;
    const int64_t shares = l->kind == BUILT_PROGRAM ? 2 : 1;
    const rlim_t tasks = (rlim_t)(running + shares * SPARE_TASKS);
    setrlimit(RLIMIT_NPROC, &(struct rlimit){tasks, tasks});
}

static void set_limits(const launch *l) {
    /* Passing a map by value takes much stack, and the sanitizer pads each frame. */
    enum { STACK_BYTES = 64 << 20, OPEN_FILES = 1024 };
    /* This one holds even if we are killed. */
    const rlim_t processor_seconds = (rlim_t)(l->seconds * core_count()) + 60;
    const rlim_t file_bytes = (rlim_t)l->most_file_megabytes << 20;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){processor_seconds, processor_seconds});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_bytes, file_bytes});
    setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_BYTES, STACK_BYTES});
    if (l->kind == BUILT_PROGRAM)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){OPEN_FILES, OPEN_FILES});
    if (l->kind != TOOL) limit_tasks(l);
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE); /* so that a stray read finds the same each time */
#endif
}

/* They are first moved out of the way, since one may sit where another must go. */
static void place_descriptors(const int descriptors[], int32_t count) {
    int moved[REPLY_PIPE + 1];
    assert(count <= COUNT(moved));
    for (int32_t i = 0; i < count; i++) moved[i] = fcntl(descriptors[i], F_DUPFD_CLOEXEC, count);
    for (int32_t i = 0; i < count; i++) dup2(moved[i], i);
}

/* Neither confinement takes away a file that our own caller left open. */
static void close_others_on_exec(int first) {
    enum { CLOSE_ON_EXEC = 4, MOST_DESCRIPTORS = 4096 };
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, UINT32_MAX, CLOSE_ON_EXEC) == 0) return;
#endif
    for (int i = first; i < MOST_DESCRIPTORS; i++) fcntl(i, F_SETFD, FD_CLOEXEC);
}

/* If it cannot be confined, errno is written to `status_pipe`. */
static _Noreturn void become_program(const launch *l, const int descriptors[], int32_t count,
                                     int status_pipe) {
    const int moved_pipe = fcntl(status_pipe, F_DUPFD_CLOEXEC, count);
    setsid();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    place_descriptors(descriptors, count);
    close_others_on_exec(count);
    set_limits(l);
    argument_list command = {0};
    if (!confine(l, &command)) {
        const int cause = errno;
        if (write(moved_pipe, &cause, sizeof cause) < 0) perror("dewdrop");
        _exit(NOT_RUNNABLE);
    }
    execvp(command.words[0], (char *const *)command.words);
    perror(command.words[0]);
    _exit(NOT_FOUND);
}

void open_pipe(int ends[2]) {
    if (pipe(ends) != 0) fail("dewdrop", "cannot make a pipe: %s", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

pid_t start_process(const launch *l, const int descriptors[], int32_t count) {
    int status_pipe[2];
    open_pipe(status_pipe);
    adopt_orphans();
    const pid_t child = fork();
    if (child < 0) fail("dewdrop", "cannot start a process: %s", strerror(errno));
    if (child == 0) become_program(l, descriptors, count, status_pipe[1]);
    close(status_pipe[1]);
    int cause = 0;
    const bool has_failed = read(status_pipe[0], &cause, sizeof cause) > 0;
    close(status_pipe[0]);
    if (has_failed && !l->is_trial)
        fail("dewdrop", "cannot confine a program: %s", strerror(cause));
    return child;
}

/* ---- Waiting ---- */

/* Filling memory takes processor time too, and much more on some machines than on others. So a
 * program is not out of time while its memory still grows: it is on its way to that limit.
 * `last_growth` is what it had used when it last gained a megabyte. */
static bool is_out_of_time(const launch *l, usage used, usage *last_growth) {
    const double seconds_for_a_megabyte = 0.25;
    if (used.bytes >= last_growth->bytes + (1 << 20)) *last_growth = used;
    return used.seconds > MAX(l->seconds, last_growth->seconds + seconds_for_a_megabyte);
}

static ending check_limits(const launch *l, pid_t leader, double waited, usage *last_growth) {
    const int64_t most_disk_bytes = (int64_t)l->most_file_megabytes << 22; /* four full files */
    const usage used = measure_offspring(leader);
    const int64_t bytes_before = last_growth->bytes;
    if (l->kind != TOOL && used.processes > MOST_PROCESSES) return STARTED_TOO_MANY;
    if (used.bytes >> 20 > MOST_MEGABYTES) return USED_TOO_MUCH_MEMORY;
    if (bytes_in_folder(l->writable) > most_disk_bytes) return USED_TOO_MUCH_DISK;
    if (stop_signal() || is_out_of_time(l, used, last_growth)) return TIMED_OUT;
    const bool has_grown = last_growth->bytes > bytes_before;
    return waited > 5 * l->seconds + 2 && !has_grown ? TIMED_OUT : NOT_ENDED;
}

static bool has_ended(pid_t child) {
    siginfo_t facts = {0};
    return waitid(P_PID, (id_t)child, &facts, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           facts.si_pid != 0;
}

ending await_process(const launch *l, pid_t leader, int descriptor) {
    enum { MILLISECONDS_BETWEEN_CHECKS = 50 };
    const int nap = descriptor < 0 ? 1 : MILLISECONDS_BETWEEN_CHECKS;
    const double start = seconds_now();
    struct pollfd ready = {descriptor, .events = POLLIN};
    usage last_growth = {0};
    for (int64_t napped = nap; poll(&ready, 1, nap) <= 0 && !has_ended(leader); napped += nap) {
        if (napped % MILLISECONDS_BETWEEN_CHECKS != 0) continue;
        const ending limit = check_limits(l, leader, seconds_now() - start, &last_growth);
        if (limit != NOT_ENDED) return limit;
    }
    return NOT_ENDED;
}

run_result read_status(int status) {
    if (!WIFSIGNALED(status)) return (run_result){EXITED, .code = WEXITSTATUS(status)};
    switch (WTERMSIG(status)) {
    case SIGXFSZ: return (run_result){.ending = PRINTED_TOO_MUCH};
    case SIGSYS: return (run_result){CRASHED, .code = SIGABRT}; /* See call_filter.c. */
    case SIGPROF:
    case SIGXCPU: return (run_result){.ending = TIMED_OUT};
    default: return (run_result){CRASHED, .code = WTERMSIG(status)};
    }
}

/* bubblewrap and the shell pass a signal on as an exit status. */
static run_result read_passed_status(int status) {
    static const int FAULTS[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL, SIGTRAP, SIGKILL};
    const run_result run = read_status(status);
    for (int32_t i = 0; run.ending == EXITED && i < COUNT(FAULTS); i++) {
        if (run.code == BY_SIGNAL + FAULTS[i]) return (run_result){CRASHED, .code = FAULTS[i]};
    }
    return run;
}

/* A descriptor that can be read once the child has ended, or -1 where the system has none. */
static int watch_child(pid_t child) {
#ifdef SYS_pidfd_open
    return (int)syscall(SYS_pidfd_open, child, 0);
#else
    (void)child;
    return -1;
#endif
}

static run_result wait_for(const launch *l, pid_t child) {
    const int watch = watch_child(child);
    const ending limit = await_process(l, child, watch);
    if (watch >= 0) close(watch);
    if (limit != NOT_ENDED) return (run_result){.ending = limit};
    int status = 0;
    waitpid(child, &status, 0);
    return read_passed_status(status);
}

run_result run_process(const launch *l) {
    int streams[STANDARD_STREAMS];
    open_streams(streams);
    reset_streams(streams, l->typed);
    const pid_t child = start_process(l, streams, STANDARD_STREAMS);
    run_result run = wait_for(l, child);
    kill_offspring(child);
    if (stop_signal()) give_up();
    collect_streams(streams, l, &run);
    for (int32_t i = 0; i < STANDARD_STREAMS; i++) close(streams[i]);
    if (run.ending == EXITED && !*run.output && (run.code == NOT_RUNNABLE || run.code == NOT_FOUND))
        run.ending = NEVER_STARTED;
    return run;
}

bool has_succeeded(const run_result *run) {
    return run->ending == EXITED && run->code == 0;
}

void clear_run(run_result *run) {
    free(run->output);
    free(run->errors);
    *run = (run_result){0};
}
