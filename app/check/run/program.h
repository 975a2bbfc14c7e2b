/* A student's program on this machine: built, confined, and run for its transcript. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "check/run/compiler.h"
#include "check/run/transcript.h"

typedef struct program program;

/* Each fills in an empty transcript, whose `seconds` is set. `file_names` hold the input, and NULL
 * comes after the last. The transcript can make runs until the program is closed. */
program *open_source(transcript *t, const compiler *cc, const source_files *sources,
                     const char *const file_names[]);
program *open_executable(transcript *t, const char *path, const char *const file_names[]);
/* Stops it, and removes its build. */
void close_program(program *p);

#endif
