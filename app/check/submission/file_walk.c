#include "check/submission/file_walk.h"

#include "check/run/tempdir.h"

#include <dirent.h>
#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_SOURCE_BYTES = 4 << 20, MOST_OTHER_BYTES = 256 << 10, MOST_DEPTH = 24 };

#define TOO_LARGE "is too large for a source"
#define DAMAGED "cannot be unpacked, as it is damaged or has a password"
#define TOO_LARGE_TO_UNPACK "is too large to unpack"
#define UNREADABLE "cannot be read"
#define UNKNOWN_METHOD                                                                             \
    "is packed by a method that we cannot read, such as Deflate64; unpack it with another tool"

bool is_our_trouble(const char *trouble) {
    static const char *const OURS[] = {TOO_LARGE_TO_UNPACK, UNREADABLE, UNKNOWN_METHOD};
    for (int32_t i = 0; trouble && i < COUNT(OURS); i++) {
        if (strcmp(trouble, OURS[i]) == 0) return true;
    }
    return false;
}

bool has_archive_ending(const char *name) {
    static const char *const ENDINGS[] = {".zip",    ".rar",    ".7z",  ".tar",    ".tgz",
                                          ".tar.gz", ".tar.xz", ".txz", ".tar.bz2"};
    for (int32_t i = 0; i < COUNT(ENDINGS); i++) {
        if (has_ending(name, ENDINGS[i])) return true;
    }
    return false;
}

/* A student with only one name may be ". Kumar" to a course site. CMakeFiles has programs of
 * CMake's own. The name ends at any slash. */
static bool is_hidden(const char *name) {
    const char *const moodle_mark = strstr(name, "_assignsubmission_");
    const bool is_from_moodle = moodle_mark && moodle_mark < name + strcspn(name, "/\\");
    /* macOS keeps a file's attributes in ._NAME. */
    if (name[0] == '.') return name[1] == '_' || (name[1] != ' ' && !is_from_moodle);
    return strncmp(name, "CMakeFiles", strlen("CMakeFiles")) == 0 ||
           strncmp(name, "__MACOSX", strlen("__MACOSX")) == 0;
}

/* A small file of another kind may be a misnamed source. */
static int64_t most_bytes_of(const char *path) {
    return has_ending(path, ".c") || has_ending(path, ".h") ? MOST_SOURCE_BYTES : MOST_OTHER_BYTES;
}

static void visit_unread(const file_walk *w, const char *path, const char *trouble) {
    w->visit(w->context, &(found_file){path, .trouble = trouble});
}

static void visit_large(const file_walk *w, const char *path) {
    visit_unread(w, path, has_ending(path, ".c") ? TOO_LARGE : NULL);
}

static iconv_t open_code_page(const char *name, bool *is_open) {
    iconv_t converter = iconv_open("UTF-8", name);
    *is_open = (intptr_t)converter != -1;
    return converter;
}

bool is_code_page(const char *name) {
    bool is_open;
    iconv_t converter = open_code_page(name, &is_open);
    if (is_open) iconv_close(converter);
    return is_open;
}

/* ---- Archives ---- */

#ifdef HAS_ARCHIVE
#include <archive.h>
#include <archive_entry.h>

/* How much one archive within the download may hold, with all those within it. It is no student's
 * concern what the others sent, so the download itself has no limit. */
typedef struct {
    int64_t bytes, entries;
} allowance;
#define FULL_ALLOWANCE ((allowance){INT64_C(2) << 30, 200000})

static struct archive *open_archive(const char *disk_path) {
    struct archive *const reader = need(archive_read_new());
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_format_zip(reader);
    archive_read_support_format_rar(reader);
    archive_read_support_format_rar5(reader);
    archive_read_support_format_7zip(reader);
    archive_read_support_format_tar(reader);
    if (archive_read_open_filename(reader, disk_path, 65536) == ARCHIVE_OK) return reader;
    archive_read_free(reader);
    return NULL;
}

bool is_archive(const char *disk_path) {
    struct archive *const reader = open_archive(disk_path);
    if (reader) archive_read_free(reader);
    return reader != NULL;
}

/* The caller's. What cannot be converted ends the name. */
static char *to_utf8(const char *name, const char *code_page) {
    bool is_open;
    if (mbstowcs(NULL, name, 0) != (size_t)-1) return need(strdup(name));
    iconv_t converter = open_code_page(code_page, &is_open);
    size_t left = strlen(name);
    size_t room = 4 * left;
    char *const converted = need(calloc(room + 1, 1));
    char *end = converted;
    if (is_open) iconv(converter, (char **)&name, &left, &end, &room);
    if (is_open) iconv_close(converter);
    return converted;
}

/* The caller's; or NULL for a hidden entry, or one without a name. */
static char *path_of_entry(const file_walk *w, const char *archive_path,
                           struct archive_entry *entry) {
    if (!archive_entry_pathname(entry)) return NULL;
    char *const name = to_utf8(archive_entry_pathname(entry), w->code_page);
    text_buffer path = {0};
    append(&path, "%s", archive_path);
    bool is_shown = true;
    for (const char *at = name; *(at += strspn(at, "/\\")) != '\0';) {
        const size_t length = strcspn(at, "/\\");
        const bool is_only_dots = strspn(at, ".") == length;
        if (!is_only_dots) append(&path, "/%.*s", (int)length, at);
        is_shown &= is_only_dots || !is_hidden(at);
        at += length;
    }
    free(name);
    if (is_shown && (size_t)path.length > strlen(archive_path)) return finish_text(&path);
    free(path.text);
    return NULL;
}

/* libarchive has no code for a method that it lacks, so only its words tell. */
static const char *explain_failure(struct archive *reader) {
    const char *const words = archive_error_string(reader);
    if (!words || strcasestr(words, "crypt")) return DAMAGED;
    const bool is_unsupported =
        strcasestr(words, "unsupported") || strcasestr(words, "not supported");
    return is_unsupported ? UNKNOWN_METHOD : DAMAGED;
}

static void visit_entry(const file_walk *w, struct archive *reader, const char *path,
                        allowance *left) {
    text_buffer content = {0};
    char block[16384];
    la_ssize_t size = 0;
    while (content.length <= most_bytes_of(path) &&
           (size = archive_read_data(reader, block, sizeof block)) > 0)
        append_bytes(&content, block, (int32_t)size);
    const size_t length = (size_t)content.length;
    char *const bytes = finish_text(&content);
    left->bytes -= (int64_t)length;
    if (size == 0) w->visit(w->context, &(found_file){path, .bytes = bytes, .size = length});
    if (size > 0) visit_large(w, path);
    if (size < 0) visit_unread(w, path, explain_failure(reader));
    free(bytes);
}

static void walk_archive(const file_walk *w, const char *disk_path, const char *path,
                         allowance *left, int32_t depth);

/* Some formats are read from their end, so it goes to a file first. */
static void walk_inner_archive(const file_walk *w, struct archive *reader, const char *path,
                               allowance *left, int32_t depth) {
    enum { MOST_NESTING = 6 };
    char *const folder = make_temp_folder();
    char *const copy = format_text("%s/archive", folder);
    FILE *const file = fopen(copy, "w");
    if (!file) fail(copy, "cannot write: %s", strerror(errno));
    char block[65536];
    la_ssize_t size = 0;
    while (left->bytes > 0 && !ferror(file) &&
           (size = archive_read_data(reader, block, sizeof block)) > 0)
        left->bytes -= (int64_t)fwrite(block, 1, (size_t)size, file);
    const bool is_written = !ferror(file);
    if (fclose(file) != 0 || !is_written) fail(copy, "cannot write: %s", strerror(errno));
    const bool is_whole = size == 0 && left->bytes > 0;
    if (is_whole && depth < MOST_NESTING) {
        walk_archive(w, copy, path, left, depth + 1);
    } else {
        visit_unread(w, path, size < 0 ? explain_failure(reader) : TOO_LARGE_TO_UNPACK);
    }
    remove_tree(folder);
    free(copy);
    free(folder);
}

/* `left` is NULL for the download itself. */
static void walk_archive(const file_walk *w, const char *disk_path, const char *path,
                         allowance *left, int32_t depth) {
    struct archive *const reader = open_archive(disk_path);
    struct archive_entry *entry;
    int status = reader ? ARCHIVE_OK : ARCHIVE_FATAL;
    while (reader && !stop_signal() && (!left || (left->bytes > 0 && left->entries-- > 0))) {
        status = archive_read_next_header(reader, &entry);
        if (status == ARCHIVE_EOF || status == ARCHIVE_FATAL) break;
        char *const inner = path_of_entry(w, path, entry);
        if (!inner) continue;
        allowance own = FULL_ALLOWANCE;
        if (archive_entry_filetype(entry) == AE_IFDIR) {
            w->visit(w->context, &(found_file){inner, .is_folder = true});
        } else if (archive_entry_filetype(entry) != AE_IFREG) {
            visit_unread(w, inner, "is a link, not a file");
        } else if (has_archive_ending(inner)) {
            walk_inner_archive(w, reader, inner, left ? left : &own, depth);
        } else if (archive_entry_size(entry) > most_bytes_of(inner)) {
            visit_large(w, inner);
        } else {
            visit_entry(w, reader, inner, left ? left : &own);
        }
        free(inner);
    }
    if (reader) archive_read_free(reader);
    const char *const trouble = status == ARCHIVE_FATAL ? DAMAGED : TOO_LARGE_TO_UNPACK;
    w->visit(w->context,
             &(found_file){path, true, .trouble = status == ARCHIVE_EOF ? NULL : trouble});
}

static void walk_packed(const file_walk *w, const char *disk_path, const char *path,
                        bool is_download) {
    walk_archive(w, disk_path, path, is_download ? NULL : &FULL_ALLOWANCE, 0);
}
#else
bool is_archive(const char *disk_path) {
    return has_archive_ending(disk_path);
}

static void walk_packed(const file_walk *w, const char *disk_path, const char *path,
                        bool is_download) {
    (void)w;
    (void)path;
    (void)is_download;
    fail(disk_path, "this build cannot unpack it: it needs libarchive, which 'make deps' installs");
}
#endif

/* ---- Folders ---- */

static void visit_disk_file(const file_walk *w, const char *disk_path, const char *path,
                            int64_t size) {
    file_content content = {0};
    if (size > most_bytes_of(path)) {
        visit_large(w, path);
    } else if (try_read_file(disk_path, &content) == 0) {
        w->visit(w->context, &(found_file){path, .bytes = content.bytes, .size = content.size});
    } else {
        visit_unread(w, path, UNREADABLE);
    }
    free(content.bytes);
}

static void walk_disk(const file_walk *w, const char *disk_path, const char *path, int32_t depth) {
    /* A teacher may link to the students' folders, but a student's link could lead to our answer.
     */
    struct stat facts;
    bool exists = lstat(disk_path, &facts) == 0;
    const bool is_link = exists && S_ISLNK(facts.st_mode) && depth > 0;
    exists = stat(disk_path, &facts) == 0;
    const bool is_holder = exists && (S_ISDIR(facts.st_mode) || has_archive_ending(path));
    if (is_link && (depth > 1 || !is_holder)) {
        visit_unread(w, path, "is a link, not a file");
    } else if (!exists || !(S_ISDIR(facts.st_mode) || S_ISREG(facts.st_mode)) ||
               depth > MOST_DEPTH) {
        visit_unread(w, path, UNREADABLE);
    } else if (S_ISREG(facts.st_mode) && is_holder) {
        walk_packed(w, disk_path, path, false);
    } else if (S_ISREG(facts.st_mode)) {
        visit_disk_file(w, disk_path, path, facts.st_size);
    } else {
        DIR *const folder = opendir(disk_path);
        w->visit(w->context, &(found_file){path, true, .trouble = folder ? NULL : UNREADABLE});
        for (const struct dirent *entry; folder && !stop_signal() && (entry = readdir(folder));) {
            if (is_hidden(entry->d_name)) continue;
            char *const inner_disk_path = format_text("%s/%s", disk_path, entry->d_name);
            char *const inner_path = format_text("%s/%s", path, entry->d_name);
            walk_disk(w, inner_disk_path, inner_path, depth + 1);
            free(inner_path);
            free(inner_disk_path);
        }
        if (folder) closedir(folder);
    }
}

void walk_files(const file_walk *w, const char *disk_path, const char *path, bool is_packed) {
    if (is_packed) {
        walk_packed(w, disk_path, path, true);
    } else {
        walk_disk(w, disk_path, path, 0);
    }
}
