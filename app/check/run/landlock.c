#include "check/run/landlock.h"

#include <errno.h>

#ifdef __linux__
#include "check/run/call_filter.h"
#include "check/run/system_view.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* From <linux/landlock.h>, since the headers that we are built with may be older than the kernel
 * that we run on. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, PATH_BENEATH = 1, SCOPE_SIGNALS = 2 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    TRUNCATE = 1 << 14,
    ALL_RIGHTS = (1 << 15) - 1,
    FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE,
    READING = EXECUTE | READ_FILE | READ_FOLDER
};

/* Before version 3, of Linux 6.2, any file could still be emptied. */
enum { LEAST_VERSION = 3, VERSION_WITH_SCOPES = 6 };

typedef struct {
    uint64_t file_rights, network_rights, scopes;
} ruleset_attributes;

typedef struct __attribute__((packed)) {
    uint64_t rights;
    int32_t descriptor;
} path_rule;

/* A rule that cannot be added only leaves the process with less. */
static void allow(int ruleset, const char *path, uint64_t rights) {
    const int file = open(path, O_PATH | O_CLOEXEC);
    if (file < 0) return;
    struct stat facts;
    const bool is_folder = fstat(file, &facts) == 0 && S_ISDIR(facts.st_mode);
    const path_rule rule = {is_folder ? rights : rights & FILE_RIGHTS, file};
    syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0);
    close(file);
}

static bool holds_any(const char *folder, const argument_list *files) {
    for (const char *const *file = files->words; *file; file++) {
        if (strcmp(*file, format_text("%s/%s", folder, name_of(*file))) == 0) return true;
    }
    return false;
}

/* Landlock has no rule that forbids, so the folder's other files are allowed one by one. A link is
 * left out, as it could lead to a hidden file. */
static void allow_all_but(int ruleset, const char *path, const argument_list *hidden) {
    DIR *const folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *const file = format_text("%s/%s", path, entry->d_name);
        struct stat facts;
        if (lstat(file, &facts) == 0 && S_ISREG(facts.st_mode) && !has_argument(hidden, file))
            allow(ruleset, file, READING);
    }
    closedir(folder);
}

static void allow_system(int ruleset, bool with_tools) {
    static const char *const DEVICES[] = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};
    const system_view view = view_system(with_tools);
    for (const char *const *path = view.shown.words; *path; path++) {
        if (holds_any(*path, &view.hidden)) {
            allow_all_but(ruleset, *path, &view.hidden);
        } else {
            allow(ruleset, *path, READING);
        }
    }
    for (int32_t i = 0; i < COUNT(DEVICES); i++) allow(ruleset, DEVICES[i], READ_FILE | WRITE_FILE);
    /* The sanitizer reads its own memory map. Landlock itself guards the memory, environment and
     * files of the processes outside. */
    allow(ruleset, "/proc", READ_FILE);
}

/* Root's would get round the rest. */
static bool drop_capabilities(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    const struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0;
}

bool enter_landlock(const launch *l) {
    const int64_t version = syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
    if (version < LEAST_VERSION) {
        errno = ENOSYS;
        return false;
    }
    const bool has_scopes = version >= VERSION_WITH_SCOPES;
    const ruleset_attributes handled = {ALL_RIGHTS, .scopes = has_scopes ? SCOPE_SIGNALS : 0};
    const int ruleset = (int)syscall(CREATE_RULESET, &handled, sizeof handled, 0);
    if (ruleset < 0) return false;
    allow_system(ruleset, l->kind != BUILT_PROGRAM);
    for (const char *const *path = l->readable; *path; path++) allow(ruleset, *path, READING);
    allow(ruleset, l->writable, ALL_RIGHTS);
    const call_rights rights = {.may_change_attributes = l->kind == TOOL, .may_signal = has_scopes};
    return drop_capabilities() && syscall(RESTRICT_SELF, ruleset, 0) == 0 && filter_calls(rights);
}

#else

bool enter_landlock(const launch *l) {
    (void)l;
    errno = ENOSYS;
    return false;
}

#endif
