#include "bubbles/set.h"

#include <stdlib.h>

enum { MAX_BOARDS = 100000 };

dew_status dew_board_file_add(dew_board_file *file, int32_t rows, int32_t cols,
                              const dew_rules *rules, dew_board **board, dew_error *error) {
    if (file->count == MAX_BOARDS) {
        return DEW_REFUSE(error, 0, "more boards than the limit of %d", MAX_BOARDS);
    }
    dew_board_entry *const entries =
        dew_grow(file->entries, &file->capacity, file->count + 1, sizeof *entries);
    if (!entries) return DEW_OUT_OF_MEMORY(error);
    file->entries = entries;
    *board = dew_board_blank(rows, cols);
    if (!*board) return DEW_OUT_OF_MEMORY(error);
    entries[file->count++] = (dew_board_entry){*board, rules};
    return DEW_OK;
}

void dew_board_file_clear(dew_board_file *file) {
    for (int32_t i = 0; i < file->count; i++) dew_board_free(file->entries[i].board);
    free(file->entries);
    dew_game_free(file->record);
    *file = (dew_board_file){0};
}
