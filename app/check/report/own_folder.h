/* A folder that we write into, beside files of other people's. A hidden list there has a hash of
 * each file as we wrote it, so that we replace no file that is not ours, or was edited since. */
#ifndef OWN_FOLDER_H
#define OWN_FOLDER_H

#include "system/files.h"

#include <jansson.h>

typedef struct {
    const char *path;
    json_t *hashes; /* by each file's path within the folder */
    FILE *list;
} own_folder;

/* Makes it if need be, and fails if it cannot be written. */
own_folder open_own_folder(const char *path);
void close_own_folder(own_folder *folder);

/* Whether there is such a file, and it is as we wrote it. */
bool is_own_file(const own_folder *folder, const char *name);
/* Returns false, and writes nothing, if another's file has that name. */
bool try_put_own_file(own_folder *folder, const char *name, const char *bytes, size_t size);
/* Where another's file has the name, it says so and adds a number, as in "grades (2).csv". Returns
 * the name that it took, which is the caller's. */
char *put_own_file(own_folder *folder, const char *name, const char *bytes, size_t size);
/* Does nothing to another's file. */
void remove_own_file(own_folder *folder, const char *name);

#endif
