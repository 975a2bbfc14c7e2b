#include "check/report/moodle_zip.h"

#ifdef HAS_ARCHIVE
#include "check/page/pages.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

static la_ssize_t take_bytes(struct archive *zip, void *out, const void *bytes, size_t size) {
    (void)zip;
    append_bytes(out, bytes, (int32_t)size);
    return (la_ssize_t)size;
}

static void insist_on(struct archive *zip, bool has_worked) {
    if (!has_worked) fail("moodle-feedback.zip", "cannot write: %s", archive_error_string(zip));
}

/* Moodle cuts the name at its underscores, and knows the student by the number after the first. */
static void add_report(struct archive *zip, const result *r) {
    char *const name = escape(r->name);
    for (char *at = name; (at = strpbrk(at, "_/\\"));) *at = ' ';
    char *const path = format_text("%s_%s_assignsubmission_file/report.html", name, r->id);
    char *const page = write_student_page(r);
    struct archive_entry *const entry = need(archive_entry_new());
    archive_entry_set_pathname_utf8(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)strlen(page));
    insist_on(zip, archive_write_header(zip, entry) >= ARCHIVE_WARN);
    insist_on(zip, archive_write_data(zip, page, strlen(page)) >= 0);
    archive_entry_free(entry);
    free(page);
    free(path);
    free(name);
}

text_buffer write_moodle_zip(const result_list *class) {
    text_buffer out = {0};
    struct archive *zip = NULL;
    for (int32_t i = 0; i < class->count; i++) {
        if (!class->items[i]->is_from_moodle || !has_mark(class->items[i])) continue;
        if (!zip) {
            zip = need(archive_write_new());
            archive_write_set_format_zip(zip);
            archive_write_set_bytes_in_last_block(zip, 1);
            insist_on(zip, archive_write_open(zip, &out, NULL, take_bytes, NULL) == ARCHIVE_OK);
        }
        add_report(zip, class->items[i]);
    }
    if (zip) insist_on(zip, archive_write_close(zip) == ARCHIVE_OK);
    if (zip) archive_write_free(zip);
    return out;
}
#else
text_buffer write_moodle_zip(const result_list *class) {
    (void)class;
    return (text_buffer){0};
}
#endif
