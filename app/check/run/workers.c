#include "check/run/workers.h"

#include "check/run/runner.h"
#include "check/run/tempdir.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Each worker holds a pipe open, so poll() wakes us as soon as one ends. */
typedef struct {
    pid_t processes[DEW_MAX_THREADS];
    struct pollfd pipes[DEW_MAX_THREADS];
    char *folders[DEW_MAX_THREADS]; /* for their builds, which go however a worker ends */
    int32_t count;
} worker_list;

static void start_worker(worker_list *running, const job_list *jobs, int32_t index) {
    int ends[2];
    open_pipe(ends);
    char *const folder = make_temp_folder();
    const pid_t worker = fork();
    if (worker < 0) fail("dewdrop", "cannot start a process: %s", strerror(errno));
    if (worker == 0) {
        before_failing(NULL);
        narrow_tempdir(folder);
        jobs->work(jobs->context, index);
        _exit(0);
    }
    close(ends[1]);
    running->processes[running->count] = worker;
    running->pipes[running->count] = (struct pollfd){ends[0], .events = POLLIN};
    running->folders[running->count] = folder;
    running->count++;
}

static void reap_worker(worker_list *running, int32_t place) {
    int status = 0;
    while (waitpid(running->processes[place], &status, 0) < 0 && errno == EINTR) continue;
    if (WIFSIGNALED(status) && !stop_signal())
        fprintf(stderr, "dewdrop: the marking of one hand-in stopped: %s\n",
                strsignal(WTERMSIG(status)));
    close(running->pipes[place].fd);
    remove_tree(running->folders[place]);
    free(running->folders[place]);
    running->count--;
    running->folders[place] = running->folders[running->count];
    running->processes[place] = running->processes[running->count];
    running->pipes[place] = running->pipes[running->count];
}

static void await_workers(worker_list *running) {
    enum { MILLISECONDS_BETWEEN_REPORTS = 100 };
    if (poll(running->pipes, (nfds_t)running->count, MILLISECONDS_BETWEEN_REPORTS) <= 0) return;
    for (int32_t i = running->count - 1; i >= 0; i--) {
        if (running->pipes[i].revents != 0) reap_worker(running, i);
    }
}

void run_workers(const job_list *jobs, int32_t most_at_once, dew_progress progress,
                 void *progress_context) {
    worker_list running = {.count = 0};
    int32_t started = 0;
    while (!stop_signal() && (running.count > 0 || started < jobs->count)) {
        while (started < jobs->count && running.count < MIN(most_at_once, DEW_MAX_THREADS))
            start_worker(&running, jobs, started++);
        progress(progress_context, (double)(started - running.count) / jobs->count);
        await_workers(&running);
    }
    if (!stop_signal()) return;
    for (int32_t i = 0; i < running.count; i++) kill(running.processes[i], SIGTERM);
    while (running.count > 0) reap_worker(&running, 0);
    give_up();
}
