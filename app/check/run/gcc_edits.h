/* Small edits of a source, which make gcc's build of it behave as clang's does. They move no line.
 * The texts are the caller's. */
#ifndef GCC_EDITS_H
#define GCC_EDITS_H

#include <stdint.h>

/* gcc makes a function that returns a local's address return NULL instead. This hides the address
 * from it at that line, so that the program goes on. */
char *keep_returned_address(const char *source, int32_t line);
/* gcc counts no steps in a loop that does nothing at all, as `while (1);`. This gives it a call. */
char *fill_empty_loops(const char *source);

#endif
