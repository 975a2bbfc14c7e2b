#include "bubbles/match.h"

#include "base/record.h"
#include "base/writer.h"
#include "bubbles/file.h"

#include <string.h>

enum { SAVE_VERSION = 1 };

bool dew_is_save_header(const char *line) {
    return dew_is_record_header(line) && dew_take_word(&line, "dewdrop") &&
           dew_take_word(&line, "save");
}

dew_status dew_parse_save(dew_lines *lines, dew_match *match, dew_error *error) {
    int32_t helped;
    DEW_TRY(dew_read_record_header(lines, "save", SAVE_VERSION, error));
    DEW_TRY(dew_read_record_numbers(lines, "game", 0, INT32_MAX, 1, &match->id, error));
    DEW_TRY(dew_read_record_numbers(lines, "helped", 0, 1, 1, &helped, error));
    match->is_helped = helped;
    return dew_parse_bubble_record(lines, &match->game, error);
}

static dew_status parse_playable_save(dew_lines *lines, void *result, dew_error *error) {
    dew_match *const match = result;
    DEW_TRY(dew_parse_save(lines, match, error));
    return dew_board_expect_solvable(dew_game_start(match->game), error);
}

dew_status dew_match_read(const void *bytes, size_t size, dew_match *match, dew_error *error) {
    *match = (dew_match){0};
    const dew_status status =
        dew_parse_text(bytes, size, DEW_QUOTES_ARE_NOTHING, parse_playable_save, match, error);
    if (status != DEW_OK) {
        dew_game_free(match->game);
        match->game = NULL;
    }
    return status;
}

dew_status dew_match_write(const dew_match *match, char **save, dew_error *error) {
    dew_writer writer = {0};
    char *record;
    *save = NULL;
    DEW_TRY(dew_game_write(match->game, &record, error));
    dew_write(&writer, "dewdrop save %d\ngame %d\nhelped %d\n", SAVE_VERSION, match->id,
              match->is_helped);
    dew_write_bytes(&writer, record, (int32_t)strlen(record));
    dew_free(record);
    return dew_writer_finish(&writer, save, error);
}

bool dew_game_leads_to(const dew_game *game, const dew_game *plan) {
    const int32_t count = dew_game_move_count(game);
    if (!dew_game_is_same_puzzle(game, plan) || dew_game_move_count(plan) <= count) return false;
    for (int32_t i = 0; i < count; i++) {
        if (!dew_same_cell(dew_game_moves(game)[i], dew_game_moves(plan)[i])) return false;
    }
    return true;
}

bool dew_game_is_same_puzzle(const dew_game *a, const dew_game *b) {
    const dew_board *const x = dew_game_start(a);
    const dew_board *const y = dew_game_start(b);
    return dew_game_rules(a) == dew_game_rules(b) && x->rows == y->rows && x->cols == y->cols &&
           memcmp(x->cells, y->cells, (size_t)dew_board_area(x)) == 0;
}
