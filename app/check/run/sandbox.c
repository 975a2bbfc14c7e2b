#include "check/run/sandbox.h"

#include "check/run/tempdir.h"

#include <string.h>
#include <unistd.h>

static bool is_confined;

bool is_confining(void) {
    return is_confined;
}

void execute_confined(const launch *l) {
    const char *const sandbox[] = {"bwrap",
                                   "--unshare-all",
                                   "--die-with-parent",
                                   "--cap-drop",
                                   "ALL",
                                   "--ro-bind",
                                   "/",
                                   "/",
                                   "--dev",
                                   "/dev",
                                   "--proc",
                                   "/proc",
                                   "--bind",
                                   l->writable,
                                   l->writable,
                                   "--remount-ro",
                                   "/dev",
                                   "--chdir",
                                   l->folder,
                                   "--"};
    const char *line[COUNT(sandbox) + MOST_ARGUMENTS];
    memcpy(line, sandbox, sizeof sandbox);
    memcpy(line + COUNT(sandbox), l->arguments, sizeof l->arguments);
    const char *const *const command = is_confined ? line : l->arguments;
    execvp(command[0], (char *const *)command);
}

bool start_confining(void) {
    char *const folder = make_temp_folder();
    is_confined = true;
    run_result run = run_process(&(launch){
        {"true"}, .folder = folder, .writable = folder, .seconds = 10, .most_file_megabytes = 1});
    is_confined = has_succeeded(&run);
    clear_run(&run);
    free(folder);
    return is_confined;
}
