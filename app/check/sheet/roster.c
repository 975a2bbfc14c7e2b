#include "check/sheet/roster.h"

#include "check/sheet/moodle_sheet.h"
#include "check/sheet/names.h"
#include "check/sheet/points.h"
#include "check/text.h"

#include <string.h>

static void warn(const char *what, const char *who) {
    char *const safe = escape(who);
    fprintf(stderr, "%s: %s\n", what, safe);
    free(safe);
}

void list_row(const roster *r, int32_t row, const char *what, const char *detail) {
    const char *const second = r->columns.mark == 1 ? "" : cell_at(&r->table, row, 1);
    text_buffer who = {0};
    append(&who, "%.90s", cell_at(&r->table, row, 0));
    if (*second != '\0') append(&who, ", %.90s", second);
    if (detail) append(&who, " (%.200s)", detail);
    char *const text = finish_text(&who);
    warn(what, text);
    free(text);
}

static int32_t first_row_of(const roster *r, int32_t index) {
    for (int32_t row = 0; row < r->table.count; row++) {
        if (r->hand_in_of_row[row] == index) return row;
    }
    return NO_ROW;
}

/* Canvas names a group's file after the group, with the id of just one member. */
static void list_possible_group(const roster *r, int32_t row, const hand_in *work) {
    if (r->columns.site != CANVAS || work->site != CANVAS) return;
    const char *const student = cell_at(&r->table, row, 0);
    const name_key in_sheet = key_of(student);
    const name_key in_download = key_of(work->name);
    if (in_download.length == 0 || is_same_name(&in_sheet, &in_download)) return;
    list_row(r, row, "If this is a group's work, copy the mark to its other members", work->name);
}

static void list_unmatched(const roster *r, const hand_in_list *hand_ins) {
    for (int32_t row = 0; row < r->table.count; row++) {
        if (r->hand_in_of_row[row] == NO_HAND_IN && is_student_row(&r->table, &r->columns, row))
            list_row(r, row, "In the sheet, but matched to no hand-in", NULL);
    }
    for (int32_t i = 0; i < hand_ins->count; i++) {
        const int32_t row = first_row_of(r, i);
        if (row == NO_ROW) {
            warn("Handed in, but matched to no row of the sheet", hand_ins->items[i].student);
        } else {
            list_possible_group(r, row, &hand_ins->items[i]);
        }
    }
}

static void refuse_anonymous_grading(const roster *r) {
    int32_t hidden = 0;
    for (int32_t row = 0; r->columns.site == CANVAS && row < r->table.count; row++) {
        if (!is_student_row(&r->table, &r->columns, row)) continue;
        /* One who was not given the assignment has N/A too. */
        if (strcmp(cell_at(&r->table, row, r->columns.mark), "N/A") != 0) return;
        hidden++;
    }
    if (hidden > 0)
        fail(r->path, "its marks are N/A: Canvas refuses imports while grading is anonymous; turn "
                      "that off or post the grades, and then download both files again");
}

static void check_row(const roster *r, int32_t row) {
    const int32_t line = line_of_row(&r->table, row);
    /* An unquoted separator in a name would move the mark into the wrong column. */
    for (int32_t column = r->columns.width; column < r->table.rows[row].count; column++) {
        if (*cell_at(&r->table, row, column) != '\0' || r->columns.site != NO_SITE ||
            has_letter(cell_at(&r->table, row, r->columns.mark)))
            fail(r->path, "line %d has more cells than there are headings", line);
    }
    const char *const maximum = maximum_at(&r->table, &r->columns, row);
    if (has_maximum(&r->columns) && read_points(maximum) <= 0)
        fail(r->path, "the full mark for line %d is '%s'; write it as a number such as 20 or 12.5",
             line, escape(maximum));
}

/* Such a worksheet still has a maximum, under a heading that we cannot read. */
static void refuse_rearranged_worksheet(const roster *r, int32_t row, const hand_in *work) {
    if (has_maximum(&r->columns) || work->site != MOODLE || *work->id == '\0') return;
    for (int32_t column = 0; column < r->columns.width; column++) {
        if (strcmp(participant_number(cell_at(&r->table, row, column)), work->id) == 0)
            fail(r->path, "it seems to be Moodle's worksheet with columns moved or deleted, so its "
                          "maximum cannot be found; download it again");
    }
}

static void describe_sheet(const roster *r) {
    if (!has_maximum(&r->columns))
        fprintf(stderr, "The sheet gives no maximum, so the marks are out of %d.\n", FULL_MARK);
    if (*r->columns.maximum_in_heading.text != '\0')
        fprintf(stderr, "The marks are out of %s, as their heading says.\n",
                r->columns.maximum_in_heading.text);
    if (r->columns.site != NO_SITE && r->columns.header_row > 0)
        fputs("Delete what stands above the headings before you upload the sheet.\n", stderr);
    if (r->columns.site != MOODLE && !is_utf8(r->table.file.bytes))
        fputs("The sheet is not in UTF-8. Save it so, if an accented name is not matched.\n",
              stderr);
}

roster open_roster(const char *path, const char *column, bool replaces,
                   const hand_in_list *hand_ins) {
    roster r = {path, .table = read_csv_table(path), .replaces = replaces};
    r.columns = find_columns(&r.table, path, column);
    refuse_anonymous_grading(&r);
    r.hand_in_of_row = match_rows(&r.table, &r.columns, hand_ins);
    bool has_match = false;
    for (int32_t row = 0; row < r.table.count; row++) {
        if (r.hand_in_of_row[row] == NO_HAND_IN) continue;
        check_row(&r, row);
        refuse_rearranged_worksheet(&r, row, &hand_ins->items[r.hand_in_of_row[row]]);
        has_match = true;
    }
    if (!has_match)
        fail(path, "none of its students is in the download; is it of the same assignment?");
    list_unmatched(&r, hand_ins);
    describe_sheet(&r);
    return r;
}

const char *lateness_in(const roster *r, int32_t index) {
    const int32_t row = first_row_of(r, index);
    if (row == NO_ROW) return NULL;
    const char *const status = cell_at(&r->table, row, r->columns.status);
    return tells_of_lateness(status) ? status : NULL;
}

void clear_roster(roster *r) {
    clear_csv_table(&r->table);
    free(r->hand_in_of_row);
}
