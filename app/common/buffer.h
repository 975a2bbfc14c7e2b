/* The library's growing arrays and texts, made to end the program when memory runs out. */
#ifndef BUFFER_H
#define BUFFER_H

#include "../../src/buffer/buffer.h"
#include "common/fail.h"

/* Returns the array with room for `wanted` items. */
void *grow(void *items, int32_t *capacity, int32_t wanted, size_t item_size)
    __attribute__((returns_nonnull));

typedef dew_buffer text_buffer;

void append(text_buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void append_bytes(text_buffer *buffer, const char *bytes, int32_t count);
/* These two texts are the caller's. */
char *finish_text(text_buffer *buffer);
char *format_text(const char *format, ...) PRINTF_LIKE(1);

#endif
