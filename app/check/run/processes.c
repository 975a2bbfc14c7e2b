#include "check/run/processes.h"

#include "system/system.h"

#include <assert.h>
#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum { PARENT = 4, SESSION = 6, USER_TICKS = 14, SYSTEM_TICKS = 15, RESIDENT_PAGES = 24 };

void adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* A program has a fork server for each of its two builds. 0 is a free place. */
static pid_t sessions_apart[2];

static pid_t *find_apart(pid_t leader) {
    for (int32_t i = 0; i < COUNT(sessions_apart); i++) {
        if (sessions_apart[i] == leader) return &sessions_apart[i];
    }
    return NULL;
}

void set_apart(pid_t leader) {
    pid_t *const place = find_apart(0);
    assert(place);
    *place = leader;
}

static bool read_fields(const char *process, int64_t fields[RESIDENT_PAGES + 1]) {
    char *const path = format_text("/proc/%s/stat", process);
    file_content stat;
    char *at = try_read_file(path, &stat) == 0 ? strrchr(stat.bytes, ')') : NULL;
    const bool is_whole = at && strlen(at) > strlen(") S ");
    if (is_whole) at += strlen(") S ");
    for (int32_t i = PARENT; is_whole && i <= RESIDENT_PAGES; i++) fields[i] = strtoll(at, &at, 10);
    free(stat.bytes);
    free(path);
    return is_whole;
}

/* Sends them the signal, which may be 0. Returns how many there are. A shell may have left us
 * children of its own, but those are in our session. */
static int32_t visit_offspring(pid_t leader, int signal_number, usage *total) {
    DIR *const all = opendir("/proc");
    int32_t count = 0;
    for (const struct dirent *entry; all && (entry = readdir(all));) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        int64_t fields[RESIDENT_PAGES + 1];
        if (process <= 0 || !read_fields(entry->d_name, fields)) continue;
        if (fields[SESSION] != leader && find_apart((pid_t)fields[SESSION])) continue;
        const bool is_adopted = fields[PARENT] == getpid() && fields[SESSION] != getsid(0);
        if ((fields[SESSION] != leader && !is_adopted) || kill(process, signal_number) != 0)
            continue;
        if (signal_number && is_adopted) waitpid(process, NULL, 0);
        total->bytes += fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE);
        total->seconds +=
            (double)(fields[USER_TICKS] + fields[SYSTEM_TICKS]) / (double)sysconf(_SC_CLK_TCK);
        total->processes++;
        count += is_adopted;
    }
    if (all) closedir(all);
    return count;
}

usage measure_offspring(pid_t leader) {
    usage total = {0};
    visit_offspring(leader, 0, &total);
    return total;
}

void kill_offspring(pid_t leader) {
    usage unused = {0};
    pid_t *const place = find_apart(leader);
    if (place) *place = 0;
    kill(-leader, SIGKILL);
    if (waitpid(leader, NULL, WNOHANG) == 0 && kill(leader, SIGKILL) == 0) waitpid(leader, NULL, 0);
    while (waitpid(-leader, NULL, 0) > 0) continue;
    while (waitpid(-1, NULL, WNOHANG) >= 0 && visit_offspring(leader, SIGKILL, &unused) > 0)
        continue;
}

int64_t count_tasks(void) {
    file_content load;
    /* As in "0.20 0.18 0.12 1/80 11206", where there are 80. */
    const bool is_read = try_read_file("/proc/loadavg", &load) == 0;
    const char *const slash = is_read ? strchr(load.bytes, '/') : NULL;
    const int64_t tasks = slash ? strtoll(slash + 1, NULL, 10) : 0;
    free(load.bytes);
    return tasks;
}
