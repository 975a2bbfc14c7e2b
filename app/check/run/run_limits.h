/* What the shim is asked for a run of a source. It depends on the earlier runs only through what
 * they counted, and so is the same on any machine. */
#ifndef RUN_LIMITS_H
#define RUN_LIMITS_H

#include "check/run/support/protocol.h"
#include "check/run/transcript.h"

enum { PRESSES_OF_ENTER = 100 };

typedef struct {
    bool has_overflowed;
    stack_size deepest; /* in the runs that ended */
} stack_history;

/* `file_name` is the exercise's. */
shim_request make_request(const stack_history *history, const run_input *input, int64_t most_steps,
                          const char *file_name);
void note_stack(stack_history *history, const run_record *run, const shim_report *report);
/* All of its standard input. The text is the caller's. */
char *write_typing(const run_input *input);

#endif
