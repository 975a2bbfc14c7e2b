#include "tui/store.h"

#include "common/wording.h"
#include "system/atomic_file.h"
#include "system/system.h"
#include "tui/screen.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static struct {
    char *folder; /* NULL if the user has no home */
    file_content last_read;
    char *names;
    atomic_file lock;
    bool is_locked;
} store;

static bool read_text(void *context, const char *name, const void **bytes, size_t *size) {
    char *const path = store.folder ? format_text("%s/%s", store.folder, name) : NULL;
    (void)context;
    free(store.last_read.bytes);
    store.last_read = (file_content){0};
    const int failure = path ? try_read_file(path, &store.last_read) : ENOENT;
    const bool is_known = failure == 0 || failure == ENOENT || failure == ENOTDIR;
    if (!is_known) notify("Cannot read %s: %s", path, strerror(failure));
    *bytes = store.last_read.bytes;
    *size = store.last_read.size;
    free(path);
    return is_known;
}

static bool write_text(void *context, const char *name, const void *bytes, size_t size) {
    char *const path = store.folder ? format_text("%s/%s", store.folder, name) : NULL;
    int failure = path ? try_make_folders(store.folder) : ENOENT;
    (void)context;
    if (failure == 0 && bytes) failure = try_write_file(path, bytes, size);
    if (failure == 0 && !bytes && unlink(path) != 0 && errno != ENOENT) failure = errno;
    if (bytes && fnmatch("*.save", name, 0) == 0) {
        set_saving_trouble(failure == 0 ? ""
                           : path       ? say("%s (%s)", strerror(failure), store.folder).text
                                        : "HOME is not set");
    } else if (failure && path) {
        notify("Cannot write %s: %s", path, strerror(failure));
    }
    free(path);
    return failure == 0;
}

/* On the way, it removes the drafts that the first release left after kill -9. */
static const char *list_names(void *context) {
    DIR *const entries = store.folder ? opendir(store.folder) : NULL;
    text_buffer names = {0};
    (void)context;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        if (fnmatch("*.????????.tmp", entry->d_name, 0) == 0)
            unlinkat(dirfd(entries), entry->d_name, 0);
        append(&names, "%s\n", entry->d_name);
    }
    if (entries) closedir(entries);
    free(store.names);
    return store.names = finish_text(&names);
}

static int64_t tell_time(void *context, int32_t *date) {
    struct timespec now;
    struct tm today = {0};
    (void)context;
    clock_gettime(CLOCK_REALTIME, &now);
    localtime_r(&now.tv_sec, &today);
    *date = (today.tm_year + 1900) * 10000 + (today.tm_mon + 1) * 100 + today.tm_mday;
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void lock(void *context, bool is_held) {
    (void)context;
    if (store.is_locked) discard_atomic_file(&store.lock);
    char *const path = is_held && store.folder ? format_text("%s/lock", store.folder) : NULL;
    store.is_locked =
        path && try_make_folders(store.folder) == 0 && open_atomic_file(path, &store.lock) == 0;
    free(path);
}

static void warn(void *context, const char *name, const char *new_name, const dew_error *why) {
    char *const warning = describe_warning(name, new_name, why);
    (void)context;
    notify("%s", warning);
    free(warning);
}

dew_shelf *open_store(void) {
    const char *const state = getenv("XDG_STATE_HOME");
    const char *const home = getenv("HOME");
    const dew_storage storage = {
        .context = NULL, read_text, write_text, list_names, tell_time, lock, warn};
    dew_shelf *shelf;
    store.folder = state && *state == '/' ? format_text("%s/dewdrop", state)
                   : home && *home        ? format_text("%s/.local/state/dewdrop", home)
                                          : NULL;
    if (store.folder) remove_stale_drafts(store.folder);
    list_names(NULL);
    dew_shelf_create(&storage, fresh_seed(), &shelf, NULL);
    return need(shelf);
}

void close_store(dew_shelf *shelf) {
    dew_shelf_free(shelf);
    free(store.folder);
    free(store.last_read.bytes);
    free(store.names);
}
