/* Two lists of digests, which decide what counts as help. They are kept apart from the saves, so
 * that they outlast a deleted game, and hold in every window. */
#ifndef DEW_HELPED_H
#define DEW_HELPED_H

#include "play/shelf.h"

/* The boards and maps on which the player has had help. `puzzle` is a digest of the start. */
bool dew_was_helped(dew_shelf *shelf, uint64_t puzzle);
void dew_note_help(dew_shelf *shelf, uint64_t puzzle);

/* The records that the player has written out. `record` is a digest of the start and the moves. */
bool dew_was_written(dew_shelf *shelf, uint64_t record);
void dew_note_written(dew_shelf *shelf, uint64_t record);

#endif
