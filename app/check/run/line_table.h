/* The lines of the main source that an executable's addresses belong to. */
#ifndef LINE_TABLE_H
#define LINE_TABLE_H

#include "check/run/support/protocol.h"

typedef struct {
    uint64_t address;
    int32_t line;
} known_address;

/* It remembers, since a program tends to go wrong at the same place in every run. */
typedef struct {
    const char *executable, *source_name;
    known_address *items; /* the caller's */
    int32_t count, capacity;
} line_table;

/* Gives each of the report's incidents its line. */
void find_lines(line_table *table, shim_report *report);

#endif
