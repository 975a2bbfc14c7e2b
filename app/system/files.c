#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int read_all(int descriptor, file_content *content) {
    size_t capacity = 0;
    int failure = 0;
    *content = (file_content){0};
    while (failure == 0) {
        if (content->size == capacity) {
            capacity = MIN(2 * capacity + 65536, (size_t)DEW_MAX_FILE_BYTES + 1);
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
