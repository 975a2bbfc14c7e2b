#include "play/helped.h"

#include "base/record.h"

#include <inttypes.h>
#include <stdlib.h>

#define NAME "helped.txt"
enum { VERSION = 1 };

typedef struct {
    int64_t wanted;
    bool is_listed;
    dew_writer others;
} search;

static dew_status parse_list(dew_lines *lines, void *result, dew_error *error) {
    search *const s = result;
    DEW_TRY(dew_read_record_header(lines, "helped", VERSION, error));
    for (const char *rest; dew_expect_keyword(lines, "end", &rest, NULL) != DEW_OK;) {
        int64_t number;
        DEW_TRY(dew_read_record_long(lines, "start", &number, error));
        s->is_listed |= number == s->wanted;
        dew_write(&s->others, "start %" PRId64 "\n", number);
    }
    return DEW_OK;
}

/* Within the numbers that our readers take. */
static search search_for(uint64_t puzzle) {
    return (search){.wanted = (int64_t)(puzzle % UINT64_C(1000000000000000000))};
}

bool dew_was_helped(dew_shelf *shelf, uint64_t puzzle) {
    search s = search_for(puzzle);
    dew_shelf_load(shelf, NAME, parse_list, &s, NULL);
    free(s.others.text);
    return s.is_listed;
}

void dew_note_help(dew_shelf *shelf, uint64_t puzzle) {
    search s = search_for(puzzle);
    dew_shelf_hold(shelf);
    if (dew_shelf_load(shelf, NAME, parse_list, &s, NULL) != DEW_OFF_LIMITS && !s.is_listed &&
        !s.others.failed) {
        dew_writer text = {0};
        dew_write(&text, "dewdrop helped %d\n%sstart %" PRId64 "\nend\n", VERSION,
                  s.others.text ? s.others.text : "", s.wanted);
        dew_shelf_store(shelf, NAME, &text);
    }
    dew_shelf_release(shelf);
    free(s.others.text);
}
