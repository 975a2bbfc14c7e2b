#include "check/run/tempdir.h"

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

static char *tempdir;
static volatile sig_atomic_t noted_signal;

static void remove_entry(int parent, const char *name);

static void remove_contents(int parent, const char *name) {
    fchmodat(parent, name, S_IRWXU, 0);
    DIR *const folder =
        fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_entry(dirfd(folder), entry->d_name);
    }
    closedir(folder);
}

static void remove_entry(int parent, const char *name) {
    if (unlinkat(parent, name, 0) == 0 || errno == ENOENT) return;
    remove_contents(parent, name);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void empty_folder(const char *path) {
    remove_contents(AT_FDCWD, path);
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

void open_tempdir(void) {
    const char *const given = getenv("TMPDIR");
    for (int32_t i = 0; i < COUNT(STOP_SIGNALS); i++) signal(STOP_SIGNALS[i], note_signal);
    signal(SIGCHLD, SIG_DFL);
    char *const folder = make_folder_in(given && *given ? given : "/tmp");
    tempdir = need(realpath(folder, NULL));
    free(folder);
    before_failing(close_tempdir);
    expect_room();
}

void close_tempdir(void) {
    before_failing(NULL);
    remove_tree(tempdir);
    free(tempdir);
    for (int32_t i = 0; i < COUNT(STOP_SIGNALS); i++) signal(STOP_SIGNALS[i], SIG_DFL);
    if (noted_signal) raise(noted_signal);
}

char *make_temp_folder(void) {
    return make_folder_in(tempdir);
}

void put_file(const char *folder, const char *name, const char *bytes, size_t size) {
    char *const path = format_text("%s/%s", folder, name);
    /* write_file would wait for the disk. With "x", a link that a program left is not followed. */
    FILE *const file = fopen(path, "wx");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        fail(path, "cannot write: %s", strerror(errno));
    free(path);
}

void expect_room(void) {
    enum { LEAST_MEGABYTES = 16 };
    struct statvfs disk;
    if (statvfs(tempdir, &disk) != 0 || disk.f_blocks == 0) return;
    if ((uint64_t)disk.f_bavail * disk.f_frsize >> 20 < LEAST_MEGABYTES)
        fail(folder_of(tempdir), "no space left: under %d MB; set TMPDIR to another folder",
             LEAST_MEGABYTES);
}
