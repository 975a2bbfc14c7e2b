#include "check/run/isolation.h"

#include "check/run/bubblewrap.h"
#include "check/run/landlock.h"

#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static isolation confinement;

void use_isolation(isolation kind) {
    confinement = kind;
}

/* An executable is left unconfined for the sake of what it needs, which nobody may not reach. */
static isolation isolation_of(const launch *l) {
    return confinement == AS_NOBODY && l->kind == GIVEN_PROGRAM ? UNCONFINED : confinement;
}

static void empty_environment(void) {
    static const char *const NEEDED[] = {"PATH", "CC", "LD_LIBRARY_PATH", "SDKROOT"};
    static char *kept[COUNT(NEEDED) + 1];
    /* NOLINTNEXTLINE(readability-redundant-declaration): macOS declares it nowhere. */
    extern char **environ;
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT(NEEDED); i++) {
        if (getenv(NEEDED[i])) kept[count++] = format_text("%s=%s", NEEDED[i], getenv(NEEDED[i]));
    }
    environ = kept;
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

bool confine(const launch *l, argument_list *command) {
    const isolation kind = isolation_of(l);
    if (kind != UNCONFINED) empty_environment();
    for (const char *const *variable = l->variables; *variable; variable++)
        putenv((char *)*variable);
    setenv("TMPDIR", l->writable, true);
    if (kind == AS_NOBODY && !become_nobody(l)) return false;
    if (chdir(l->folder) != 0) return false;
    if (kind == IN_LANDLOCK && !enter_landlock(l)) return false;
    if (kind == IN_BUBBLEWRAP) add_bubblewrap(command, l);
    add_arguments(command, l->command.words);
    return true;
}

void hand_over(const char *folder, const char *name) {
    if (confinement != AS_NOBODY) return;
    char *const path = format_text("%s/%s", folder, name);
    if (lchown(path, NOBODY, NOBODY) != 0) fail(path, "cannot hand it to the program's user");
    free(path);
}
