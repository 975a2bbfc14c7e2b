#include "common/buffer.h"

#include <stdarg.h>
#include <string.h>

void *grow(void *items, int32_t *capacity, int32_t wanted, size_t item_size) {
    if (items && wanted <= *capacity) return items;
    *capacity = wanted > INT32_MAX / 2 ? INT32_MAX : 2 * wanted + 1;
    return need(realloc(items, (size_t)*capacity * item_size));
}

/* Returns the place for `count` more characters. */
static char *extend(text_buffer *buffer, int32_t count) {
    if (count < 0 || count >= INT32_MAX - buffer->length) need(NULL);
    buffer->text = grow(buffer->text, &buffer->capacity, buffer->length + count + 1, 1);
    buffer->length += count;
    buffer->text[buffer->length] = '\0';
    return buffer->text + buffer->length - count;
}

static void append_list(text_buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int32_t count = vsnprintf(NULL, 0, format, arguments);
    vsnprintf(extend(buffer, count), (size_t)count + 1, format, again);
    va_end(again);
}

void append(text_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_list(buffer, format, arguments);
    va_end(arguments);
}

void append_bytes(text_buffer *buffer, const char *bytes, int32_t count) {
    memcpy(extend(buffer, count), bytes, (size_t)count);
}

char *finish_text(text_buffer *buffer) {
    extend(buffer, 0);
    return buffer->text;
}

char *format_text(const char *format, ...) {
    text_buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    append_list(&buffer, format, arguments);
    va_end(arguments);
    return buffer.text;
}
