#include "play/stored_list.h"

#include "base/record.h"

#include <stdio.h>

enum { VERSION = 1 };

typedef struct {
    const dew_list_kind *kind;
    void *list;
    char name[DEW_NAME_ROOM];
} list_file;

static list_file file_of(const dew_list_kind *kind, void *list) {
    list_file file = {kind, list, ""};
    snprintf(file.name, sizeof file.name, "%s.txt", kind->name);
    return file;
}

static dew_status parse_list(dew_lines *lines, void *result, dew_error *error) {
    const list_file *const file = result;
    DEW_TRY(dew_read_record_header(lines, file->kind->name, VERSION, error));
    while (lines->text) {
        const char *rest = lines->text;
        if (dew_take_word(&rest, "end") && dew_is_blank(rest)) {
            if (!dew_next_filled_line(lines)) return DEW_OK;
            return DEW_REFUSE(error, lines->number, "more text after 'end'; expected none");
        }
        DEW_TRY(file->kind->parse_entry(lines, file->list, error));
    }
    return DEW_REFUSE(error, 0, "the list is cut short; expected a last line 'end'");
}

bool dew_load_list(dew_shelf *shelf, const dew_list_kind *kind, void *list) {
    list_file file = file_of(kind, list);
    return dew_shelf_load(shelf, file.name, parse_list, &file) != DEW_OFF_LIMITS;
}

bool dew_update_list(dew_shelf *shelf, const dew_list_kind *kind, void *list) {
    dew_shelf_hold(shelf);
    bool is_stored = dew_load_list(shelf, kind, list);
    const bool has_changed = kind->change(list);
    if (is_stored && has_changed) {
        dew_buffer text = {0};
        dew_append(&text, "dewdrop %s %d\n", kind->name, VERSION);
        kind->write_entries(&text, list);
        dew_append(&text, "end\n");
        is_stored = dew_shelf_store(shelf, file_of(kind, list).name, &text);
    }
    dew_shelf_release(shelf);
    return is_stored;
}
