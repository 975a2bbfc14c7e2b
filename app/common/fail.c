#include "common/fail.h"

#include <stdarg.h>

static void (*tidy_up)(void);

void before_failing(void (*tidy)(void)) {
    tidy_up = tidy;
}

void give_up(void) {
    if (tidy_up) tidy_up();
    _Exit(1);
}

void fail(const char *place, const char *format, ...) {
    if (tidy_up) tidy_up();
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", place);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _Exit(1);
}

void *need(void *memory) {
    if (!memory) fail("dewdrop", "out of memory");
    return memory;
}
