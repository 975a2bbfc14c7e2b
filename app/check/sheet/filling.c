#include "check/sheet/roster.h"

#include "check/sheet/csv_writer.h"
#include "check/sheet/points.h"
#include "check/text.h"

#include <string.h>
#include <wchar.h>

typedef struct {
    const roster *sheet;
    text_buffer out;
    size_t copied; /* of the file's bytes */
} filler;

/* Moodle reads 5,5 as 5 unless the teacher's language has that comma, and always reads a point. */
static char decimal_mark(const roster *r, const char *maximum) {
    if (r->columns.site == MOODLE) return '.';
    const char *const point = strrchr(maximum, '.');
    const char *const comma = strrchr(maximum, ',');
    if (comma) return point && point > comma ? '.' : ',';
    return !point && r->table.separator == ';' ? ',' : '.';
}

static void write_mark(filler *f, int32_t row, int32_t mark) {
    const roster *const r = f->sheet;
    const char *const maximum = maximum_at(&r->table, &r->columns, row);
    const double full = has_maximum(&r->columns) ? read_points(maximum) : FULL_MARK;
    const phrase points = write_points(full * mark / FULL_MARK, decimal_mark(r, maximum));
    if (strchr(points.text, r->table.separator)) {
        write_csv_field(&f->out, points.text);
    } else {
        append(&f->out, "%s", points.text);
    }
}

/* Moodle shows a comment as HTML, so it can all be ASCII, which is right in any character set. A
 * backslash before a quote would be an escape to Moodle, and spoil the whole import. */
static void write_comment(filler *f, const char *comment) {
    char *const safe = escape(comment);
    text_buffer html = {0};
    for (const char *at = safe; *at != '\0';) {
        wchar_t letter = 0;
        at += mbrtowc(&letter, at, strlen(at), &(mbstate_t){0});
        if (letter == '<') {
            append(&html, "&lt;");
        } else if (letter == '&') {
            append(&html, "&amp;");
        } else if (letter == '\\' || letter >= 0x80) {
            append(&html, "&#%d;", (int)letter);
        } else {
            append(&html, "%c", (char)letter);
        }
    }
    char *const text = finish_text(&html);
    write_csv_field(&f->out, text);
    free(text);
    free(safe);
}

static void copy_up_to(filler *f, size_t end) {
    append_bytes(&f->out, f->sheet->table.file.bytes + f->copied, (int32_t)(end - f->copied));
    f->copied = end;
}

static bool is_empty(const char *cell) {
    return *cell == '\0' || strcmp(cell, "-") == 0;
}

static bool may_write_mark(const roster *r, int32_t row, int32_t mark) {
    const char *const old = cell_at(&r->table, row, r->columns.mark);
    if (is_empty(old)) return true;
    /* No mark stands in for a word, such as Canvas's EX for one who is excused, or for a formula.
     */
    if (!is_points(old)) {
        list_row(r, row, "Keeping what is in the sheet", old);
    } else if (r->replaces) {
        list_row(r, row, "Replacing the mark", old);
    } else {
        list_row(r, row, "Keeping the mark, without --replace",
                 say("%.40s, though the report says %d of %d", old, mark, FULL_MARK).text);
    }
    return r->replaces && is_points(old);
}

static bool may_write_comment(const roster *r, int32_t row) {
    if (r->columns.comment == NO_COLUMN) return false;
    const char *const old = cell_at(&r->table, row, r->columns.comment);
    if (is_empty(old)) return true;
    list_row(r, row,
             r->replaces ? "Replacing the comment" : "Keeping the comment, without --replace", old);
    return r->replaces;
}

static void fill_row(filler *f, int32_t row, const roster_entry *entry) {
    const roster *const r = f->sheet;
    if (entry->trouble) {
        list_row(r, row, "Not marked, so left as it is", entry->trouble);
        return;
    }
    /* Our comment would not explain a mark that is kept. */
    if (!may_write_mark(r, row, entry->mark)) return;
    const int32_t comment_column = may_write_comment(r, row) ? r->columns.comment : NO_COLUMN;
    const csv_row *const cells = &r->table.rows[row];
    for (int32_t column = 0; column <= MAX(r->columns.mark, comment_column); column++) {
        const bool is_written = column == r->columns.mark || column == comment_column;
        if (column < cells->count) {
            const csv_cell *const cell = &cells->cells[column];
            copy_up_to(f, is_written ? cell->start : cell->end);
            f->copied = cell->end;
        } else {
            /* A spreadsheet may have dropped the empty cells at the end of the row. */
            append_bytes(&f->out, &r->table.separator, 1);
        }
        if (column == r->columns.mark) write_mark(f, row, entry->mark);
        if (column == comment_column) write_comment(f, entry->comment);
    }
}

char *fill_roster(const roster *r, const roster_entry entries[]) {
    filler f = {.sheet = r};
    for (int32_t row = 0; row < r->table.count; row++) {
        if (r->hand_in_of_row[row] != NO_HAND_IN)
            fill_row(&f, row, &entries[r->hand_in_of_row[row]]);
    }
    copy_up_to(&f, r->table.file.size);
    return finish_text(&f.out);
}
