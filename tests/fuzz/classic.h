/* Lets a classic program be included and run many times in one process: it reads from memory, says
 * nothing, and its exit comes back to `escape`. */
#ifndef CLASSIC_H
#define CLASSIC_H

#include "fuzz.h"

#include "base/record.h"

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

/* The exercises know no other format, so they take its first line for a title. */
static inline dew_status refuse_other_formats(dew_lines *lines, void *result, dew_error *error) {
    (void)result, (void)error;
    const bool is_other = dew_skip_to_heading(lines, "", dew_is_record_header) ||
                          dew_skip_to_heading(lines, "", dew_is_tatham_id) ||
                          dew_skip_to_moving_ai_map(lines);
    return is_other ? DEW_BAD_INPUT : DEW_OK;
}

static inline bool names_a_format(const uint8_t *bytes, size_t size, dew_quotes quotes) {
    return dew_parse_text(bytes, size, quotes, refuse_other_formats, NULL, NULL) != DEW_OK;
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
