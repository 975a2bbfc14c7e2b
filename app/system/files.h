/* Reading files, making folders, and taking paths apart. atomic_file.h writes files. */
#ifndef FILES_H
#define FILES_H

#include "common/buffer.h"

typedef struct {
    char *bytes; /* the caller's, with a NUL after the last */
    size_t size;
} file_content;

/* These return 0 or an errno. A file past the library's limit gives EFBIG. */
int try_read_file(const char *path, file_content *content);
int try_make_folders(const char *path);

/* These fail instead. The first takes "-" for standard input. */
file_content read_file(const char *path);
void make_folders(const char *path);

/* In either letter case. */
bool has_ending(const char *path, const char *ending);
/* What follows the last slash. */
const char *name_of(const char *path);
/* The caller's: "." for a bare name. */
char *folder_of(const char *path);

#endif
