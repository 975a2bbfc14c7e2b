#include "play/helped.h"

#include "base/record.h"
#include "play/stored_list.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const char *keyword;
    int64_t wanted;
    bool is_listed;
    dew_buffer lines;
} digest_list;

static dew_status parse_digest(dew_lines *lines, void *result, dew_error *error) {
    digest_list *const list = result;
    int64_t digest;
    DEW_TRY(dew_read_record_long(lines, list->keyword, &digest, error));
    list->is_listed |= digest == list->wanted;
    dew_append(&list->lines, "%s %" PRId64 "\n", list->keyword, digest);
    return DEW_OK;
}

static bool add_wanted(void *digests) {
    digest_list *const list = digests;
    dew_append(&list->lines, "%s %" PRId64 "\n", list->keyword, list->wanted);
    return !list->is_listed && !list->lines.failed;
}

static void write_digests(dew_buffer *buffer, const void *digests) {
    const digest_list *const list = digests;
    dew_append(buffer, "%s", list->lines.text);
}

static const dew_list_kind HELPED = {"helped", parse_digest, add_wanted, write_digests};
static const dew_list_kind WRITTEN = {"written", parse_digest, add_wanted, write_digests};

/* Returns whether the digest was listed before. */
static bool look_up(dew_shelf *shelf, const dew_list_kind *kind, uint64_t digest, bool adds) {
    digest_list list = {.keyword = kind == &HELPED ? "start" : "record"};
    /* Within the numbers that our readers take. */
    list.wanted = (int64_t)(digest % UINT64_C(1000000000000000000));
    if (adds) {
        dew_update_list(shelf, kind, &list);
    } else {
        dew_load_list(shelf, kind, &list);
    }
    free(list.lines.text);
    return list.is_listed;
}

bool dew_was_helped(dew_shelf *shelf, uint64_t puzzle) {
    return look_up(shelf, &HELPED, puzzle, false);
}

void dew_note_help(dew_shelf *shelf, uint64_t puzzle) {
    look_up(shelf, &HELPED, puzzle, true);
}

bool dew_was_written(dew_shelf *shelf, uint64_t record) {
    return look_up(shelf, &WRITTEN, record, false);
}

void dew_note_written(dew_shelf *shelf, uint64_t record) {
    look_up(shelf, &WRITTEN, record, true);
}
