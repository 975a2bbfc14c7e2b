/* Files that hold the best game yet found on a board. Many processes may share one. */
#ifndef RECORDS_H
#define RECORDS_H

#include <dewdrop/dewdrop.h>

bool names_folder(const char *path);
/* The caller's: FOLDER/NAME.record for the file NAME.EXT, or NAME-N.record for board N of a set. */
char *record_in_folder(const char *folder, const char *file, int32_t number);

/* Fails unless the path is free, or holds a record of the same board under the same rules. */
void expect_room_for_record(const dew_game *game, const char *path);
/* Better is a higher score, or with `clears`, first fewer bubbles left. */
void keep_better_record(const dew_game *game, bool clears, const char *path);

#endif
