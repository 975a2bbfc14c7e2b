#include "system/drafts.h"

#include "system/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define ENDING ".dewdrop-draft"
enum { DRAFT_FLAGS = O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC };

/* Its last holder may have renamed or removed it while we waited. */
static bool is_still_at(int descriptor, const char *path) {
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && lstat(path, &named) == 0 && held.st_ino == named.st_ino;
}

static int open_locked(draft *d) {
    for (;;) {
        d->descriptor = open(d->path, DRAFT_FLAGS | O_CREAT, 0666);
        if (d->descriptor < 0) return errno;
        do d->lock_failure = flock(d->descriptor, LOCK_EX) == 0 ? 0 : errno;
        while (d->lock_failure == EINTR);
        if (is_still_at(d->descriptor, d->path)) return 0;
        close(d->descriptor);
    }
}

static void release(draft *d) {
    if (d->descriptor >= 0) close(d->descriptor);
    free(d->target);
    free(d->path);
}

int begin_draft(const char *target, draft *d) {
    struct stat old;
    const bool exists = stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        *d = (draft){.descriptor = open(target, O_WRONLY | O_CLOEXEC)};
        return d->descriptor < 0 ? errno : 0;
    }
    /* Through a link to the file itself, so that the link stays one. */
    char *const resolved = realpath(target, NULL);
    *d = (draft){.target = resolved ? resolved : need(strdup(target))};
    char *const folder = folder_of(d->target);
    d->path = format_text("%s/.%.200s" ENDING, folder, name_of(d->target));
    free(folder);
    const int failure = open_locked(d);
    if (failure != 0) release(d);
    if (failure == 0 && exists) fchmod(d->descriptor, old.st_mode & 0777);
    return failure;
}

static int write_all(int descriptor, const char *bytes, size_t size) {
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR) return errno;
        if (written < 0) continue;
        bytes += written;
        size -= (size_t)written;
    }
    /* Pipes and devices have nothing to sync, and say so. */
    return fsync(descriptor) != 0 && errno != EINVAL ? errno : 0;
}

int finish_draft(draft *d, const void *bytes, size_t size) {
    int failure =
        d->path && ftruncate(d->descriptor, 0) != 0 ? errno : write_all(d->descriptor, bytes, size);
    if (failure == 0 && d->path && rename(d->path, d->target) != 0) failure = errno;
    (failure == 0 ? release : drop_draft)(d);
    return failure;
}

void drop_draft(draft *d) {
    if (d->path) unlink(d->path);
    release(d);
}

void clear_drafts(const char *folder) {
    DIR *const entries = opendir(folder);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        if (entry->d_name[0] != '.' || !has_ending(entry->d_name, ENDING)) continue;
        char *const path = format_text("%s/%s", folder, entry->d_name);
        const int descriptor = open(path, DRAFT_FLAGS);
        if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0 &&
            is_still_at(descriptor, path))
            unlink(path);
        if (descriptor >= 0) close(descriptor);
        free(path);
    }
    if (entries) closedir(entries);
}
