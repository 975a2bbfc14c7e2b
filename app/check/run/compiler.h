/* The C compiler, $CC, and how we call it: in one lenient dialect, whichever compiler that is,
 * under the sanitizers where it has them, and with our shim. */
#ifndef COMPILER_H
#define COMPILER_H

#include "system/system.h"

typedef struct {
    char *support_folder; /* the caller's */
    bool is_clang;
    int32_t version;
    bool has_sanitizers;
    bool can_fill_variables;
    bool has_gold; /* a linker that takes a third of the usual one's time */
} compiler;

typedef struct {
    const char *folder;      /* that has them all, and is all that the compiler sees */
    const char *main_source; /* its path */
    char *const *others;     /* without a main, to be linked in if it cannot do without them */
    int32_t other_count;
} source_files;

#endif
