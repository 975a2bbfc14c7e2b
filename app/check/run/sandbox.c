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
    const run_result run = run_process(&(launch){{{"/bin/sh", "-c", ":"}, 3},
                                                 .kind = TOOL,
                                                 .folder = folder,
                                                 .writable = folder,
                                                 .seconds = 10,
                                                 .most_file_megabytes = 1,
                                                 .is_trial = true});
    remove_tree(folder);
    free(folder);
    return run;
}

static bool works(isolation kind) {
    run_result run = try_isolation(kind);
    const bool has_worked = has_succeeded(&run);
    clear_run(&run);
    return has_worked;
}

static bool can_become_nobody(void) {
    if (geteuid() != 0) return false;
    let_others_pass();
    umask(S_IWGRP | S_IWOTH);
    return works(AS_NOBODY);
}

static void explain_bubblewrap(void) {
    run_result run = try_isolation(IN_BUBBLEWRAP);
    const int length = (int)strcspn(run.errors, "\n");
    if (run.ending == NEVER_STARTED) {
        fputs(
            "dewdrop: bubblewrap is missing; on Linux, 'sudo apt install bubblewrap' installs it\n",
            stderr);
    } else {
        fprintf(stderr, "dewdrop: bubblewrap does not work here%s%.*s\n", length > 0 ? ": " : "",
                length, run.errors);
    }
    clear_run(&run);
}

void start_confining(bool is_unconfined) {
    if (is_unconfined) {
        use_isolation(can_become_nobody() ? AS_NOBODY : UNCONFINED);
        return;
    }
    if (works(IN_BUBBLEWRAP) || works(IN_LANDLOCK)) return;
    explain_bubblewrap();
    fail("dewdrop",
         "no program was run, since neither bubblewrap nor Landlock (Linux 6.2 or later) "
         "can confine it here. If you trust the programs with your files, add --unconfined");
}
