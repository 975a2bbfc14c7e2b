/* Builds a student's source with $CC: under the sanitizers where it has them, and with our dice. */
#ifndef COMPILER_H
#define COMPILER_H

#include "check/runner.h"

#define DICE_VARIABLE "DEWDROP_DICE" /* its number decides all that rand() and time() give */

/* Finds what $CC can do, or fails. */
void prepare_compiler(void);

typedef struct {
    char *executable; /* NULL where it does not compile */
    char *messages;
} build;

/* Variables that the source does not set hold a fixed pattern, or else zeros. The texts are the
 * caller's. */
build compile(const char *path, const char *source, bool is_zeroed);

#endif
