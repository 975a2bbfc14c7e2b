/* Any file of bubbles: a record, Tatham's game IDs, or rows. The format is told by the content. */
#ifndef DEW_BOARD_FILE_H
#define DEW_BOARD_FILE_H

#include "base/text.h"
#include "bubbles/board.h"

#include <dewdrop/game.h>

typedef struct {
    dew_board *board;       /* as written, or a record's last position */
    const dew_rules *rules; /* NULL where the file brings none */
} dew_board_entry;

typedef struct {
    dew_board_entry *entries;
    int32_t count, capacity;
    bool may_be_one_board; /* the entries are blocks of rows between blank lines */
    dew_game *record;      /* or NULL */
    bool has_selection;
    dew_cell selection;
} dew_board_file;

/* On success the file has at least one entry. */
dew_status dew_board_file_read(const void *bytes, size_t size, dew_board_file *file,
                               dew_error *error);
void dew_board_file_clear(dew_board_file *file);

/* Refuses a file of several boards; `advice` ends the message. */
dew_status dew_board_file_expect_one(const dew_board_file *file, const char *advice,
                                     dew_error *error);
/* The game is the caller's. With NULL rules, the file's own hold. */
dew_status dew_board_file_game(const dew_board_file *file, int32_t index, const dew_rules *rules,
                               dew_game **game, dew_error *error);

/* Plays "R,C R,C ...", and names an illegal move by its number in the game. */
dew_status dew_game_play_text(dew_game *game, const char *moves, dew_error *error);

/* ---- Between the readers. Each parser starts on its format's first line. ---- */

dew_status dew_parse_bubble_record(dew_lines *lines, dew_game **game, dew_error *error);
bool dew_is_tatham_id(const char *line);
dew_status dew_parse_tatham_ids(dew_lines *lines, dew_board_file *file, dew_error *error);
dew_status dew_parse_rows(dew_lines *lines, dew_board_file *file, dew_error *error);

/* Adds a blank board for the caller to fill. */
dew_status dew_board_file_add(dew_board_file *file, int32_t rows, int32_t cols,
                              const dew_rules *rules, dew_board **board, dew_error *error);

typedef struct {
    int32_t width;
    int32_t indent; /* a spreadsheet's empty columns before the first cell */
    bool is_packed; /* no separators */
} dew_row_shape;

/* Reads the current line as a row, and stores at most `room` of its cells. */
dew_status dew_parse_row(const dew_lines *lines, char *cells, int32_t room, dew_row_shape *shape,
                         dew_error *error);

/* Says whether the current line, which is before any row, is a title. */
dew_status dew_judge_title(const dew_lines *lines, bool *is_title, dew_error *error);

#endif
