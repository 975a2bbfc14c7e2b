#include "check/run/isolation.h"

#include <glob.h>
#include <grp.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static isolation confinement;

void use_isolation(isolation kind) {
    confinement = kind;
}

/* ---- bubblewrap's command. It is built in a child, so nothing is freed. ---- */

static bool has_word(const argument_list *c, const char *word) {
    for (int32_t i = 0; i < c->count; i++) {
        if (strcmp(c->words[i], word) == 0) return true;
    }
    return false;
}

/* Each mount takes time, so none is made twice, and a link such as /lib to usr/lib stays a link. */
static void show_path(argument_list *c, const char *path) {
    if (has_word(c, path)) return;
    const char *const real = realpath(path, NULL);
    if (real && has_word(c, real) && strcmp(real, format_text("/usr%s", path)) == 0) {
        ADD(c, "--symlink", real, path);
    } else {
        ADD(c, "--ro-bind-try", path, path);
    }
}

static void show(argument_list *c, const char *pattern) {
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return;
    for (size_t i = 0; i < found.gl_pathc; i++) show_path(c, found.gl_pathv[i]);
}

/* Never share/, where our answers are installed. */
static void show_prefix(argument_list *c, const char *prefix, bool with_tools) {
    static const char *const FOR_RUNNING[] = {"lib", "lib32", "lib64", "*-linux-*"};
    static const char *const FOR_BUILDING[] = {"bin", "libexec", "include"};
    for (int32_t i = 0; i < COUNT(FOR_RUNNING); i++)
        show(c, format_text("%s/%s", prefix, FOR_RUNNING[i]));
    if (!with_tools) return;
    for (int32_t i = 0; i < COUNT(FOR_BUILDING); i++)
        show(c, format_text("%s/%s", prefix, FOR_BUILDING[i]));
    /* Our own programs hold the answers too. */
    static const char *const OURS[] = {"dewdrop", "bubbles", "botanist"};
    for (int32_t i = 0; i < COUNT(OURS); i++) {
        const char *const path = format_text("%s/bin/%s", prefix, OURS[i]);
        struct stat facts;
        if (lstat(path, &facts) == 0 && S_ISREG(facts.st_mode))
            ADD(c, "--ro-bind", "/dev/null", path);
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
static void show_compiler(argument_list *c, bool with_tools) {
    const char *const chosen = getenv("CC");
    char *const words = need(strdup(chosen ? chosen : "cc"));
    for (const char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        const char *const found = find_program(word);
        const char *const paths[] = {found, found ? realpath(found, NULL) : NULL};
        for (int32_t i = 0; i < COUNT(paths) && paths[1]; i++) {
            const char *const bin = strstr(paths[i], "/bin/");
            if (bin && *paths[i] == '/')
                show_prefix(c, format_text("%.*s", (int)(bin - paths[i]), paths[i]), with_tools);
            if (!bin && with_tools) ADD(c, "--ro-bind-try", paths[i], paths[i]);
        }
    }
}

static void show_system(argument_list *c, bool with_tools) {
    static const char *const PREFIXES[] = {"/usr", "", "/usr/local"};
    for (int32_t i = 0; i < COUNT(PREFIXES); i++) show_prefix(c, PREFIXES[i], with_tools);
    show_compiler(c, with_tools);
    show(c, "/etc/ld.so.*");
    show(c, "/etc/alternatives");
    show(c, "/nix/store");
}

static void wrap(argument_list *c, const launch *l) {
    ADD(c, "bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL");
    if (l->sees == ALL_OF_OURS) {
        ADD(c, "--ro-bind", "/", "/");
    } else {
        show_system(c, l->sees == TOOLS);
    }
    ADD(c, "--dev", "/dev", "--proc", "/proc");
    for (const char *const *path = l->readable; *path; path++) ADD(c, "--ro-bind", *path, *path);
    ADD(c, "--bind", l->writable, l->writable, "--remount-ro", "/dev", "--remount-ro", "/",
        "--chdir", l->folder, "--");
}

/* ---- The child ---- */

static void set_environment(const launch *l) {
    static const char *const NEEDED[] = {"PATH", "CC", "LD_LIBRARY_PATH", "SDKROOT"};
    static char *kept[COUNT(NEEDED) + 1];
    extern char *
        *environ; /* NOLINT(readability-redundant-declaration): macOS declares it nowhere. */
    if (l->sees != ALL_OF_OURS) {
        int32_t count = 0;
        for (int32_t i = 0; i < COUNT(NEEDED); i++) {
            if (getenv(NEEDED[i]))
                kept[count++] = format_text("%s=%s", NEEDED[i], getenv(NEEDED[i]));
        }
        environ = kept;
    }
    for (const char *const *variable = l->variables; *variable; variable++)
        putenv((char *)*variable);
    setenv("TMPDIR", l->writable, true);
}

/* A folder in ours has a random name, so one that is open to all is still known only to its user.
 */
static bool become_nobody(const launch *l) {
    const mode_t open_to_all = S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH;
    for (const char *const *path = l->readable; *path; path++) {
        struct stat facts;
        if (lstat(*path, &facts) == 0 && S_ISDIR(facts.st_mode)) chmod(*path, open_to_all);
    }
    return chown(l->writable, NOBODY, NOBODY) == 0 && setgroups(0, NULL) == 0 &&
           setgid(NOBODY) == 0 && setuid(NOBODY) == 0;
}

void execute_confined(const launch *l) {
    set_environment(l);
    if (confinement == AS_NOBODY && l->sees != ALL_OF_OURS && !become_nobody(l)) return;
    if (chdir(l->folder) != 0) return;
    argument_list all = {0};
    if (confinement == IN_BUBBLEWRAP) wrap(&all, l);
    add_arguments(&all, l->command.words);
    execvp(all.words[0], (char *const *)all.words);
}

void hand_over(const char *folder, const char *name) {
    if (confinement != AS_NOBODY) return;
    char *const path = format_text("%s/%s", folder, name);
    if (lchown(path, NOBODY, NOBODY) != 0) fail(path, "cannot hand it to the program's user");
    free(path);
}
