/* A subcommand, and the call that the user made of it. */
#ifndef COMMAND_H
#define COMMAND_H

#include "base/base.h"

#include <dewdrop/dewdrop.h>

enum { MAX_OPTIONS = 16, ANY_NUMBER = INT32_MAX };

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
    const char
        *list_option; /* its values add up when it is repeated; of the others, the last counts */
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

#define JSON_OPTION                                                                                \
    { "json", NULL, "print one JSON object a line", 0 }
#define THREADS_OPTION                                                                             \
    { "threads", "N", "how many threads (default: one for each core)", 0 }
#define PICTURE_OPTION                                                                             \
    { "output", "OUT", "the picture to write: .png, .svg or .pdf", 'o' }
#define SEED_OPTION                                                                                \
    { "seed", "N", "repeat a run exactly", 0 }

/* Parses the arguments after the command's name, and runs it. */
int run_command(const cli_command *command, const char *path, int argc, const char *argv[]);

/* Exits with status 2. */
_Noreturn void wrong_call(const cli_call *call, const char *format, ...) DEW_PRINTF(2);

/* The getters refuse a malformed value as a wrong call. */
bool has_option(const cli_call *call, const char *name);
const char *text_option(const cli_call *call, const char *name); /* NULL where it is not given */
int64_t number_option(const cli_call *call, const char *name, int64_t least, int64_t most,
                      int64_t fallback);
double decimal_option(const cli_call *call, const char *name, double least, double most,
                      double fallback);
/* "R,C" or "RxC". Returns false where the option is not given. */
bool pair_option(const cli_call *call, const char *name, int32_t least, int32_t most,
                 dew_cell *pair);
/* The index of the name that was given, or 0. `name_at` returns NULL past the last. */
int32_t choice_option(const cli_call *call, const char *name, const char *(*name_at)(int32_t));
/* --seed, or else a fresh one that JSON readers can hold. */
uint64_t seed_option(const cli_call *call);
int32_t threads_option(const cli_call *call);
const char *picture_option(const cli_call *call);
/* Tells someone at a terminal how to repeat a run that had no --seed. */
void report_seed(const cli_call *call, uint64_t seed);

int64_t parse_number(const cli_call *call, const char *what, const char *text, int64_t least,
                     int64_t most);
/* A wrong call unless there is a screen, and keys. Where the FILE is -, they come from /dev/tty. */
void expect_terminal(const cli_call *call);
void forbid_together(const cli_call *call, const char *one, const char *other);

#endif
