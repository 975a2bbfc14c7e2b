/* Any file of bubbles: a record, Tatham's game IDs, or rows. The format is told by the content. */
#include "base/record.h"
#include "bubbles/board_set.h"
#include "bubbles/grid_detection.h"
#include "bubbles/record.h"

#include <stdlib.h>
#include <string.h>

static dew_status parse_record(dew_lines *lines, dew_board_set *file, dew_error *error) {
    dew_board *copy;
    DEW_TRY(dew_parse_bubble_record(lines, &file->record, &(dew_save_header){0}, error));
    const dew_board *const last = dew_game_board(file->record);
    DEW_TRY(dew_board_set_add(file, last->rows, last->cols, dew_game_rules(file->record), &copy,
                              error));
    memcpy(copy->cells, last->cells, (size_t)dew_board_area(last));
    return DEW_OK;
}

static dew_status parse_any(dew_lines *lines, void *file, dew_error *error) {
    for (dew_lines at = *lines; at.text; dew_next_filled_line(&at)) {
        if (dew_is_record_header(at.text)) return parse_record(&at, file, error);
        if (dew_is_tatham_id(at.text)) return dew_parse_tatham_ids(&at, file, error);
        const bool is_rule = dew_class_line(at.text, DEW_EXERCISE_COLOURS) == DEW_DECORATION;
        if (!is_rule && !dew_is_exercise_title(at.text)) break;
    }
    return dew_parse_boards(lines, file, error);
}

dew_status dew_board_set_read(const void *bytes, size_t size, dew_board_set **set,
                              dew_error *error) {
    *set = calloc(1, sizeof **set);
    if (!*set) return DEW_OUT_OF_MEMORY(error);
    const dew_status status =
        dew_parse_text(bytes, size, DEW_QUOTES_ARE_SPACES, parse_any, *set, error);
    if (status == DEW_OK) return DEW_OK;
    dew_board_set_free(*set);
    *set = NULL;
    return status;
}

dew_status dew_game_read(const void *bytes, size_t size, const dew_rules *rules, dew_game **game,
                         dew_error *error) {
    dew_board_set *set;
    *game = NULL;
    DEW_TRY(dew_board_set_read(bytes, size, &set, error));
    dew_status status = dew_board_set_expect_one(set, "give one at a time", error);
    if (status == DEW_OK) status = dew_board_set_game(set, 0, rules, game, error);
    dew_board_set_free(set);
    return status;
}
