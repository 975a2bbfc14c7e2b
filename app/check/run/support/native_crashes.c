/* Ends a run that crashes or passes a limit, and notes where in the student's code it was. */
#include "native.h"

#include <signal.h>
#include <unistd.h>
#include <unwind.h>

/* build.sh gives the student's code a section of its own, and the linker marks its ends. */
extern const char __start_student_code[] __attribute__((weak));
extern const char __stop_student_code[] __attribute__((weak));

static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *frame, void *found) {
    int is_interrupted = 0;
    const uintptr_t next = _Unwind_GetIPInfo(frame, &is_interrupted);
    /* A call's return address may belong to the next line. */
    const uintptr_t address = is_interrupted ? next : next - 1;
    if (address < (uintptr_t)__start_student_code || address >= (uintptr_t)__stop_student_code)
        return _URC_NO_REASON;
    *(uint64_t *)found = address;
    return _URC_END_OF_STACK;
}

uint64_t native_find_caller(void) {
    uint64_t address = 0;
    _Unwind_Backtrace(visit_frame, &address);
    return address;
}

/* The cause is noted first, since a broken stack or stream can make the rest crash again. */
void shim_stop(incident_kind cause) {
    incident *const fatal = &shim_seen->fatal;
    if (fatal->kind != NO_INCIDENT) _exit(1);
    fatal->kind = cause;
    if (cause != TOO_MUCH_OUTPUT) fflush(stdout);
    const bool knows_loop = cause == OUT_OF_STEPS && fatal->address != 0;
    if (!knows_loop) fatal->address = native_find_caller();
    _exit(1);
}

static incident_kind classify_fault(const siginfo_t *facts) {
    const uintptr_t address = (uintptr_t)facts->si_addr;
    const int64_t depth = shim_depth_of(address);
    /* One huge array can pass the end of the stack before a step is counted. */
    if (depth > shim_asked.most_stack.bytes && depth < INT32_MAX) return OUT_OF_STACK;
    /* For an address that cannot exist, the processor tells none. */
    const bool is_known = facts->si_code == SEGV_MAPERR || facts->si_code == SEGV_ACCERR;
    return is_known && address < 4096 ? NULL_POINTER : BAD_POINTER;
}

static void handle_signal(int number, siginfo_t *facts, void *context) {
    switch (number) {
    case SIGPROF: shim_stop(OUT_OF_TIME);
    case SIGXFSZ: shim_stop(TOO_MUCH_OUTPUT);
    case SIGFPE: shim_stop(DIVISION_BY_ZERO);
    case SIGSYS: /* what abort() raises where no signal may be sent */
    case SIGABRT: shim_stop(ABORTED);
    case SIGILL: shim_stop(BROKEN_MEMORY);
    default: shim_stop(classify_fault(facts));
    }
}

void native_catch_signals(void) {
    static const int FATAL[] = {SIGPROF, SIGXFSZ, SIGFPE, SIGABRT, SIGILL, SIGSEGV, SIGBUS, SIGSYS};
    static char spare_stack[1 << 16];
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    const struct sigaction action = {.sa_sigaction = handle_signal,
                                     .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < sizeof FATAL / sizeof *FATAL; i++) sigaction(FATAL[i], &action, NULL);
}
