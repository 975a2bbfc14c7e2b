#include "play/helped.h"

#include "base/record.h"

#include <inttypes.h>
#include <stdlib.h>

enum { VERSION = 1 };

typedef struct {
    const char *file, *format, *keyword;
} digest_list;

static const digest_list HELPED = {"helped.txt", "helped", "start"};
static const digest_list WRITTEN = {"written.txt", "written", "record"};

typedef struct {
    const digest_list *list;
    int64_t wanted;
    bool is_listed;
    dew_buffer others;
} search;

static dew_status parse_list(dew_lines *lines, void *result, dew_error *error) {
    search *const s = result;
    DEW_TRY(dew_read_record_header(lines, s->list->format, VERSION, error));
    for (const char *rest; dew_expect_keyword(lines, "end", &rest, NULL) != DEW_OK;) {
        int64_t number;
        DEW_TRY(dew_read_record_long(lines, s->list->keyword, &number, error));
        s->is_listed |= number == s->wanted;
        dew_append(&s->others, "%s %" PRId64 "\n", s->list->keyword, number);
    }
    return DEW_OK;
}

/* Within the numbers that our readers take. */
static search search_for(const digest_list *list, uint64_t digest) {
    return (search){list, .wanted = (int64_t)(digest % UINT64_C(1000000000000000000))};
}

static bool is_listed(dew_shelf *shelf, const digest_list *list, uint64_t digest) {
    search s = search_for(list, digest);
    dew_shelf_load(shelf, list->file, parse_list, &s);
    free(s.others.text);
    return s.is_listed;
}

static void add(dew_shelf *shelf, const digest_list *list, uint64_t digest) {
    search s = search_for(list, digest);
    dew_shelf_hold(shelf);
    if (dew_shelf_load(shelf, list->file, parse_list, &s) != DEW_OFF_LIMITS && !s.is_listed &&
        !s.others.failed) {
        dew_buffer text = {0};
        dew_append(&text, "dewdrop %s %d\n%s%s %" PRId64 "\nend\n", list->format, VERSION,
                   s.others.text ? s.others.text : "", list->keyword, s.wanted);
        dew_shelf_store(shelf, list->file, &text);
    }
    dew_shelf_release(shelf);
    free(s.others.text);
}

bool dew_was_helped(dew_shelf *shelf, uint64_t puzzle) {
    return is_listed(shelf, &HELPED, puzzle);
}

void dew_note_help(dew_shelf *shelf, uint64_t puzzle) {
    add(shelf, &HELPED, puzzle);
}

bool dew_was_written(dew_shelf *shelf, uint64_t record) {
    return is_listed(shelf, &WRITTEN, record);
}

void dew_note_written(dew_shelf *shelf, uint64_t record) {
    add(shelf, &WRITTEN, record);
}
