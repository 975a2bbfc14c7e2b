/* A file of several boards, each under its own line ROWS COLS or ROWS COLS COLOURS. */
#ifndef DEW_HEADED_BOARDS_H
#define DEW_HEADED_BOARDS_H

#include "bubbles/board_set.h"

/* A header comes first, and after its rows comes another, which is neither a row nor a selection.
 */
bool dew_has_headed_boards(dew_lines at);
dew_status dew_read_headed_boards(dew_lines at, dew_board_set *file, dew_error *error);

#endif
