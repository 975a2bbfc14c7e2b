/* Failure, lists of cells and other small things that all the library uses. */
#ifndef DEW_BASE_H
#define DEW_BASE_H

#include "buffer/buffer.h"

#include <dewdrop/base.h>

#define DEW_COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))
#define DEW_MIN(a, b) ((a) < (b) ? (a) : (b))
#define DEW_MAX(a, b) ((a) > (b) ? (a) : (b))
#define DEW_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Passes a failure up. Only for functions that have nothing to free. */
#define DEW_TRY(call)                                                                              \
    do {                                                                                           \
        const dew_status tried = (call);                                                           \
        if (tried != DEW_OK) return tried;                                                         \
    } while (0)

void dew_describe(dew_error *error, int32_t line, const char *format, ...) DEW_PRINTF(3);

/* Macros, so that static analysis can see which status comes back. */
#define DEW_FAIL(error, status, ...) (dew_describe(error, 0, __VA_ARGS__), status)
#define DEW_REFUSE(error, line, ...) (dew_describe(error, line, __VA_ARGS__), DEW_BAD_INPUT)
#define DEW_OUT_OF_MEMORY(error) DEW_FAIL(error, DEW_NO_MEMORY, "out of memory")

dew_status dew_check_size(int32_t rows, int32_t cols, dew_error *error);

/* The cells must be neighbours. */
static inline dew_direction dew_way_between(dew_cell from, dew_cell to) {
    if (from.col == to.col) return to.row > from.row ? DEW_DOWN : DEW_UP;
    return to.col > from.col ? DEW_RIGHT : DEW_LEFT;
}

static inline dew_direction dew_opposite(dew_direction way) {
    return (dew_direction)(way ^ 1);
}

/* dew_buffer_finish, with a status. */
dew_status dew_take_text(dew_buffer *buffer, char **text, dew_error *error);

typedef struct {
    dew_cell *items;
    int32_t count, capacity;
} dew_cell_list;

/* These return false when memory runs out. */
bool dew_cell_list_reserve(dew_cell_list *list, int32_t wanted);

static inline bool dew_cell_list_add(dew_cell_list *list, dew_cell cell) {
    if (list->count == list->capacity && !dew_cell_list_reserve(list, list->count + 1)) {
        return false;
    }
    list->items[list->count++] = cell;
    return true;
}

#endif
