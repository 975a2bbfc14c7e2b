/* What the checker, as WebAssembly, asks of checker.ts. */
#ifndef HOST_H
#define HOST_H

#include "check/run/support/protocol.h"

#include <stddef.h>

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) host_##name
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define IMPORT(name) host_##name
#define EXPORT(name) name
#endif

/* Each text that the host returns is from malloc. */

void IMPORT(add_flag)(const char *flag);
void IMPORT(add_header)(const char *name, const char *text);
char *IMPORT(preprocess)(const char *unit);
/* Returns what the tools said. */
char *IMPORT(build)(const char *unit, bool has_garbage, bool *is_built);
/* The warnings of a closer look at the flow of values. */
char *IMPORT(analyse)(const char *unit);

void IMPORT(add_file)(const char *name, const char *text);
/* Runs it on the files that were added, and returns its output. */
char *IMPORT(run)(bool has_garbage, const char *typed, const shim_request *request,
                  size_t request_size, shim_report *report, size_t report_size);
/* Of the last run. */
int32_t IMPORT(exit_status)(void);
bool IMPORT(has_read_keys)(void);

void IMPORT(tell_message)(int32_t kind, int32_t line, int32_t column, const char *text,
                          const char *advice);
void IMPORT(tell_error)(int32_t line, const char *text);
void IMPORT(tell_mark)(int32_t mark);

/* ---- What it offers. An instance serves one request, so nothing is freed. ---- */

void *EXPORT(allocate)(size_t size);
/* Returns the report, as HTML. */
const char *EXPORT(check_source)(const char *exercise_name, const char *source, const char *points);
/* Returns its output, or NULL if it does not compile. */
const char *EXPORT(run_source)(const char *exercise_name, const char *source, const char *file,
                               int32_t clock);

#endif
