/* Under which name a game is saved, so that no window loses a move and none makes a needless copy.
 *
 * Windows cannot see each other, and a reload looks just like a second window. So whatever a window
 * finds in a save, and did not write there itself, may be where another window stands. It may play
 * on from there. If it goes back past that place, or drops any of those moves, it leaves the save
 * as it is and becomes a fork. Its own later moves are its own to undo.
 *
 * A fork has a name and an id of its own only while it holds moves that no other game has. The rest
 * of the time it goes by the name and id of the game that has them, which is called its twin. */
#ifndef DEW_SAVING_H
#define DEW_SAVING_H

#include "play/shelf.h"

/* Saves the slot's header and the record. The slot's name and id may change. */
void dew_shelf_save(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot, const void *game);
/* For a game that has just been resumed: tells any other window on it that it is now shared. */
void dew_shelf_share(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot, const void *game);

/* Both leave what has been saved as it is. A new game is kept even if it has a twin. */
void dew_start_new_game(dew_slot *slot);
void dew_start_fork(dew_slot *slot);

#endif
