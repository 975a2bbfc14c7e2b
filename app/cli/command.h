/* A subcommand, and the call that the user made of it. */
#ifndef COMMAND_H
#define COMMAND_H

#include "common/buffer.h"

#include <dewdrop/dewdrop.h>

enum { MAX_OPTIONS = 20, ANY_NUMBER = INT32_MAX };

typedef struct {
    const char *name;
    const char *value; /* its name in the help, or NULL for a switch */
    const char *help;  /* NULL hides another spelling of the option before it */
    char letter;
} cli_option;

typedef struct cli_call cli_call;

typedef struct {
    const char *name;
    const char *operands;
    int32_t least_operands, most_operands;
    const char *summary;
    const char *details; /* or NULL */
    const char *example;
    const char *lacks; /* the library without which this build left it out, or NULL */
    /* If this option is repeated, its values add up, a line each. Of the others, the last counts.
     */
    const char *list_option;
    int (*run)(const cli_call *call); /* returns the exit status */
    cli_option options[MAX_OPTIONS];
} cli_command;

struct cli_call {
    const cli_command *command;
    const char *path; /* "dewdrop bubbles pop" */
    const char *const *operands;
    int32_t operand_count;
    char *values[MAX_OPTIONS];
};

/* Parses the arguments after the command's name, and runs it. */
int run_command(const cli_command *command, const char *path, int argc, const char *argv[]);

/* Exits with status 2. */
_Noreturn void wrong_call(const cli_call *call, const char *format, ...) PRINTF_LIKE(2);

#endif
