#include "system/atomic_file.h"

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

static int open_locked(atomic_file *file) {
    for (;;) {
        file->descriptor = open(file->path, DRAFT_FLAGS | O_CREAT, 0666);
        if (file->descriptor < 0) return errno;
        do file->lock_failure = flock(file->descriptor, LOCK_EX) == 0 ? 0 : errno;
        while (file->lock_failure == EINTR);
        if (is_still_at(file->descriptor, file->path)) return 0;
        close(file->descriptor);
    }
}

static void release(atomic_file *file) {
    if (file->descriptor >= 0) close(file->descriptor);
    free(file->target);
    free(file->path);
}

int open_atomic_file(const char *target, atomic_file *file) {
    struct stat old;
    const bool exists = stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        *file = (atomic_file){.descriptor = open(target, O_WRONLY | O_CLOEXEC)};
        return file->descriptor < 0 ? errno : 0;
    }
    /* Through a link to the file itself, so that the link stays one. */
    char *const resolved = realpath(target, NULL);
    *file = (atomic_file){.target = resolved ? resolved : need(strdup(target))};
    char *const folder = folder_of(file->target);
    file->path = format_text("%s/.%.200s" ENDING, folder, name_of(file->target));
    free(folder);
    const int failure = open_locked(file);
    if (failure != 0) release(file);
    if (failure == 0 && exists) fchmod(file->descriptor, old.st_mode & 0777);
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

int commit_atomic_file(atomic_file *file, const void *bytes, size_t size) {
    int failure = file->path && ftruncate(file->descriptor, 0) != 0
                      ? errno
                      : write_all(file->descriptor, bytes, size);
    if (failure == 0 && file->path && rename(file->path, file->target) != 0) failure = errno;
    if (failure != 0 && file->path) unlink(file->path);
    release(file);
    return failure;
}

void discard_atomic_file(atomic_file *file) {
    if (file->path) unlink(file->path);
    release(file);
}

int try_write_file(const char *path, const void *bytes, size_t size) {
    atomic_file file;
    const int failure = open_atomic_file(path, &file);
    return failure != 0 ? failure : commit_atomic_file(&file, bytes, size);
}

void write_file(const char *path, const void *bytes, size_t size) {
    if (strcmp(path, "-") == 0) {
        fwrite(bytes, 1, size, stdout);
        flush_output();
        return;
    }
    const int failure = try_write_file(path, bytes, size);
    if (failure != 0) fail(path, "cannot write: %s", strerror(failure));
}

void remove_stale_drafts(const char *folder) {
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
