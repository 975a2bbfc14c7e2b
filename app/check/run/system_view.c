#include "check/run/system_view.h"

#include <glob.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void show_path(system_view *view, const char *path) {
    if (!has_argument(&view->shown, path)) ADD(&view->shown, path);
}

static void show(system_view *view, const char *pattern) {
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return;
    for (size_t i = 0; i < found.gl_pathc; i++) show_path(view, found.gl_pathv[i]);
}

/* Never share/, where our answers are installed. */
static void show_prefix(system_view *view, const char *prefix, bool with_tools) {
    static const char *const FOR_RUNNING[] = {"lib", "lib32", "lib64", "*-linux-*"};
    static const char *const FOR_BUILDING[] = {"bin", "libexec", "include"};
    for (int32_t i = 0; i < COUNT(FOR_RUNNING); i++)
        show(view, format_text("%s/%s", prefix, FOR_RUNNING[i]));
    if (!with_tools) return;
    for (int32_t i = 0; i < COUNT(FOR_BUILDING); i++)
        show(view, format_text("%s/%s", prefix, FOR_BUILDING[i]));
    /* Our own programs hold the answers too. */
    static const char *const OURS[] = {"dewdrop", "bubbles", "botanist"};
    for (int32_t i = 0; i < COUNT(OURS); i++) {
        const char *const path = format_text("%s/bin/%s", prefix, OURS[i]);
        struct stat facts;
        if (lstat(path, &facts) == 0 && S_ISREG(facts.st_mode)) ADD(&view->hidden, path);
    }
}

static const char *find_program(const char *name) {
    if (strchr(name, '/')) return name;
    for (const char *at = getenv("PATH"); at && *at != '\0'; at += *at == ':') {
        const size_t length = strcspn(at, ":");
        const char *const path = format_text("%.*s/%s", (int)length, at, name);
        if (access(path, X_OK) == 0) return path;
        at += length;
    }
    return NULL;
}

/* A compiler may have a prefix of its own, as conda's have, and may be reached by a link. */
static void show_compiler(system_view *view, bool with_tools) {
    const char *const chosen = getenv("CC");
    char *const words = need(strdup(chosen ? chosen : "cc"));
    for (const char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        const char *const found = find_program(word);
        const char *const paths[] = {found, found ? realpath(found, NULL) : NULL};
        for (int32_t i = 0; i < COUNT(paths) && paths[1]; i++) {
            const char *const bin = strstr(paths[i], "/bin/");
            if (bin && *paths[i] == '/')
                show_prefix(view, format_text("%.*s", (int)(bin - paths[i]), paths[i]), with_tools);
            if (!bin && with_tools) show_path(view, paths[i]);
        }
    }
}

system_view view_system(bool with_tools) {
    static const char *const PREFIXES[] = {"/usr", "", "/usr/local"};
    system_view view = {0};
    for (int32_t i = 0; i < COUNT(PREFIXES); i++) show_prefix(&view, PREFIXES[i], with_tools);
    show_compiler(&view, with_tools);
    show(&view, "/etc/ld.so.*");
    show(&view, "/etc/alternatives");
    show(&view, "/nix/store");
    return view;
}
