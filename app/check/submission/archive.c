#include "check/submission/archive.h"

bool is_archive(const char *name) {
    static const char *const ENDINGS[] = {".zip", ".rar", ".7z", ".tar", ".tgz", ".tar.gz"};
    for (int32_t i = 0; i < COUNT(ENDINGS); i++) {
        if (has_ending(name, ENDINGS[i])) return true;
    }
    return false;
}

#ifdef HAS_ARCHIVE
#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Drops each ".." and any leading slash, so the path stays in the folder. It is the caller's. */
static char *path_within(const char *folder, const char *name) {
    text_buffer path = {0};
    append(&path, "%s", folder);
    while (*(name += strspn(name, "/\\")) != '\0') {
        const size_t length = strcspn(name, "/\\");
        if (strspn(name, ".") < length) append(&path, "/%.*s", (int)length, name);
        name += length;
    }
    return finish_text(&path);
}

/* Returns false if the archive is damaged. An entry that no file can be named after is left out. */
static bool unpack_file(struct archive *reader, const char *path, allowance *left) {
    char *const parent = folder_of(path);
    errno = try_make_folders(parent);
    FILE *const file = errno == 0 ? fopen(path, "w") : NULL;
    if (!file && (errno == ENOSPC || errno == EDQUOT))
        fail(parent, "cannot write: %s", strerror(errno));
    free(parent);
    if (!file) return true;
    la_ssize_t size = 0;
    if (has_ending(path, ".c") || has_ending(path, ".h") || is_archive(path)) {
        char block[65536];
        while (left->bytes >= 0 && (size = archive_read_data(reader, block, sizeof block)) > 0) {
            left->bytes -= size;
            fwrite(block, 1, (size_t)size, file);
        }
    }
    if (ferror(file) || fclose(file) != 0) fail(path, "cannot write: %s", strerror(errno));
    return size >= 0;
}

char *unpack(const char *path, const char *folder, allowance *left) {
    struct archive *const reader = need(archive_read_new());
    archive_read_support_filter_gzip(reader);
    archive_read_support_format_zip(reader);
    archive_read_support_format_rar(reader);
    archive_read_support_format_rar5(reader);
    archive_read_support_format_7zip(reader);
    archive_read_support_format_tar(reader);
    int status = archive_read_open_filename(reader, path, 65536);
    struct archive_entry *entry;
    while (status >= ARCHIVE_WARN && left->bytes >= 0 && left->entries-- > 0) {
        status = archive_read_next_header(reader, &entry);
        if (status == ARCHIVE_EOF || status < ARCHIVE_WARN) break;
        if (archive_entry_filetype(entry) != AE_IFREG || !archive_entry_pathname(entry)) continue;
        char *const target = path_within(folder, archive_entry_pathname(entry));
        if (!unpack_file(reader, target, left)) status = ARCHIVE_FATAL;
        free(target);
    }
    char *const trouble =
        status == ARCHIVE_EOF ? NULL
        : status < ARCHIVE_WARN
            ? format_text("it cannot be unpacked, as it is damaged or has a password")
            : format_text("it is too large: more than %d MB or %d files once unpacked",
                          (int)(FULL_ALLOWANCE.bytes >> 20), (int)FULL_ALLOWANCE.entries);
    archive_read_free(reader);
    return trouble;
}
#else
char *unpack(const char *path, const char *folder, allowance *left) {
    (void)folder;
    (void)left;
    fail(path, "this build cannot unpack it: it needs libarchive, which 'make deps' installs");
}
#endif
