/* The boards and maps on which the player has had help. They are listed apart from the saves, so
 * that neither a new game on the same board nor a second window sheds the mark. */
#ifndef DEW_HELPED_H
#define DEW_HELPED_H

#include "play/shelf.h"

/* `puzzle` is a digest of the start. */
bool dew_was_helped(dew_shelf *shelf, uint64_t puzzle);
void dew_note_help(dew_shelf *shelf, uint64_t puzzle);

#endif
