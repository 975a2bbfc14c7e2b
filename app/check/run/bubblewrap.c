#include "check/run/bubblewrap.h"

#include "check/run/system_view.h"

#include <string.h>

/* Each mount takes time, so a link such as /lib to usr/lib stays a link. */
static void show_path(argument_list *c, const char *path) {
    const char *const real = realpath(path, NULL);
    if (real && has_argument(c, real) && strcmp(real, format_text("/usr%s", path)) == 0) {
        ADD(c, "--symlink", real, path);
    } else {
        ADD(c, "--ro-bind-try", path, path);
    }
}

void add_bubblewrap(argument_list *command, const launch *l) {
    const system_view view = view_system(l->kind != BUILT_PROGRAM);
    ADD(command, "bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL");
    for (const char *const *path = view.shown.words; *path; path++) show_path(command, *path);
    for (const char *const *path = view.hidden.words; *path; path++)
        ADD(command, "--ro-bind", "/dev/null", *path);
    ADD(command, "--dev", "/dev", "--proc", "/proc");
    for (const char *const *path = l->readable; *path; path++)
        ADD(command, "--ro-bind", *path, *path);
    ADD(command, "--bind", l->writable, l->writable, "--remount-ro", "/dev", "--remount-ro", "/",
        "--chdir", l->folder, "--");
}
