/* A growing string. Running out of memory is remembered, and reported once at the end. */
#ifndef DEW_WRITER_H
#define DEW_WRITER_H

#include "base/base.h"

typedef struct {
    char *text;
    int32_t length, capacity;
    bool failed;
} dew_writer;

void dew_write(dew_writer *writer, const char *format, ...) DEW_PRINTF(2);
void dew_write_bytes(dew_writer *writer, const char *bytes, int32_t count);
/* Hands the text to the caller, or frees it on failure. */
dew_status dew_writer_finish(dew_writer *writer, char **text, dew_error *error);

#endif
