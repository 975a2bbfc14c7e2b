#include "check/run/workers.h"

#include "check/run/tempdir.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static pid_t start_worker(const job_list *jobs, int32_t index) {
    const pid_t worker = fork();
    if (worker < 0) fail("dewdrop", "cannot start a process: %s", strerror(errno));
    if (worker > 0) return worker;
    before_failing(NULL);
    jobs->work(jobs->context, index);
    _exit(0);
}

/* Returns false while it still works. */
static bool reap(pid_t worker, bool *is_well) {
    int status;
    if (waitpid(worker, &status, WNOHANG) != worker) return false;
    if (WIFSIGNALED(status))
        fprintf(stderr, "dewdrop: marking stopped: %s\n", strsignal(WTERMSIG(status)));
    *is_well &= status == 0;
    return true;
}

void run_workers(const job_list *jobs, int32_t most_at_once, dew_progress progress,
                 void *progress_context) {
    pid_t running[DEW_MAX_THREADS];
    int32_t running_count = 0;
    int32_t started = 0;
    bool is_well = true;
    while (running_count > 0 || (is_well && started < jobs->count)) {
        if (is_well && started < jobs->count && running_count < MIN(most_at_once, COUNT(running)))
            running[running_count++] = start_worker(jobs, started++);
        progress(progress_context, (double)(started - running_count) / jobs->count);
        nanosleep(&(struct timespec){0, 5000000}, NULL);
        is_well &= !stop_signal();
        for (int32_t i = running_count - 1; i >= 0; i--) {
            if (!is_well) kill(running[i], SIGTERM);
            if (reap(running[i], &is_well)) running[i] = running[--running_count];
        }
    }
    if (!is_well) give_up();
}
