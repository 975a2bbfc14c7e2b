/* What our own formats share: a first line "dewdrop KIND VERSION", keyword lines, and "end". */
#ifndef DEW_RECORD_H
#define DEW_RECORD_H

#include "base/text.h"

bool dew_is_record_header(const char *line);

/* Each checks the current line and moves to the next filled one. */
dew_status dew_read_record_header(dew_lines *lines, const char *kind, int32_t newest_version,
                                  dew_error *error);
dew_status dew_read_record_numbers(dew_lines *lines, const char *keyword, int32_t least,
                                   int32_t most, int32_t count, int32_t numbers[],
                                   dew_error *error);

dew_status dew_read_record_long(dew_lines *lines, const char *keyword, int64_t *number,
                                dew_error *error);

/* Checks that the current line starts with the keyword, and stays on it. */
dew_status dew_expect_keyword(const dew_lines *lines, const char *keyword, const char **rest,
                              dew_error *error);

/* Reads "moves", gives `play` each line from there to "end", and checks that nothing follows.
 * A failure of `play` is given that line's number. */
typedef dew_status (*dew_move_player)(void *game, const char *moves, dew_error *error);
dew_status dew_read_record_moves(dew_lines *lines, dew_move_player play, void *game,
                                 dew_error *error);

#endif
