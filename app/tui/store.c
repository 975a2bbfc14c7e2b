#include "tui/store.h"

#include "system/system.h"
#include "tui/screen.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The caller's, or NULL if the user has no home. */
static char *path_of(const char *name) {
    const char *const state = getenv("XDG_STATE_HOME");
    const char *const home = getenv("HOME");
    if (state && *state == '/') return format_text("%s/dewdrop/%s", state, name);
    return home && *home ? format_text("%s/.local/state/dewdrop/%s", home, name) : NULL;
}

static int make_store(void) {
    char *const folder = path_of("");
    const int failure = folder ? try_make_folders(folder) : ENOENT;
    free(folder);
    return failure;
}

int lock_store(void) {
    char *const folder = path_of("");
    const int lock = make_store() == 0 ? lock_folder_of(folder) : -1;
    free(folder);
    return lock;
}

static void set_aside(stored_file *file, const char *path, const dew_error *error) {
    char *aside = format_text("%s.damaged", path);
    for (int32_t number = 2; access(aside, F_OK) == 0; number++) {
        free(aside);
        aside = format_text("%s.damaged-%d", path, number);
    }
    file->is_off_limits = rename(path, aside) != 0;
    notify("%s is damaged (%s), and is %s %s", file->name, error->message,
           file->is_off_limits ? "left as" : "set aside as", file->is_off_limits ? path : aside);
    free(aside);
}

bool load_stored(stored_file *file, void *result) {
    if (file->is_off_limits) return false;
    char *const path = path_of(file->name);
    file_content content = {0};
    dew_error error;
    const int failure = path ? try_read_file(path, &content) : ENOENT;
    const dew_status status =
        failure ? DEW_CANCELLED : file->read(content.bytes, content.size, result, &error);
    if (status == DEW_BAD_INPUT || status == DEW_ILLEGAL_MOVE || status == DEW_BAD_ARGUMENT) {
        set_aside(file, path, &error);
    } else if (status != DEW_OK && failure != ENOENT && failure != ENOTDIR) {
        file->is_off_limits = true;
        notify("Not saving to %s: %s", path, failure ? strerror(failure) : error.message);
    }
    free(content.bytes);
    free(path);
    return status == DEW_OK;
}

void save_stored(stored_file *file, const char *text) {
    if (file->is_off_limits) return;
    char *const path = path_of(file->name);
    int failure = make_store();
    if (failure == 0) failure = try_write_file(path, text, strlen(text));
    if (failure && !file->has_complained) {
        notify("Not saving to %s: %s", path ? path : file->name,
               path ? strerror(failure) : "HOME is not set");
    }
    file->has_complained = failure != 0;
    free(path);
}
