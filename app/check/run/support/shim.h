/* The shim is linked into each student's program, so that a run can be limited and repeated.
 *
 * Its function dewdrop_NAME takes the place of NAME in the student's code, and nowhere else.
 * shim_*.c are ISO C, and serve on any platform. native_*.c are Linux's part, and
 * app/student/engine/runtime*.c the browser's. */
#ifndef SHIM_H
#define SHIM_H

#include "protocol.h"

#include <stdarg.h>
#include <stdio.h>

#define MILLION INT64_C(1000000)

/* ---- From the platform ---- */

/* Where the student's code called us. WebAssembly has no addresses of code, so there it is a line.
 */
#ifdef __wasm__
extern uint32_t shim_line;
#define CALLER shim_line
#else
#define CALLER ((uintptr_t)__builtin_return_address(0) - 1)
#endif

extern shim_request shim_asked;
extern shim_report *shim_seen; /* all zeros at the start of a run */

/* Notes the cause, flushes standard output and ends the run. */
_Noreturn void shim_stop(incident_kind cause);
/* Called once, when the calls first go a few hundred deep. */
void shim_on_deep_recursion(void);

/* ---- For the platform, and each other ---- */

/* To be called before main, from about as deep in the stack. */
void shim_start_counting(void);
/* How many bytes of the stack are in use at that address. */
int64_t shim_depth_of(uintptr_t address);
void shim_charge(activity what, int64_t steps);
/* NULL if that instruction has strayed before, or there is no room. */
incident *shim_add_stray(incident_kind kind, uint64_t instruction);

/* Microseconds since 1970. Each look moves the clock. */
int64_t shim_read_clock(void);
void shim_pass_time(int64_t microseconds);

int shim_scan(FILE *file, const char *format, va_list arguments);
int dewdrop_vfprintf(FILE *file, const char *format, va_list arguments);
char *dewdrop_fgets(char *text, int size, FILE *file);
FILE *dewdrop_fopen(const char *name, const char *mode);
void *dewdrop_malloc(size_t size);

#endif
