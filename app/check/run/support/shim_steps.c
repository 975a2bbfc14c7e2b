/* Limits a run by what it does, and not by how long that takes here. The compiler puts a call of
 * __sanitizer_cov_trace_pc in each straight piece of the student's code, and that is one step. */
#include "shim.h"

enum { WATCHED_STEPS = 100000, DEEP_LEVELS = 200 };

static uintptr_t stack_base;
static int64_t loop_depth = INT64_MAX;

void shim_start_counting(void) {
    stack_base = (uintptr_t)__builtin_frame_address(0);
}

int64_t shim_depth_of(uintptr_t address) {
    return (int64_t)stack_base - (int64_t)address;
}

void shim_charge(activity what, int64_t steps) {
    shim_seen->steps_for[what] += steps;
    shim_seen->steps += steps;
    if (shim_seen->steps >= shim_asked.most_steps) shim_stop(OUT_OF_STEPS);
}

static void deepen_stack(int64_t depth) {
    stack_size *const stack = &shim_seen->stack;
    stack->bytes = depth;
    stack->levels++;
    if (stack->levels == DEEP_LEVELS) shim_on_deep_recursion();
    if (depth > shim_asked.most_stack.bytes || stack->levels > shim_asked.most_stack.levels)
        shim_stop(OUT_OF_STACK);
}

/* The endless loop is in the outermost function that still takes steps just before the limit. */
static void watch_loop(int64_t depth, uintptr_t address) {
    shim_report *const seen = shim_seen;
    if (depth < loop_depth) {
        loop_depth = depth;
        seen->fatal.address = address;
        seen->loop_end = address;
    } else if (depth == loop_depth) {
        if (address < seen->fatal.address) seen->fatal.address = address;
        if (address > seen->loop_end) seen->loop_end = address;
    }
    if (seen->steps >= shim_asked.most_steps) shim_stop(OUT_OF_STEPS);
}

void dewdrop___sanitizer_cov_trace_pc(void) {
    /* gcc calls this from the sanitizer's constructor too, before any run has begun. */
    if (stack_base == 0) return;
    char here;
    const int64_t depth = shim_depth_of((uintptr_t)&here);
    shim_seen->steps++;
    if (depth > shim_seen->stack.bytes) deepen_stack(depth);
    if (shim_seen->steps > shim_asked.most_steps - WATCHED_STEPS) watch_loop(depth, CALLER);
}
