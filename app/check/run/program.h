/* A student's program, ready to be run on many inputs in a bounded time. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "check/run/fork_server.h"

/* What a variable, or memory from malloc, holds before the program sets it. */
typedef enum { ZEROS, GARBAGE } filling;

typedef struct {
    const char *executable;
    bool has_shim; /* We built it. */
    filling filling;
    const char *const *file_names; /* Each holds the input. NULL comes after the last. */
    double seconds;                /* that a run may take */

    char *folder;
    fork_server server;
    int32_t finished_runs;
    double total_seconds, most_seconds; /* of those */
    double wasted_seconds;              /* on runs that had to be stopped */
} program;

typedef struct {
    const char *file;
    const char *typed;
    bool substitutes_file; /* for any that it cannot open */
    uint64_t dice;
    int32_t steps; /* at most, in a right walk */
} program_input;

/* The ending is NOT_RUN once the program has wasted too much time. */
run_result run_program(program *p, const program_input *input);
/* Forgives the time that it has wasted, but still expects hangs. */
void renew_patience(program *p);
/* Hundreds of runs would take too long. */
bool is_slow(const program *p);
/* It can be run again afterwards. */
void stop_program(program *p);

#endif
