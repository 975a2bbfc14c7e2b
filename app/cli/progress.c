#include "cli/progress.h"

#include "system/system.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static atomic_bool is_interrupted;

static void note_interrupt(int number) {
    (void)number;
    is_interrupted = true;
}

bool was_interrupted(void) {
    return is_interrupted;
}

progress_line begin_progress(const char *label, double delay) {
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART},
              NULL);
    return (progress_line){label, isatty(STDERR_FILENO) ? seconds_now() + delay : -1, false};
}

bool show_progress(void *line, double done) {
    enum { WIDTH = 20 };
    progress_line *const self = line;
    if (self->next_showing >= 0 && seconds_now() >= self->next_showing) {
        fputc('\r', stderr);
        if (done >= 0)
            fprintf(stderr, "[%-*.*s] %3d%%  ", WIDTH, (int)(done * WIDTH),
                    "====================", (int)(100 * done));
        fprintf(stderr, "%s\033[K", self->label);
        self->next_showing = seconds_now() + 0.1;
        self->is_shown = true;
    }
    return !is_interrupted;
}

void end_progress(progress_line *line, dew_status status) {
    if (line->is_shown) fputs("\r\033[K", stderr);
    *line = (progress_line){.next_showing = -1};
    signal(SIGINT, SIG_DFL);
    if (status == DEW_CANCELLED) raise(SIGINT);
}
