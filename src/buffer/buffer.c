#include "buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *dew_grow(void *items, int32_t *capacity, int32_t wanted, size_t item_size) {
    if (items && wanted <= *capacity) return items;
    int64_t grown = 2 * (int64_t)*capacity + 16;
    if (grown > INT32_MAX) grown = INT32_MAX;
    if (grown < wanted) grown = wanted;
    if ((size_t)grown > SIZE_MAX / item_size) return NULL;
    void *const moved = realloc(items, (size_t)grown * item_size);
    if (moved) *capacity = (int32_t)grown;
    return moved;
}

/* Returns room for `count` more characters and their NUL, or NULL. */
static char *extend(dew_buffer *buffer, int32_t count) {
    buffer->failed |= count < 0 || count >= INT32_MAX - buffer->length;
    if (buffer->failed) return NULL;
    char *const text = dew_grow(buffer->text, &buffer->capacity, buffer->length + count + 1, 1);
    buffer->failed = !text;
    if (!text) return NULL;
    buffer->text = text;
    buffer->length += count;
    text[buffer->length] = '\0';
    return text + buffer->length - count;
}

void dew_append_list(dew_buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int32_t count = vsnprintf(NULL, 0, format, arguments);
    char *const room = extend(buffer, count);
    if (room) vsnprintf(room, (size_t)count + 1, format, again);
    va_end(again);
}

void dew_append(dew_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    dew_append_list(buffer, format, arguments);
    va_end(arguments);
}

void dew_append_bytes(dew_buffer *buffer, const char *bytes, int32_t count) {
    char *const room = extend(buffer, count);
    if (room) memcpy(room, bytes, (size_t)count);
}

char *dew_buffer_finish(dew_buffer *buffer) {
    if (extend(buffer, 0)) return buffer->text;
    free(buffer->text);
    return NULL;
}
