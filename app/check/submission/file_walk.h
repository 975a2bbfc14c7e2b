/* Visits every file in a folder or an archive, and in the archives within, without unpacking any.
 * An archive counts as a folder, so a path may be download.zip/ali.zip/bubbles.c. */
#ifndef FILE_WALK_H
#define FILE_WALK_H

#include "system/system.h"

typedef struct {
    const char *path; /* in UTF-8, without any "." or ".." */
    bool is_folder;
    const char *bytes; /* with a NUL after them; NULL for a file that is too large to be a source */
    size_t size;
    const char *trouble; /* why it cannot be read, or not to its end; or NULL */
} found_file;

typedef struct {
    void (*visit)(void *context, const found_file *file);
    void *context;
    const char *code_page; /* of names in archives that are not UTF-8 */
} file_walk;

/* Whether a file's trouble, which may be NULL, is a limit of ours and no fault of the student's. */
bool is_our_trouble(const char *trouble);
bool has_archive_ending(const char *name);
/* Whether it is an archive, whatever its name. */
bool is_archive(const char *disk_path);
bool is_code_page(const char *name);
/* `path` is what it is called in the walk. Hidden files, such as .git, are left out. */
void walk_files(const file_walk *w, const char *disk_path, const char *path, bool is_packed);

#endif
