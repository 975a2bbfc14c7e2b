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
#include <time.h>
#include <unistd.h>

enum { LEAST_MEGABYTES = 16 };

static const int STOP_SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};

static char *tempdir;
static volatile sig_atomic_t noted_signal;

static void remove_entry(int parent, const char *name);

static DIR *open_folder(int parent, const char *name) {
    return fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

static const struct dirent *next_entry(DIR *folder) {
    const struct dirent *entry = readdir(folder);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0))
        entry = readdir(folder);
    return entry;
}

static void remove_contents(int parent, const char *name) {
    if (geteuid() != 0) fchmodat(parent, name, S_IRWXU, 0);
    DIR *const folder = open_folder(parent, name);
    if (!folder) return;
    for (const struct dirent *entry; (entry = next_entry(folder));)
        remove_entry(dirfd(folder), entry->d_name);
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

static const char *tempdir_place(void) {
    const char *const given = getenv("TMPDIR");
    return given && *given ? given : "/tmp";
}

void open_tempdir(void) {
    for (int32_t i = 0; i < COUNT(STOP_SIGNALS); i++) signal(STOP_SIGNALS[i], note_signal);
    signal(SIGCHLD, SIG_DFL);
    char *const folder = make_folder_in(tempdir_place());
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

void narrow_tempdir(char *folder) {
    free(tempdir);
    tempdir = folder;
    /* The folder above it still decides whether they get this far. */
    let_others_pass();
}

void let_others_pass(void) {
    chmod(tempdir, S_IRWXU | S_IXGRP | S_IXOTH);
}

static int64_t bytes_in_entry(int parent, const char *name, int32_t depth) {
    enum { BYTES_FOR_A_NAME = 4096, MOST_DEPTH = 16 };
    struct stat facts;
    if (fstatat(parent, name, &facts, AT_SYMLINK_NOFOLLOW) != 0) return 0;
    int64_t bytes = BYTES_FOR_A_NAME + facts.st_size;
    if (!S_ISDIR(facts.st_mode)) return bytes;
    DIR *const folder = depth < MOST_DEPTH ? open_folder(parent, name) : NULL;
    /* What cannot be looked into is taken for large. */
    if (!folder) return INT32_MAX;
    for (const struct dirent *entry; (entry = next_entry(folder));)
        bytes += bytes_in_entry(dirfd(folder), entry->d_name, depth + 1);
    closedir(folder);
    return bytes;
}

int64_t bytes_in_folder(const char *path) {
    return bytes_in_entry(AT_FDCWD, path, 0);
}

/* write_file would wait for the disk. With "x", a link that a program left is not followed. */
static bool try_put_file(const char *path, const char *bytes, size_t size) {
    FILE *const file = fopen(path, "wx");
    if (!file) return false;
    const bool is_written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && is_written;
}

void put_file(const char *folder, const char *name, const char *bytes, size_t size) {
    char *const path = format_text("%s/%s", folder, name);
    if (!try_put_file(path, bytes, size)) {
        expect_room();
        remove_tree(path);
        if (!try_put_file(path, bytes, size)) fail(path, "cannot write: %s", strerror(errno));
    }
    free(path);
}

static bool has_room(void) {
    struct statvfs disk;
    if (statvfs(tempdir, &disk) != 0 || disk.f_blocks == 0) return true;
    return (uint64_t)disk.f_bavail * disk.f_frsize >> 20 >= LEAST_MEGABYTES;
}

/* Another worker's program may have filled the disk. That is soon stopped and cleared away. */
void expect_room(void) {
    enum { TRIES = 40 };
    for (int32_t tries = 1; !has_room(); tries++) {
        if (tries == TRIES)
            fail(tempdir_place(), "no space left: under %d MB; set TMPDIR to another folder",
                 LEAST_MEGABYTES);
        nanosleep(&(struct timespec){0, 50000000}, NULL);
    }
}
