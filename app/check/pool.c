#include "check/pool.h"

void *pool_adopt(pool *p, void *block) {
    p->blocks = grow(p->blocks, &p->capacity, p->count + 1, sizeof *p->blocks);
    p->blocks[p->count++] = block;
    return block;
}

void *pool_alloc(pool *p, size_t size) {
    return pool_adopt(p, need(calloc(1, MAX(size, 1))));
}

char *pool_text(pool *p, const char *format, ...) {
    text_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    dew_append_list(&text, format, arguments);
    va_end(arguments);
    return pool_adopt(p, finish_text(&text));
}

void clear_pool(pool *p) {
    for (int32_t i = 0; i < p->count; i++) free(p->blocks[i]);
    free(p->blocks);
    *p = (pool){0};
}
