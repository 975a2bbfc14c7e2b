/* All that a file of bubbles holds: one board or many, or a record. */
#ifndef DEWDROP_BOARD_SET_H
#define DEWDROP_BOARD_SET_H

#include <dewdrop/game.h>

typedef struct dew_board_set dew_board_set;

/* In any format. The set is the caller's, and has at least one board. */
DEW_API dew_status dew_board_set_read(const void *bytes, size_t size, dew_board_set **set,
                                      dew_error *error);
DEW_API void dew_board_set_free(dew_board_set *set);
/* Borrowed: a line that could have been meant otherwise, and how it was read, to tell the user.
 * NULL where nothing was in doubt. */
DEW_API const dew_error *dew_board_set_note(const dew_board_set *set);

DEW_API int32_t dew_board_set_count(const dew_board_set *set);
/* Refuses a set of several boards. `advice` ends the message, and says how to choose one. */
DEW_API dew_status dew_board_set_expect_one(const dew_board_set *set, const char *advice,
                                            dew_error *error);

/* Borrowed: as written, or a record's last position. NULL past the last. */
DEW_API const dew_board *dew_board_set_board(const dew_board_set *set, int32_t index);
/* Borrowed. NULL unless the file is a record. */
DEW_API const dew_game *dew_board_set_record(const dew_board_set *set);
/* The exercise's selected bubble. False where the file has none. */
DEW_API bool dew_board_set_selection(const dew_board_set *set, dew_cell *cell);
/* The game is the caller's. With NULL rules, the file's own hold. */
DEW_API dew_status dew_board_set_game(const dew_board_set *set, int32_t index,
                                      const dew_rules *rules, dew_game **game, dew_error *error);

#endif
