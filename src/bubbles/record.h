#ifndef DEW_BUBBLE_RECORD_H
#define DEW_BUBBLE_RECORD_H

#include "base/save.h"

#include <dewdrop/game.h>

/* Starts on the first line of a record or a save. The header is zeros for a record. */
dew_status dew_parse_bubble_record(dew_lines *lines, dew_game **game, dew_save_header *header,
                                   dew_error *error);
/* The undone moves are written too, if asked for. */
void dew_write_bubble_record(dew_buffer *buffer, const dew_game *game, bool has_undone);

#endif
