/* Any file of bubbles: a record, Tatham's game IDs, or rows. The format is told by the content. */
#ifndef DEW_BOARD_FILE_H
#define DEW_BOARD_FILE_H

#include "bubbles/set.h"

/* On success the file has at least one entry. */
dew_status dew_board_file_read(const void *bytes, size_t size, dew_board_file *file,
                               dew_error *error);

/* Refuses a file of several boards; `advice` ends the message. */
dew_status dew_board_file_expect_one(const dew_board_file *file, const char *advice,
                                     dew_error *error);
/* The game is the caller's. With NULL rules, the file's own hold. */
dew_status dew_board_file_game(const dew_board_file *file, int32_t index, const dew_rules *rules,
                               dew_game **game, dew_error *error);

/* Plays "R,C R,C ...", and names an illegal move by its number in the game. */
dew_status dew_game_play_text(dew_game *game, const char *moves, dew_error *error);

/* Starts on the record's first line. */
dew_status dew_parse_bubble_record(dew_lines *lines, dew_game **game, dew_error *error);

#endif
