/* Lets a classic program be included and run many times in one process: it reads from memory, says
 * nothing, and its exit comes back to `escape`. */
#ifndef CLASSIC_H
#define CLASSIC_H

#include "fuzz.h"

#include <setjmp.h>

static jmp_buf escape;
static FILE *opened, *nowhere;
static void *blocks[1 << 15];
static size_t block_count;

static inline void begin_run(const uint8_t *bytes, size_t size) {
    if (!nowhere) nowhere = fopen("/dev/null", "w");
    opened = size > 0 ? fmemopen((void *)bytes, size, "rb") : fopen("/dev/null", "rb");
}

static inline void end_run(void) {
    fclose(opened);
    while (block_count > 0) free(blocks[--block_count]);
}

int classic_main(int argc, char *argv[]);

#undef stderr
#define stderr nowhere
#define main classic_main
#define exit(status) longjmp(escape, status)
#define fopen(path, mode) opened
#define fclose(file) (void)0
#define calloc(count, size) (blocks[block_count++] = calloc(count, size))
#define free(block) (void)(block)

#endif
