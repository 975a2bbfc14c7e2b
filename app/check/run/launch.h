/* How a process is to be started: its command, what it may see, and its limits. */
#ifndef LAUNCH_H
#define LAUNCH_H

#include "system/system.h"

typedef struct {
    const char *words[512]; /* borrowed; NULL after the last */
    int32_t count;
} argument_list;

/* NULL comes after the last of `words`. */
void add_arguments(argument_list *list, const char *const words[]);
#define ADD(list, ...) add_arguments(list, (const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    argument_list command;
    const char *variables[4];                    /* NAME=VALUE; NULL after the last */
    const char *folder;                          /* to run in */
    const char *writable;                        /* the one folder that it may change */
    const char *readable[3];                     /* what else it needs; NULL after the last */
    enum { ALL_OF_OURS, TOOLS, LIBRARIES } sees; /* of the rest of the system */
    const char *typed;                           /* its standard input, or NULL */
    double seconds;                              /* of processor time */
    int32_t most_file_megabytes;
} launch;

#endif
