/* What every front end needs of C: a few macros, growing arrays and growing texts. */
#ifndef BUFFER_H
#define BUFFER_H

#include <dewdrop/dewdrop.h>

#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Passes a failure of the library up. Only for functions that have nothing to free. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const dew_status tried = (call);                                                           \
        if (tried != DEW_OK) return tried;                                                         \
    } while (0)

/* Ends the program if given NULL, so nothing below can fail. Each platform defines it. */
void *need(void *memory) __attribute__((returns_nonnull));

/* Returns the array with room for `wanted` items. */
void *grow(void *items, int32_t *capacity, int32_t wanted, size_t item_size)
    __attribute__((returns_nonnull));

typedef struct {
    char *text; /* NULL until something is added */
    int32_t length, capacity;
} text_buffer;

void append(text_buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void append_bytes(text_buffer *buffer, const char *bytes, int32_t count);
/* These two texts are the caller's. */
char *finish_text(text_buffer *buffer);
char *format_text(const char *format, ...) PRINTF_LIKE(1);

/* Cells numbered row by row. */
static inline int32_t index_of(dew_cell cell, int32_t cols) {
    return cell.row * cols + cell.col;
}

static inline dew_cell cell_of(int32_t index, int32_t cols) {
    return (dew_cell){index / cols, index % cols};
}

static inline int32_t board_area(const dew_board *board) {
    return dew_board_rows(board) * dew_board_cols(board);
}

static inline int32_t forest_area(const dew_forest *forest) {
    return dew_forest_rows(forest) * dew_forest_cols(forest);
}

#endif
