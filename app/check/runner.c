#include "check/runner.h"

#include "check/processes.h"
#include "check/workshop.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/mman.h>
#include <sys/personality.h>
#endif

enum { NOT_RUNNABLE = 126, NOT_FOUND = 127, BY_SIGNAL = 128 }; /* statuses, as a shell gives them */

static bool is_confined;

static void execute(const launch *l) {
    const char *const sandbox[] = {"bwrap",
                                   "--unshare-all",
                                   "--die-with-parent",
                                   "--cap-drop",
                                   "ALL",
                                   "--ro-bind",
                                   "/",
                                   "/",
                                   "--dev",
                                   "/dev",
                                   "--proc",
                                   "/proc",
                                   "--bind",
                                   l->writable,
                                   l->writable,
                                   "--remount-ro",
                                   "/dev",
                                   "--chdir",
                                   l->folder,
                                   "--"};
    const char *line[COUNT(sandbox) + MOST_ARGUMENTS];
    memcpy(line, sandbox, sizeof sandbox);
    memcpy(line + COUNT(sandbox), l->arguments, sizeof l->arguments);
    const char *const *const command = is_confined ? line : l->arguments;
    execvp(command[0], (char *const *)command);
}

static _Noreturn void become(const launch *l, FILE *const streams[3]) {
    /* The limit on processor time holds even if we are killed. */
    const rlim_t processor_seconds = (rlim_t)(l->seconds * core_count()) + 2;
    const rlim_t file_bytes = (rlim_t)l->most_file_megabytes << 20;
    setsid();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){processor_seconds, processor_seconds});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_bytes, file_bytes});
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE); /* so that a stray read finds the same each time */
#endif
    for (const char *const *variable = l->variables; *variable; variable++)
        putenv((char *)*variable);
    for (int i = 0; i < 3; i++) dup2(fileno(streams[i]), i);
    if (chdir(l->folder) == 0 && setenv("TMPDIR", l->writable, true) == 0) execute(l);
    perror(l->arguments[0]);
    _exit(NOT_FOUND);
}

static run_result read_status(int status) {
    static const int FAULTS[] = {SIGSEGV, SIGABRT, SIGFPE,  SIGBUS,
                                 SIGILL,  SIGTRAP, SIGKILL, SIGXFSZ};
    int fault = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    /* bubblewrap passes a signal on as a status. */
    for (int32_t i = 0; is_confined && !fault && i < COUNT(FAULTS); i++) {
        if (WEXITSTATUS(status) == BY_SIGNAL + FAULTS[i]) fault = FAULTS[i];
    }
    if (!fault) return (run_result){EXITED, .code = WEXITSTATUS(status)};
    return (run_result){fault == SIGXFSZ ? PRINTED_TOO_MUCH : CRASHED, .code = fault};
}

static run_result wait_for(pid_t child, double deadline) {
    int status;
    for (int32_t naps = 1; waitpid(child, &status, WNOHANG) != child; naps++) {
        if (stop_signal() || seconds_now() > deadline) return (run_result){.ending = TIMED_OUT};
        if (naps % 150 == 0 && megabytes_in_use(child) > MOST_MEGABYTES)
            return (run_result){.ending = USED_TOO_MUCH_MEMORY};
        nanosleep(&(struct timespec){0, 500000}, NULL);
    }
    return read_status(status);
}

/* A file without a name, kept in memory where the system can. */
static FILE *open_stream(const char *text) {
#ifdef __linux__
    FILE *const stream = fdopen(memfd_create("stream", MFD_CLOEXEC), "w+");
#else
    FILE *const stream = tmpfile();
#endif
    if (!stream || fputs(text, stream) < 0 || fseek(stream, 0, SEEK_SET) != 0)
        fail("dewdrop", "cannot make a temporary file: %s", strerror(errno));
    return stream;
}

/* Closes it. */
static char *collect(FILE *stream, size_t *largest) {
    fseek(stream, 0, SEEK_END);
    const size_t size = (size_t)ftell(stream);
    char *const text = need(malloc(size + 1));
    size_t kept = 0;
    rewind(stream);
    for (int byte; kept < size && (byte = getc(stream)) != EOF;) {
        if (byte != '\0') text[kept++] = (char)byte;
    }
    text[kept] = '\0';
    *largest = MAX(*largest, size);
    fclose(stream);
    return text;
}

run_result run_program(const launch *l) {
    FILE *const streams[] = {open_stream(l->typed ? l->typed : ""), open_stream(""),
                             open_stream("")};
    adopt_orphans();
    const double start = seconds_now();
    const pid_t child = fork();
    if (child < 0) fail("dewdrop", "cannot start a process: %s", strerror(errno));
    if (child == 0) become(l, streams);
    run_result run = wait_for(child, start + l->seconds);
    run.seconds = seconds_now() - start;
    kill_offspring(child);
    if (stop_signal()) give_up();
    size_t largest = 0;
    run.output = collect(streams[1], &largest);
    run.errors = collect(streams[2], &largest);
    if (largest >> 20 >= (size_t)l->most_file_megabytes) run.ending = PRINTED_TOO_MUCH;
    if (run.ending == EXITED && !*run.output && (run.code == NOT_RUNNABLE || run.code == NOT_FOUND))
        run.ending = NEVER_STARTED;
    fclose(streams[0]);
    return run;
}

void clear_run(run_result *run) {
    free(run->output);
    free(run->errors);
    *run = (run_result){0};
}

bool confine_runs(void) {
    char *const folder = make_workshop_folder();
    is_confined = true;
    run_result run = run_program(&(launch){
        {"true"}, .folder = folder, .writable = folder, .seconds = 10, .most_file_megabytes = 1});
    is_confined = run.ending == EXITED && run.code == 0;
    clear_run(&run);
    free(folder);
    return is_confined;
}
