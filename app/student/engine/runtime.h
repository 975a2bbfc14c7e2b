/* The browser's part of the shim, which is linked into a student's program. Its function
 * browser_NAME takes the place of NAME in the student's code, before any dewdrop_NAME does. */
#ifndef RUNTIME_H
#define RUNTIME_H

#include "check/run/support/shim.h"

/* Stops the run at an address that would crash it on Linux, and notes a stray access. */
void runtime_check(const void *start, size_t size, bool is_write);
/* Only the first of those. */
void runtime_check_address(const void *start, size_t size);

/* The shim's files are compiled with these in place of malloc, calloc and realloc. */
void *guarded_malloc(size_t size);
void *guarded_calloc(size_t count, size_t size);
void *guarded_realloc(void *block, size_t size);

#endif
