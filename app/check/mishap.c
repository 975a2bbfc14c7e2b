#include "check/mishap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const slip MISHAPS[MISHAP_KINDS] = {{"memory", BY_SHARE, NULL},
                                    {"crash", BY_SHARE, NULL},
                                    {"hang", BY_SHARE, NULL},
                                    {"out-of-memory", BY_SHARE, NULL},
                                    {"stops", BY_SHARE, NULL}};

#define TELL(m, ...) snprintf((m).text, sizeof(m).text, __VA_ARGS__)

/* The sanitizers' words, and ours. */
static const struct {
    const char *sign;
    int32_t kind;
    const char *text;
} REPORTS[] = {
    {"out of bounds", MEMORY, "it reaches outside an array"},
    {"-buffer-overflow", MEMORY, "it reaches past the end of an array"},
    {"-buffer-underflow", MEMORY, "it reaches before the start of an array"},
    {"use-after-free", MEMORY, "it uses memory that it has freed"},
    {"stack-use-after", MEMORY, "it uses a local variable that is gone"},
    {"double-free", MEMORY, "it frees the same memory twice"},
    {"not malloc()-ed", MEMORY, "it frees what it did not allocate"},
    {"stack-overflow", CRASH, "a crash: the stack overflows, as when a recursion never ends"},
    {"null pointer", CRASH,
     "a crash: it uses a NULL pointer, as when a file did not open or strtok found no more"},
    {"division by zero", CRASH, "a crash: it divides by zero"},
    {"SEGV on unknown address 0x0000000000", CRASH,
     "a crash: it uses a NULL pointer, or a number for an address, as when a file did not open or "
     "scanf lacks an &"},
    {"AddressSanitizer: SEGV", CRASH,
     "a crash: it uses a pointer that was never set, or an index far out of range"},
    {"ERROR: AddressSanitizer", CRASH, "a crash: it misuses memory"},
};

/* The first mention of NAME:LINE. */
static int32_t line_in(const char *report, const char *name) {
    for (const char *at = report; (at = strstr(at, name)); at++) {
        const char *const after = at + strlen(name);
        if (*after == ':' && (at == report || strchr("/ \n", at[-1])))
            return (int32_t)strtol(after + 1, NULL, 10);
    }
    return 0;
}

static mishap read_sanitizers(const char *errors, const char *source_name) {
    for (span line; take_line(&errors, &line);) {
        const char *const detail = find_in(line, "runtime error: index");
        if (!find_in(line, "runtime error: ") && !find_in(line, "ERROR: AddressSanitizer"))
            continue;
        for (int32_t i = 0; i < COUNT(REPORTS); i++) {
            if (!find_in(line, REPORTS[i].sign)) continue;
            mishap m = {&MISHAPS[REPORTS[i].kind],
                        .line = source_name ? line_in(line.text, source_name) : 0};
            const char *const index =
                detail ? detail + strlen("runtime error: ") : line.text + line.length;
            TELL(m, detail ? "%s (%.*s)" : "%s", REPORTS[i].text,
                 (int)(line.text + line.length - index), index);
            return m;
        }
    }
    return (mishap){0};
}

static mishap read_ending(const run_result *run) {
    mishap m = {.kind = &MISHAPS[HANG], .is_fatal = true};
    switch (run->ending) {
    case TIMED_OUT: TELL(m, "a hang: it does not end in time, as when a loop never ends"); break;
    case PRINTED_TOO_MUCH:
        TELL(m, "it prints without end: more than %d MB", MOST_OUTPUT_MEGABYTES);
        break;
    case CRASHED:
        m.kind = &MISHAPS[CRASH];
        TELL(m, "a crash: %s", strsignal(run->code));
        break;
    case USED_TOO_MUCH_MEMORY:
        m.kind = &MISHAPS[OUT_OF_MEMORY];
        TELL(m, "it takes more than %d MB of memory", MOST_MEGABYTES);
        break;
    case NEVER_STARTED:
        m.kind = &MISHAPS[STOPS];
        TELL(m, "it cannot start; a script needs a #! line that ends in LF");
        break;
    case EXITED:
        if (run->code == 0 || *run->output != '\0') return (mishap){0};
        m.kind = &MISHAPS[STOPS];
        TELL(m, "it stops with status %d before it prints anything", run->code);
    }
    return m;
}

mishap find_mishap(const run_result *run, const char *source_name) {
    const mishap ending = read_ending(run);
    mishap reported = read_sanitizers(run->errors, source_name);
    reported.is_fatal = ending.is_fatal || strstr(run->errors, "==ABORTING");
    return reported.kind ? reported : ending;
}
