/* What a file of bubbles holds. The readers of each format fill it. */
#ifndef DEW_BOARD_SET_H
#define DEW_BOARD_SET_H

#include "base/text.h"
#include "bubbles/board.h"

#include <dewdrop/board_set.h>

typedef struct {
    dew_board *board;       /* as written, or a record's last position */
    const dew_rules *rules; /* NULL where the file brings none */
} dew_board_entry;

struct dew_board_set {
    dew_board_entry *entries;
    int32_t count, capacity;
    bool may_be_one_board; /* the entries are blocks of rows between blank lines */
    dew_game *record;      /* or NULL */
    bool has_selection;
    dew_cell selection;
    dew_error note; /* its message is empty where there is none */
};

/* Adds a blank board for the caller to fill. */
dew_status dew_board_set_add(dew_board_set *file, int32_t rows, int32_t cols,
                             const dew_rules *rules, dew_board **board, dew_error *error);
void dew_board_set_clear(dew_board_set *set);

/* Each parser starts on its format's first line. */
bool dew_is_tatham_id(const char *line);
dew_status dew_parse_tatham_ids(dew_lines *lines, dew_board_set *file, dew_error *error);
dew_status dew_parse_boards(dew_lines *lines, dew_board_set *file, dew_error *error);

#endif
