#include "common/buffer.h"

void *grow(void *items, int32_t *capacity, int32_t wanted, size_t item_size) {
    return need(dew_grow(items, capacity, wanted, item_size));
}

void append(text_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    dew_append_list(buffer, format, arguments);
    va_end(arguments);
    if (buffer->failed) need(NULL);
}

void append_bytes(text_buffer *buffer, const char *bytes, int32_t count) {
    dew_append_bytes(buffer, bytes, count);
    if (buffer->failed) need(NULL);
}

char *finish_text(text_buffer *buffer) {
    return need(dew_buffer_finish(buffer));
}

char *format_text(const char *format, ...) {
    text_buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    dew_append_list(&buffer, format, arguments);
    va_end(arguments);
    return finish_text(&buffer);
}
