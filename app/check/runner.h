/* Runs someone's program within limits, and clears up after it. It is no sandbox. */
#ifndef RUNNER_H
#define RUNNER_H

#include "system/system.h"

#define CANNOT_START "cannot start" /* what its errors then begin with */

enum { MOST_MEGABYTES = 512, MOST_OUTPUT_MEGABYTES = 4 };

typedef struct {
    enum { EXITED, CRASHED, TIMED_OUT, USED_TOO_MUCH_MEMORY, PRINTED_TOO_MUCH } ending;
    int32_t code;                /* the exit status, or the signal */
    file_content output, errors; /* the caller's */
} run_result;

/* A temporary folder, which goes however the program ends. The path is borrowed until it closes. */
const char *open_workshop(void);
void close_workshop(void);

/* In a fresh folder, where each of the `files`, a list that ends with NULL, holds `input`. */
run_result run_program(const char *path, const char *const files[], const char *input,
                       double seconds);
/* With $CC, in the user's own folder. */
run_result run_compiler(const char *source, const char *executable);

#endif
