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

bool has_argument(const argument_list *list, const char *word);

typedef enum {
    TOOL,          /* ours or the system's, such as the compiler */
    BUILT_PROGRAM, /* from a student's source. It sees the system's libraries, and no tools. */
    GIVEN_PROGRAM  /* an executable or a script, which may need an interpreter */
} launch_kind;

typedef struct {
    argument_list command;
    launch_kind kind;
    const char *variables[4]; /* NAME=VALUE; NULL after the last */
    const char *folder;       /* to run in */
    const char *writable;     /* the one folder that it may change */
    const char *readable[3];  /* what else it needs; NULL after the last */
    const char *typed;        /* its standard input, or NULL */
    double seconds;           /* of processor time */
    int32_t most_file_megabytes;
    bool is_trial; /* of a confinement, so that it is no error if that does not work */
} launch;

#endif
