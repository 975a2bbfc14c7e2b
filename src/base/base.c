#include "base/base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *dew_version(void) {
    return DEW_VERSION;
}

void dew_free(void *memory) {
    free(memory);
}

void dew_describe(dew_error *error, int32_t line, const char *format, ...) {
    if (!error) return;
    /* Through a copy, because the old message may be one of the arguments. */
    dew_error described = {line, ""};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(described.message, sizeof described.message, format, arguments);
    va_end(arguments);
    for (char *c = described.message; *c != '\0'; c++) {
        if (*c < ' ' || *c > '~') *c = *c == '\t' ? ' ' : '?';
    }
    *error = described;
}

dew_status dew_check_size(int32_t rows, int32_t cols, dew_error *error) {
    if (rows >= 1 && cols >= 1 && rows <= DEW_MAX_SIDE && cols <= DEW_MAX_SIDE) return DEW_OK;
    return DEW_FAIL(error, DEW_BAD_ARGUMENT, "the size is %dx%d; expected sides from 1 to %d", rows,
                    cols, DEW_MAX_SIDE);
}

dew_status dew_take_text(dew_buffer *buffer, char **text, dew_error *error) {
    *text = dew_buffer_finish(buffer);
    return *text ? DEW_OK : DEW_OUT_OF_MEMORY(error);
}

bool dew_cell_list_reserve(dew_cell_list *list, int32_t wanted) {
    dew_cell *const items = dew_grow(list->items, &list->capacity, wanted, sizeof *items);
    if (items) list->items = items;
    return items != NULL;
}
