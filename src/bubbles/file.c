#include "bubbles/file.h"

#include "base/record.h"
#include "bubbles/match.h"
#include "bubbles/row.h"

#include <string.h>

static dew_status parse_record(dew_lines *lines, dew_board_file *file, dew_error *error) {
    dew_board *copy;
    dew_match match = {0};
    const dew_status status = dew_is_save_header(lines->text)
                                  ? dew_parse_save(lines, &match, error)
                                  : dew_parse_bubble_record(lines, &match.game, error);
    file->record = match.game;
    DEW_TRY(status);
    const dew_board *const last = dew_game_board(file->record);
    DEW_TRY(dew_board_file_add(file, last->rows, last->cols, dew_game_rules(file->record), &copy,
                               error));
    memcpy(copy->cells, last->cells, (size_t)dew_board_area(last));
    return DEW_OK;
}

static dew_status parse_any(dew_lines *lines, void *file, dew_error *error) {
    if (dew_skip_to_heading(lines, DEW_EXERCISE_COLOURS, dew_is_record_header))
        return parse_record(lines, file, error);
    if (dew_skip_to_heading(lines, DEW_EXERCISE_COLOURS, dew_is_tatham_id))
        return dew_parse_tatham_ids(lines, file, error);
    return dew_parse_rows(lines, file, error);
}

dew_status dew_board_file_read(const void *bytes, size_t size, dew_board_file *file,
                               dew_error *error) {
    *file = (dew_board_file){0};
    const dew_status status =
        dew_parse_text(bytes, size, DEW_QUOTES_ARE_SPACES, parse_any, file, error);
    if (status != DEW_OK) dew_board_file_clear(file);
    return status;
}

dew_status dew_board_file_expect_one(const dew_board_file *file, const char *advice,
                                     dew_error *error) {
    if (file->count == 1) return DEW_OK;
    if (!file->may_be_one_board) {
        return DEW_REFUSE(error, 0, "this is a set of %d boards; %s", file->count, advice);
    }
    const int32_t rows = file->entries[0].board->rows;
    return DEW_REFUSE(error, 0,
                      "this may be a set of %d boards of %d rows, or one board of %d; delete the "
                      "lines between them, or %s",
                      file->count, rows, file->count * rows, advice);
}

dew_status dew_board_file_game(const dew_board_file *file, int32_t index, const dew_rules *rules,
                               dew_game **game, dew_error *error) {
    const dew_board_entry entry = file->entries[index];
    *game = NULL;
    if (!file->record || dew_game_move_count(file->record) == 0) {
        return dew_game_create(entry.board, rules ? rules : entry.rules, game, error);
    }
    if (!rules || rules == entry.rules) return dew_game_copy(file->record, game, error);
    return DEW_REFUSE(error, 0, "the record's moves were played under %s, not %s",
                      dew_rules_name(entry.rules), dew_rules_name(rules));
}

dew_status dew_game_read(const void *bytes, size_t size, const dew_rules *rules, dew_game **game,
                         dew_error *error) {
    dew_board_file file;
    *game = NULL;
    DEW_TRY(dew_board_file_read(bytes, size, &file, error));
    dew_status status = dew_board_file_expect_one(&file, "give one at a time", error);
    if (status == DEW_OK) status = dew_board_file_game(&file, 0, rules, game, error);
    dew_board_file_clear(&file);
    return status;
}
