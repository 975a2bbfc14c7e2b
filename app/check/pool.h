/* Memory that is freed all at once. Marking makes many small texts that point at each other. */
#ifndef POOL_H
#define POOL_H

#include "common/buffer.h"

typedef struct {
    void **blocks;
    int32_t count, capacity;
} pool;

/* Takes over a block from malloc, or NULL, and returns it. */
void *pool_adopt(pool *p, void *block);
/* Filled with zeros. */
void *pool_alloc(pool *p, size_t size) __attribute__((returns_nonnull));
char *pool_text(pool *p, const char *format, ...) PRINTF_LIKE(2) __attribute__((returns_nonnull));
void clear_pool(pool *p);

#endif
