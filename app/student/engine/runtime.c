/* Starts and ends a run. sandbox.ts writes the request, and reads the report. */
#include "student/engine/runtime.h"

#include <stdlib.h>
#include <sys/time.h>

shim_request shim_asked;
shim_report runtime_report;
shim_report *shim_seen = &runtime_report;
uint32_t shim_line;

/* instrument.ts writes this, since a student's main may have any signature. */
int call_student_main(int count, char **arguments);

int main(int count, char **arguments) {
    static char output_buffer[BUFSIZ];
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    shim_start_counting();
    return call_student_main(count, arguments);
}

/* Also called from outside, after a trap. */
void runtime_note_end(incident_kind cause) {
    incident *const fatal = &shim_seen->fatal;
    if (fatal->kind == NO_INCIDENT) fatal->kind = cause;
    if (cause != OUT_OF_STEPS || fatal->address == 0) fatal->address = shim_line;
    fflush(stdout);
}

void shim_stop(incident_kind cause) {
    runtime_note_end(cause);
    _Exit(1);
}

void shim_on_deep_recursion(void) {
}

int browser_gettimeofday(struct timeval *now, void *zone) {
    const int64_t microseconds = shim_read_clock();
    *now = (struct timeval){microseconds / MILLION, microseconds % MILLION};
    return 0;
}

void browser_abort(void) {
    shim_stop(ABORTED);
}

void browser___assert_fail(const char *claim, const char *file, int line, const char *function) {
    shim_stop(ABORTED);
}
