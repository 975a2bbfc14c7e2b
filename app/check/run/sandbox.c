#include "check/run/sandbox.h"

#include "check/run/isolation.h"
#include "check/run/runner.h"
#include "check/run/tempdir.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static run_result try_isolation(isolation kind) {
    use_isolation(kind);
    char *const folder = make_temp_folder();
    const run_result run = run_process(&(launch){{{"true"}, 1},
                                                 .folder = folder,
                                                 .writable = folder,
                                                 .sees = TOOLS,
                                                 .seconds = 10,
                                                 .most_file_megabytes = 1});
    free(folder);
    return run;
}

static void explain_bubblewrap(const run_result *refusal) {
    file_content setting;
    const bool has_apparmor =
        try_read_file("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", &setting) == 0 &&
        *setting.bytes == '1';
    free(setting.bytes);
    if (refusal->ending == NEVER_STARTED) {
        fputs(
            "dewdrop: bubblewrap is missing. Install it, as with 'sudo apt install bubblewrap'.\n",
            stderr);
        return;
    }
    fprintf(stderr, "dewdrop: bubblewrap does not work here: %.*s\n",
            (int)strcspn(refusal->errors, "\n"), refusal->errors);
    fputs(has_apparmor ? "AppArmor blocks it. Until the next boot, 'sudo sysctl "
                         "kernel.apparmor_restrict_unprivileged_userns=0' allows it.\n"
                       : "It needs user namespaces, which a container may refuse. Mark outside the "
                         "container, or as root within it.\n",
          stderr);
}

static bool can_become_nobody(void) {
    if (geteuid() != 0) return false;
    let_others_pass();
    umask(S_IWGRP | S_IWOTH);
    run_result run = try_isolation(AS_NOBODY);
    const bool works = has_succeeded(&run);
    clear_run(&run);
    return works;
}

void start_confining(bool is_unconfined) {
    run_result run = try_isolation(IN_BUBBLEWRAP);
    const bool works = has_succeeded(&run);
    if (!works) explain_bubblewrap(&run);
    clear_run(&run);
    if (works) return;

    if (can_become_nobody()) {
        fputs("Sources are built and run as the user 'nobody' instead, who can read what all can "
              "read.\n",
              stderr);
        return;
    }
    use_isolation(UNCONFINED);
    fputs("So the programs run with your rights, and can read and change your files.\n", stderr);
}
