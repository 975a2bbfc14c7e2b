#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int read_all(int descriptor, file_content *content) {
    size_t capacity = 0;
    int failure = 0;
    *content = (file_content){0};
    while (failure == 0) {
        if (content->size == capacity) {
            capacity = DEW_MIN(2 * capacity + 65536, (size_t)DEW_MAX_FILE_BYTES + 1);
            content->bytes = need(realloc(content->bytes, capacity + 1));
        }
        const ssize_t got =
            read(descriptor, content->bytes + content->size, capacity - content->size);
        if (got == 0) {
            content->bytes[content->size] = '\0';
            return 0;
        }
        if (got < 0 && errno != EINTR) failure = errno;
        if (got > 0) content->size += (size_t)got;
        if (content->size > DEW_MAX_FILE_BYTES) failure = EFBIG;
    }
    free(content->bytes);
    *content = (file_content){0};
    return failure;
}

int try_read_file(const char *path, file_content *content) {
    *content = (file_content){0};
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return errno;
    const int failure = read_all(descriptor, content);
    close(descriptor);
    return failure;
}

file_content read_file(const char *path) {
    file_content content;
    const int failure =
        strcmp(path, "-") == 0 ? read_all(STDIN_FILENO, &content) : try_read_file(path, &content);
    if (failure == EFBIG) fail(path, "larger than the 256 MB limit");
    if (failure != 0) fail(path, "cannot read: %s", strerror(failure));
    return content;
}

static int write_and_close(int descriptor, const char *bytes, size_t size) {
    if (descriptor < 0) return errno;
    int failure = 0;
    while (size > 0 && failure == 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR) failure = errno;
        if (written < 0) continue;
        bytes += written;
        size -= (size_t)written;
    }
    /* Pipes and devices have nothing to sync, and say so. */
    if (failure == 0 && fsync(descriptor) != 0 && errno != EINVAL) failure = errno;
    if (close(descriptor) != 0 && failure == 0) failure = errno;
    return failure;
}

int try_write_file(const char *path, const void *bytes, size_t size) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC), bytes, size);
    }
    /* Through a link to the file itself, so that the link stays one. */
    char *const resolved = realpath(path, NULL);
    const char *const target = resolved ? resolved : path;
    char *const draft = format_text("%s.%08x.tmp", target, (uint32_t)fresh_seed());
    const mode_t mode = exists ? old.st_mode & 0777 : 0666;
    int failure =
        write_and_close(open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), bytes, size);
    if (failure == 0 && rename(draft, target) != 0) failure = errno;
    if (failure != 0) unlink(draft);
    free(draft);
    free(resolved);
    return failure;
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

int try_make_folders(const char *path) {
    char *const partial = format_text("%s/", path);
    int failure = 0;
    for (char *slash = partial; failure == 0 && (slash = strchr(slash + 1, '/'));) {
        struct stat found;
        *slash = '\0';
        if (mkdir(partial, 0777) != 0) failure = errno == EEXIST ? ENOTDIR : errno;
        if (stat(partial, &found) == 0 && S_ISDIR(found.st_mode)) failure = 0;
        *slash = '/';
    }
    free(partial);
    return failure;
}

void make_folders(const char *path) {
    const int failure = try_make_folders(path);
    if (failure != 0) fail(path, "cannot make the folder: %s", strerror(failure));
}

bool has_ending(const char *path, const char *ending) {
    return strlen(path) >= strlen(ending) &&
           strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}

const char *name_of(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

char *folder_of(const char *path) {
    const char *const slash = strrchr(path, '/');
    return slash ? format_text("%.*s", (int)(slash - path) + 1, path) : format_text(".");
}

int lock_folder_of(const char *path) {
    char *const folder = folder_of(path);
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
    free(folder);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR) continue;
    return lock;
}

void unlock_folder(int lock) {
    if (lock >= 0) close(lock);
}
