#include "bubbles/board_set.h"

#include <stdlib.h>

enum { MAX_BOARDS = 100000 };

dew_status dew_board_set_add(dew_board_set *file, int32_t rows, int32_t cols,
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

void dew_board_set_clear(dew_board_set *set) {
    for (int32_t i = 0; i < set->count; i++) dew_board_free(set->entries[i].board);
    free(set->entries);
    dew_game_free(set->record);
    *set = (dew_board_set){0};
}

void dew_board_set_free(dew_board_set *set) {
    if (set) dew_board_set_clear(set);
    free(set);
}

int32_t dew_board_set_count(const dew_board_set *set) {
    return set->count;
}

const dew_board *dew_board_set_board(const dew_board_set *set, int32_t index) {
    return index >= 0 && index < set->count ? set->entries[index].board : NULL;
}

const dew_game *dew_board_set_record(const dew_board_set *set) {
    return set->record;
}

const dew_error *dew_board_set_note(const dew_board_set *set) {
    return set->note.message[0] != '\0' ? &set->note : NULL;
}

bool dew_board_set_selection(const dew_board_set *set, dew_cell *cell) {
    if (set->has_selection) *cell = set->selection;
    return set->has_selection;
}

dew_status dew_board_set_expect_one(const dew_board_set *set, const char *advice,
                                    dew_error *error) {
    if (set->count == 1) return DEW_OK;
    if (!set->may_be_one_board) {
        return DEW_REFUSE(error, 0, "this is a set of %d boards; %s", set->count, advice);
    }
    const int32_t rows = set->entries[0].board->rows;
    return DEW_REFUSE(error, 0,
                      "this may be a set of %d boards of %d rows, or one board of %d; delete the "
                      "lines between them, or %s",
                      set->count, rows, set->count * rows, advice);
}

dew_status dew_board_set_game(const dew_board_set *set, int32_t index, const dew_rules *rules,
                              dew_game **game, dew_error *error) {
    *game = NULL;
    if (!dew_board_set_board(set, index))
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "the set has no board %d", index);
    const dew_board_entry entry = set->entries[index];
    if (set->record && (!rules || rules == entry.rules))
        return dew_game_copy(set->record, game, error);
    if (!set->record || dew_game_move_count(set->record) == 0)
        return dew_game_create(entry.board, rules ? rules : entry.rules, game, error);
    return DEW_REFUSE(error, 0, "the record's moves were played under %s, not %s",
                      dew_rules_name(entry.rules), dew_rules_name(rules));
}
