#include "check/run/run_limits.h"

#include <string.h>

/* Filling a stack is slow, and a program that does so once does so often. Its later runs get less,
 * but still about what a student has, and far more than its finished runs took. */
static stack_size stack_limit(const stack_history *history, const run_input *input) {
    const stack_size full = {48 << 20, 100000};
    if (!history->has_overflowed || input->is_long) return full;
    const int64_t bytes = MAX(8 << 20, 4 * MIN(history->deepest.bytes, full.bytes));
    const int64_t levels = MAX(10000, 4 * MIN(history->deepest.levels, full.levels));
    return (stack_size){MIN(bytes, full.bytes), MIN(levels, full.levels)};
}

shim_request make_request(const stack_history *history, const run_input *input, int64_t most_steps,
                          const char *file_name) {
    /* A step takes a few nanoseconds, so this limit is only for what steps do not count. */
    const int64_t microseconds = 1000000 + most_steps / 10;
    shim_request request = {input->clock, most_steps, stack_limit(history, input), microseconds,
                            .has_garbage = input->has_garbage};
    if (input->substitutes_file)
        snprintf(request.substitute, sizeof request.substitute, "%s", file_name);
    return request;
}

void note_stack(stack_history *history, const run_record *run, const shim_report *report) {
    history->has_overflowed |= report->fatal.kind == OUT_OF_STACK;
    if (run->ending != RUN_ENDED) return;
    history->deepest.bytes = MAX(history->deepest.bytes, report->stack.bytes);
    history->deepest.levels = MAX(history->deepest.levels, report->stack.levels);
}

char *write_typing(const run_input *input) {
    const size_t length = strlen(input->typed);
    char *const typed = need(calloc(length + PRESSES_OF_ENTER + 1, 1));
    memcpy(typed, input->typed, length);
    memset(typed + length, '\n', PRESSES_OF_ENTER);
    return typed;
}
