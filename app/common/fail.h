/* Ending the program on an error. */
#ifndef FAIL_H
#define FAIL_H

#include "common/macros.h"

/* Prints "PLACE: cause" and exits with status 1, dropping any output that is still buffered. The
 * brackets keep the name from a macro of cmocka, in the tests. */
_Noreturn void(fail)(const char *place, const char *format, ...) PRINTF_LIKE(2);
/* Likewise, where the cause has been told, or is a signal. */
_Noreturn void give_up(void);
/* What must be put right first, such as the terminal. NULL for nothing. */
void before_failing(void (*tidy)(void));
/* Fails if given NULL, so that no caller has to handle a lack of memory. */
void *need(void *memory) __attribute__((returns_nonnull));

#endif
