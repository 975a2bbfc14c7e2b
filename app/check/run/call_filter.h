/* A seccomp filter, for what Landlock does not cover: sockets, the attributes of files, and the
 * ways to reach another process of the same user. */
#ifndef CALL_FILTER_H
#define CALL_FILTER_H

#include <stdbool.h>

typedef struct {
    bool may_change_attributes; /* as the linker does, to make its output executable */
    bool may_signal;            /* where Landlock keeps the signals in */
} call_rights;

/* It holds for all that the process starts. If it cannot, it sets errno and gives false. */
bool filter_calls(call_rights rights);

#endif
