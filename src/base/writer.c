#include "base/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns room for `count` more characters and their NUL, or NULL. */
static char *extend(dew_writer *writer, int32_t count) {
    if (writer->failed) return NULL;
    char *const text =
        count < 0 || count >= INT32_MAX - writer->length
            ? NULL
            : dew_grow(writer->text, &writer->capacity, writer->length + count + 1, 1);
    writer->failed = !text;
    if (!text) return NULL;
    writer->text = text;
    writer->length += count;
    text[writer->length] = '\0';
    return text + writer->length - count;
}

void dew_write(dew_writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int32_t count = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *const room = extend(writer, count);
    va_start(arguments, format);
    if (room) vsnprintf(room, (size_t)count + 1, format, arguments);
    va_end(arguments);
}

void dew_write_bytes(dew_writer *writer, const char *bytes, int32_t count) {
    char *const room = extend(writer, count);
    if (room) memcpy(room, bytes, (size_t)count);
}

dew_status dew_writer_finish(dew_writer *writer, char **text, dew_error *error) {
    *text = extend(writer, 0) ? writer->text : NULL;
    if (*text) return DEW_OK;
    free(writer->text);
    return DEW_OUT_OF_MEMORY(error);
}
