/* Calls of the compiler and the binary tools, each in a sandbox. */
#ifndef TOOLS_H
#define TOOLS_H

#include "check/run/compiler.h"
#include "check/run/runner.h"

/* Its output has the compiler's macros, and the path of ld.gold if there is one. */
run_result compile_shim(const char *support_folder);

typedef struct {
    const compiler *cc;
    const source_files *sources;
    const char *folder; /* that has source-01.c and so on, and gets what is built */
} workplace;

typedef struct {
    const char *executable;
    const char *preprocessed; /* a file to write that to, or NULL */
    bool has_garbage;         /* in unset variables, in place of zeros */
    bool is_sanitized;
} build_options;

run_result compile_and_link(const workplace *w, const build_options *options);
/* Its errors are the warnings of an optimised build, which follows the flow of values. */
run_result analyse_flow(const workplace *w);
/* Its output has FILE:LINE for each address, a line each. */
run_result locate_addresses(const char *folder, const char *executable, const uint64_t addresses[],
                            int32_t count);

#endif
