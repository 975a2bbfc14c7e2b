/* What went wrong in a run, from how it ended and what the shim saw, in a student's words. */
#ifndef RUNTIME_ERROR_H
#define RUNTIME_ERROR_H

#include "check/run/ending.h"
#include "check/run/support/protocol.h"
#include "check/run/transcript.h"

/* Sets the `ending` and `fatal` of a record that has its output. `code` is the exit status, or the
 * signal. */
void record_ending(run_record *run, ending how, int32_t code);
/* Then adds all that the shim knows. The report's incidents have their lines. */
void record_report(run_record *run, const shim_report *report, int64_t most_steps);

#endif
