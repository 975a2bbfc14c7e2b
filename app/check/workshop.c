#include "check/workshop.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static const int STOP_SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};

static char *workshop;
static volatile sig_atomic_t noted_signal;

static void remove_entry(int parent, const char *name) {
    if (unlinkat(parent, name, 0) == 0 || errno == ENOENT) return;
    fchmodat(parent, name, S_IRWXU, 0);
    DIR *const folder =
        fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_entry(dirfd(folder), entry->d_name);
    }
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void remove_tree(const char *path) {
    remove_entry(AT_FDCWD, path);
}

static void note_signal(int number) {
    noted_signal = number;
}

int stop_signal(void) {
    return noted_signal;
}

static char *make_folder_in(const char *place) {
    char *const folder = format_text("%s/dewdrop-XXXXXX", place);
    if (!mkdtemp(folder)) fail(place, "cannot make a folder: %s", strerror(errno));
    return folder;
}

void open_workshop(void) {
    const char *const given = getenv("TMPDIR");
    for (int32_t i = 0; i < COUNT(STOP_SIGNALS); i++) signal(STOP_SIGNALS[i], note_signal);
    signal(SIGCHLD, SIG_DFL);
    char *const folder = make_folder_in(given && *given ? given : "/tmp");
    workshop = need(realpath(folder, NULL));
    free(folder);
    before_failing(close_workshop);
    expect_room();
}

void close_workshop(void) {
    before_failing(NULL);
    remove_tree(workshop);
    free(workshop);
    for (int32_t i = 0; i < COUNT(STOP_SIGNALS); i++) signal(STOP_SIGNALS[i], SIG_DFL);
    if (noted_signal) raise(noted_signal);
}

char *make_workshop_folder(void) {
    return make_folder_in(workshop);
}

void put_file(const char *folder, const char *name, const char *bytes, size_t size) {
    char *const path = format_text("%s/%s", folder, name);
    FILE *const file = fopen(path, "w"); /* write_file would wait for the disk */
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        fail(path, "cannot write: %s", strerror(errno));
    free(path);
}

void expect_room(void) {
    enum { LEAST_MEGABYTES = 16 };
    struct statvfs disk;
    if (statvfs(workshop, &disk) != 0 || disk.f_blocks == 0) return;
    if ((uint64_t)disk.f_bavail * disk.f_frsize >> 20 < LEAST_MEGABYTES)
        fail(folder_of(workshop), "no space left: under %d MB; set TMPDIR to another folder",
             LEAST_MEGABYTES);
}
