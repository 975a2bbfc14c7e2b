/* A line on standard error, at a terminal, for work that takes more than a moment. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "common/buffer.h"

typedef struct {
    const char *label;
    double next_showing;
    bool is_shown;
} progress_line;

/* Nothing shows for the first `delay` seconds. */
progress_line begin_progress(const char *label, double delay);
/* A dew_progress, whose context is the line. There is no bar if `done` is below 0.
 * False after Ctrl-C. */
bool show_progress(void *line, double done);
/* Wipes the line. If Ctrl-C cancelled the work, the program then ends as Ctrl-C would end it. */
void end_progress(progress_line *line, dew_status status);
bool was_interrupted(void);

#endif
