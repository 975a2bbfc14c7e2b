/* A file is replaced whole or not at all, by renaming a draft beside it. The draft is also a lock:
 * only one process at a time has a file's draft, on NFS too. One that kill -9 leaves is taken over
 * by the next. */
#ifndef ATOMIC_FILE_H
#define ATOMIC_FILE_H

#include "common/buffer.h"

typedef struct {
    int descriptor;
    char *target;
    char *path;       /* NULL where the target is a device or a pipe, which is written directly */
    int lock_failure; /* 0 or an errno */
} atomic_file;

/* These return 0 or an errno. The first waits its turn; after it succeeds, commit or discard. */
int open_atomic_file(const char *target, atomic_file *file);
int commit_atomic_file(atomic_file *file, const void *bytes, size_t size);
void discard_atomic_file(atomic_file *file);

/* All three steps in one. The second fails instead, and takes "-" for standard output. */
int try_write_file(const char *path, const void *bytes, size_t size);
void write_file(const char *path, const void *bytes, size_t size);

/* Removes the drafts that no living process has. */
void remove_stale_drafts(const char *folder);

#endif
