/* Growing arrays and growing texts. This folder depends on nothing else in the library, and is the
 * one private part that app/ shares. */
#ifndef DEW_BUFFER_H
#define DEW_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Returns the array with room for `wanted` items, or NULL with the old one untouched. */
void *dew_grow(void *items, int32_t *capacity, int32_t wanted, size_t item_size);

/* Running out of memory is remembered, so that it can be reported once at the end. */
typedef struct {
    char *text; /* NULL until something is added */
    int32_t length, capacity;
    bool failed;
} dew_buffer;

void dew_append(dew_buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void dew_append_list(dew_buffer *buffer, const char *format, va_list arguments);
void dew_append_bytes(dew_buffer *buffer, const char *bytes, int32_t count);
/* Hands the text to the caller. If memory ran out, it frees the text and returns NULL. */
char *dew_buffer_finish(dew_buffer *buffer);

#endif
