#include "check/sheet/columns.h"

#include "check/sheet/moodle_sheet.h"
#include "check/sheet/points.h"
#include "check/text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

/* Canvas adds the assignment's number to its heading. */
#define NUMBERED_HEADING "* ([0-9]*)"

bool is_student_row(const csv_table *table, const sheet_columns *columns, int32_t row) {
    if (row <= columns->header_row || row == columns->maximum_row) return false;
    if (columns->site == CANVAS && *cell_at(table, row, columns->id) == '\0') return false;
    return !is_blank_or_comment(table, row);
}

bool has_maximum(const sheet_columns *columns) {
    return columns->maximum >= 0 || columns->maximum_row >= 0 || *columns->maximum_in_heading.text;
}

const char *maximum_at(const csv_table *table, const sheet_columns *columns, int32_t row) {
    if (columns->maximum_row >= 0) return cell_at(table, columns->maximum_row, columns->mark);
    if (columns->maximum >= 0) return cell_at(table, row, columns->maximum);
    return columns->maximum_in_heading.text;
}

/* ---- The marks ---- */

/* The teacher need not type what follows the name in brackets, or after a slash. */
static int32_t find_named_column(const csv_table *table, int32_t row, const char *name) {
    int32_t exact = NO_COLUMN;
    int32_t longer = NO_COLUMN;
    for (int32_t column = 0; column < table->rows[row].count; column++) {
        const char *const heading = cell_at(table, row, column);
        if (strncasecmp(heading, name, strlen(name)) != 0) continue;
        const char *const rest = heading + strlen(name);
        const char next = rest[strspn(rest, " ")];
        if (next == '\0') {
            exact = exact == NO_COLUMN ? column : SEVERAL_COLUMNS;
        } else if (strchr("[(/", next)) {
            longer = longer == NO_COLUMN ? column : SEVERAL_COLUMNS;
        }
    }
    return exact != NO_COLUMN ? exact : longer;
}

static int32_t find_mark_column(const csv_table *table, int32_t row, const char *name) {
    static const char *const USUAL[] = {"grade", "mark", "score"};
    if (name) return find_named_column(table, row, name);
    int32_t found = find_cell(table, row, NUMBERED_HEADING);
    for (int32_t i = 0; i < COUNT(USUAL); i++) {
        const int32_t column = find_named_column(table, row, USUAL[i]);
        if (column == NO_COLUMN || column == found) continue;
        found = found == NO_COLUMN ? column : SEVERAL_COLUMNS;
    }
    return found;
}

/* The first row that names a column for marks. Failing that, the fullest, for the message. */
static int32_t find_header_row(const csv_table *table, const char *name) {
    int32_t fullest = 0;
    for (int32_t row = 0; row < table->count; row++) {
        if (is_blank_or_comment(table, row) || count_filled(table, row) < 2) continue;
        if (find_mark_column(table, row, name) != NO_COLUMN) return row;
        if (count_filled(table, row) > count_filled(table, fullest)) fullest = row;
    }
    return fullest;
}

_Noreturn static void refuse_headings(const csv_table *table, const char *path, int32_t row,
                                      const char *name) {
    text_buffer headings = {0};
    for (int32_t i = 0; i < table->rows[row].count; i++)
        append(&headings, "%s'%s'", i > 0 ? ", " : "", cell_at(table, row, i));
    const phrase trouble =
        name ? say("--column '%.60s' is not just one of its columns", name)
             : say("cannot tell which column is for the marks; name it with --column");
    fail(path, "%s: %s", trouble.text, escape(finish_text(&headings)));
}

/* ---- The maximum ---- */

/* Sorting may have moved it. In any language, Canvas's is the row that has points and no id. */
static int32_t find_maximum_row(const csv_table *table, const sheet_columns *columns) {
    static const char *const LABELS[] = {"points possible", "maximum", "out of"};
    for (int32_t row = columns->header_row + 1; row < table->count; row++) {
        for (int32_t i = 0; i < COUNT(LABELS); i++) {
            if (find_cell(table, row, LABELS[i]) != NO_COLUMN) return row;
        }
        if (columns->site == CANVAS && *cell_at(table, row, columns->id) == '\0' &&
            is_points(cell_at(table, row, columns->mark)))
            return row;
    }
    return NO_ROW;
}

/* Of several, only the one just after the marks can be theirs. */
static int32_t find_maximum_column(const csv_table *table, const sheet_columns *columns) {
    int32_t found = NO_COLUMN;
    for (int32_t column = 0; column < columns->width; column++) {
        const char *const heading = cell_at(table, columns->header_row, column);
        const bool is_maximum =
            strncasecmp(heading, "max", strlen("max")) == 0 || strcasecmp(heading, "out of") == 0;
        if (!is_maximum || column == columns->mark) continue;
        if (column == columns->mark + 1) return column;
        found = found == NO_COLUMN ? column : SEVERAL_COLUMNS;
    }
    return found;
}

/* As in "Mark (20)", "Mark /20" and "Mark (out of 20)". "(30%)" is a weight, and 12/10 a date. */
static phrase read_maximum_in(const char *heading) {
    static const char *const BEFORE[] = {"out of", "total pts", "max", "(", "[", "/"};
    for (int32_t i = 0; i < COUNT(BEFORE); i++) {
        const char *const found = strcasestr(heading, BEFORE[i]);
        if (!found || (*found == '/' && found > heading && isdigit((uint8_t)found[-1]))) continue;
        const char *number = found + strlen(BEFORE[i]);
        number += strspn(number, " .:");
        const size_t length = strspn(number, "0123456789.,");
        const char next = number[length + strspn(number + length, " ")];
        if (length > 0 && next != '%' && next != '/') return say("%.*s", (int)length, number);
    }
    return say("%s", "");
}

static void find_maximum(const csv_table *table, const char *path, sheet_columns *columns) {
    const char *const heading = cell_at(table, columns->header_row, columns->mark);
    columns->maximum_row = find_maximum_row(table, columns);
    if (columns->maximum_row != NO_ROW) return;
    if (columns->site == CANVAS)
        fail(path, "it has lost Canvas's row 'Points Possible'; export the gradebook again");
    columns->maximum_in_heading = read_maximum_in(heading);
    if (has_maximum(columns)) return;
    columns->maximum = find_maximum_column(table, columns);
    if (columns->maximum == SEVERAL_COLUMNS)
        fail(path, "it has several maximums; put the right one just after the marks' column");
}

/* ---- The whole ---- */

static bool is_canvas(const csv_table *table, const sheet_columns *columns) {
    const int32_t header = columns->header_row;
    if (find_cell(table, header, "id") < 0) return false;
    if (fnmatch(NUMBERED_HEADING, cell_at(table, header, columns->mark), 0) != 0) return false;
    return find_cell(table, header, "section") >= 0 ||
           find_cell(table, header, "sis *") != NO_COLUMN ||
           find_row_with(table, "points possible") != NO_ROW;
}

sheet_columns find_columns(const csv_table *table, const char *path, const char *heading) {
    if (table->count < 2) fail(path, "expected a line of headings, and a line for each student");
    sheet_columns columns = {.site = NO_SITE,
                             .id = NO_COLUMN,
                             .comment = NO_COLUMN,
                             .status = NO_COLUMN,
                             .maximum = NO_COLUMN,
                             .maximum_row = NO_ROW};
    if (find_moodle_columns(table, &columns)) {
        if (columns.maximum < 0)
            fail(path, "this Moodle worksheet gives no maximum; the assignment must be graded in "
                       "points, and not on a scale");
        if (heading && find_named_column(table, columns.header_row, heading) != columns.mark)
            fail(path, "Moodle takes the marks only from the column '%s'; leave out --column",
                 escape(cell_at(table, columns.header_row, columns.mark)));
        return columns;
    }
    columns.header_row = find_header_row(table, heading);
    columns.width = table->rows[columns.header_row].count;
    columns.mark = find_mark_column(table, columns.header_row, heading);
    if (columns.mark < 0) refuse_headings(table, path, columns.header_row, heading);
    if (is_canvas(table, &columns)) {
        columns.site = CANVAS;
        columns.id = find_cell(table, columns.header_row, "id");
    }
    find_maximum(table, path, &columns);
    return columns;
}
