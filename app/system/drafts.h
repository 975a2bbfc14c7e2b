/* A file is replaced whole or not at all, by way of a draft beside it. The draft is also a lock:
 * only one process at a time has a file's draft, on NFS too. One that kill -9 leaves is taken over
 * by the next. */
#ifndef DRAFTS_H
#define DRAFTS_H

#include "common/basics.h"

typedef struct {
    int descriptor;
    char *target;
    char *path;       /* NULL where the target is a device or a pipe, which is written directly */
    int lock_failure; /* 0 or an errno */
} draft;

/* These return 0 or an errno. The first waits its turn; after it succeeds, finish or drop the
 * draft. */
int begin_draft(const char *target, draft *d);
int finish_draft(draft *d, const void *bytes, size_t size);
void drop_draft(draft *d);

/* Removes those that no living process has. */
void clear_drafts(const char *folder);

#endif
