/* A fork server, as in the fuzzer AFL. Starting a sanitized program in a sandbox takes far longer
 * than running it, so the program stops before main, and forks once for each request. */
#include "native.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

shim_request shim_asked;
shim_report *shim_seen;

/* It is here since ISO C has no struct timeval. */
int dewdrop_gettimeofday(struct timeval *now, void *zone) {
    const int64_t microseconds = shim_read_clock();
    *now = (struct timeval){microseconds / MILLION, microseconds % MILLION};
    return 0;
}

/* What each run would otherwise set up for itself. */
static void warm_up(void) {
    static char output_buffer[BUFSIZ];
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    FILE *const file = fopen("/dev/null", "r");
    if (!file) return;
    fgetc(file);
    fclose(file);
}

#ifdef __GLIBC__
/* The last of the exit handlers. It saves the time that the libraries take to unload. */
static void leave_at_once(int status, void *unused) {
    fflush(NULL);
    _exit(status);
}
#endif

/* The limit is on all of a user's tasks. A run gets less than its server, so that one which forks
 * without end leaves the other students' servers room. */
static void lower_task_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NPROC, &limit) != 0 || limit.rlim_cur < 2 * (rlim_t)SPARE_TASKS) return;
    const rlim_t tasks = limit.rlim_cur - SPARE_TASKS;
    setrlimit(RLIMIT_NPROC, &(struct rlimit){tasks, tasks});
}

static void begin_run(void) {
    const int64_t limit = shim_asked.most_microseconds;
    const struct itimerval timer = {.it_value = {limit / MILLION, limit % MILLION}};
    setitimer(ITIMER_PROF, &timer, NULL);
    setpgid(0, 0);
    lower_task_limit();
    close(REQUEST_PIPE);
    close(REPLY_PIPE);
}

/* Returns only in a child, which then goes on to main. */
__attribute__((constructor)) static void serve(void) {
    /* It is shared with the child, so that the report outlives a crash. */
    server_reply *const reply =
        mmap(NULL, sizeof *reply, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    shim_seen = &reply->report;
    shim_start_counting();
    native_catch_signals();
    native_listen_to_sanitizer();
    warm_up();
#ifdef __GLIBC__
    on_exit(leave_at_once, NULL);
#endif
    while (read(REQUEST_PIPE, &shim_asked, sizeof shim_asked) == sizeof shim_asked) {
        *reply = (server_reply){0};
        const pid_t child = fork();
        if (child == 0) {
            begin_run();
            return;
        }
        int status = CANNOT_FORK;
        if (child > 0) {
            if (waitpid(child, &status, 0) != child) break;
            killpg(child, SIGKILL);
        }
        reply->status = status;
        if (write(REPLY_PIPE, reply, sizeof *reply) != sizeof *reply) break;
    }
    _exit(0);
}
