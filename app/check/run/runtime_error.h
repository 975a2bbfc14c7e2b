/* What went wrong in a run, from how it ended and what the sanitizers said, in a student's words.
 */
#ifndef RUNTIME_ERROR_H
#define RUNTIME_ERROR_H

#include "check/exercise/fault.h"
#include "check/run/runner.h"
#include "common/wording.h"

enum { MOST_FRAMES = 6, MOST_STRAYS = 6 };

typedef struct {
    fault id;
    bool is_endless; /* a hang, or a recursion that fills the stack */
    phrase text;
    int32_t line;                 /* in the main source, or 0 */
    uint64_t frames[MOST_FRAMES]; /* addresses that can give the line; 0 after the last */
    /* Of a stray access: */
    enum { BY_INDEX, IN_VARIABLE, ON_HEAP, ELSEWHERE } place;
    char variable[40];
    bool is_before, is_write;
} runtime_error;

typedef struct {
    runtime_error fatal;               /* Its id is NO_FAULT if the run ended by itself. */
    runtime_error strays[MOST_STRAYS]; /* uses of memory after which it went on */
    int32_t stray_count;
} runtime_errors;

/* `source_name` is NULL for an executable. */
runtime_errors find_runtime_errors(const run_result *run, const char *source_name);
/* The number in the text's first NAME:LINE, or 0. */
int32_t find_source_line(const char *text, const char *source_name);

#endif
