#include "check/runner.h"

#include "check/processes.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const int FATAL_SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};

static char *workshop;
static volatile sig_atomic_t fatal_signal;

/* Follows no links, and opens up any folder that the program locked. */
static void remove_tree(int parent, const char *name) {
    if (unlinkat(parent, name, 0) == 0 || errno == ENOENT) return;
    fchmodat(parent, name, S_IRWXU, 0);
    DIR *const folder =
        fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_tree(dirfd(folder), entry->d_name);
    }
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

static void note_signal(int number) {
    fatal_signal = number;
}

const char *open_workshop(void) {
    const char *const given = getenv("TMPDIR");
    const char *const place = given && *given == '/' ? given : "/tmp";
    for (int32_t i = 0; i < DEW_COUNT(FATAL_SIGNALS); i++) signal(FATAL_SIGNALS[i], note_signal);
    signal(SIGCHLD, SIG_DFL);
    workshop = format_text("%s/dewdrop-XXXXXX", place);
    if (!mkdtemp(workshop)) fail(place, "cannot make a folder: %s", strerror(errno));
    before_failing(close_workshop);
    adopt_orphans();
    return workshop;
}

void close_workshop(void) {
    before_failing(NULL);
    remove_tree(AT_FDCWD, workshop);
    free(workshop);
    for (int32_t i = 0; i < DEW_COUNT(FATAL_SIGNALS); i++) signal(FATAL_SIGNALS[i], SIG_DFL);
    if (fatal_signal) raise(fatal_signal);
}

typedef struct {
    const char *const *arguments;
    const char *folder; /* to run in */
    double seconds;
    rlim_t most_file_bytes;
    char *output, *errors; /* paths */
} launch;

static _Noreturn void become(const launch *l) {
    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
    /* The limit on processor time holds even if we are killed. */
    const rlim_t processor_seconds = (rlim_t)(l->seconds * core_count()) + 2;
    setsid();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){processor_seconds, processor_seconds});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){l->most_file_bytes, l->most_file_bytes});
    if (dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
        dup2(open(l->output, flags, 0600), STDOUT_FILENO) >= 0 &&
        dup2(open(l->errors, flags, 0600), STDERR_FILENO) >= 0 && chdir(l->folder) == 0 &&
        setenv("TMPDIR", workshop, true) == 0) {
        execv(l->arguments[0], (char *const *)l->arguments);
    }
    perror(CANNOT_START);
    _exit(127);
}

static run_result wait_for(pid_t child, double seconds) {
    const double start = seconds_now();
    int status;
    for (int32_t naps = 1; waitpid(child, &status, WNOHANG) != child; naps++) {
        if (fatal_signal || seconds_now() > start + seconds)
            return (run_result){.ending = TIMED_OUT};
        if (naps % 20 == 0 && megabytes_in_use(child) > MOST_MEGABYTES)
            return (run_result){.ending = USED_TOO_MUCH_MEMORY};
        nanosleep(&(struct timespec){0, 1000000}, NULL);
    }
    if (WIFEXITED(status)) return (run_result){EXITED, .code = WEXITSTATUS(status)};
    return (run_result){WTERMSIG(status) == SIGXFSZ ? PRINTED_TOO_MUCH : CRASHED,
                        .code = WTERMSIG(status)};
}

static file_content collect(char *path) {
    file_content content;
    if (try_read_file(path, &content) != 0) content.bytes = need(calloc(1, 1));
    unlink(path);
    free(path);
    return content;
}

static run_result run(launch l) {
    l.output = format_text("%s/output", workshop);
    l.errors = format_text("%s/errors", workshop);
    const pid_t child = fork();
    if (child < 0) fail("dewdrop", "cannot start a process: %s", strerror(errno));
    if (child == 0) become(&l);
    run_result result = wait_for(child, l.seconds);
    kill_offspring(child);
    if (fatal_signal) close_workshop();
    result.output = collect(l.output);
    result.errors = collect(l.errors);
    if (DEW_MAX(result.output.size, result.errors.size) >= l.most_file_bytes)
        result.ending = PRINTED_TOO_MUCH;
    return result;
}

run_result run_program(const char *path, const char *const files[], const char *input,
                       double seconds) {
    char *const folder = format_text("%s/case", workshop);
    if (mkdir(folder, S_IRWXU) != 0) fail(folder, "cannot make the folder: %s", strerror(errno));
    for (; *files; files++) {
        char *const name = format_text("%s/%s", folder, *files);
        FILE *const file = fopen(name, "w"); /* write_file would wait for the disk */
        if (!file || fputs(input, file) < 0 || fclose(file) != 0)
            fail(name, "cannot write: %s", strerror(errno));
        free(name);
    }
    const run_result result = run((launch){(const char *[]){path, NULL}, folder, seconds,
                                           .most_file_bytes = MOST_OUTPUT_MEGABYTES << 20});
    remove_tree(AT_FDCWD, folder);
    free(folder);
    return result;
}

run_result run_compiler(const char *source, const char *executable) {
    const char *const arguments[] = {
        "/bin/sh", "-c", "exec ${CC:-cc} -o \"$1\" \"$2\" -lm", "sh", executable, source, NULL};
    return run((launch){arguments, ".", 60, .most_file_bytes = 200 << 20});
}
