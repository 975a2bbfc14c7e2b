#include "check/sheet/moodle_sheet.h"

#include "check/sheet/names.h"
#include "check/sheet/points.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

#define STATUS_SEPARATOR " - "
#define WITH_YEAR "*[0-9][0-9][0-9][0-9]*"

const char *participant_number(const char *cell) {
    const char *number = cell + strlen(cell);
    while (number > cell && isdigit((uint8_t)number[-1])) number--;
    return has_letter(cell) ? number : "";
}

/* After the state of the submission come notes such as "Graded". Only two of them have digits where
 * there is a submission: how late it was, and the date of an extension, which has a year. */
bool tells_of_lateness(const char *status) {
    for (const char *at = strstr(status, STATUS_SEPARATOR); at;) {
        const char *const start = at + strlen(STATUS_SEPARATOR);
        at = strstr(start, STATUS_SEPARATOR);
        const phrase note = say("%.*s", (int)(at ? (size_t)(at - start) : strlen(start)), start);
        const bool is_date =
            fnmatch(WITH_YEAR, note.text, 0) == 0 || fnmatch("*[0-9]:[0-9]*", note.text, 0) == 0;
        if (strpbrk(note.text, "0123456789") && !is_date) return true;
    }
    return false;
}

static bool is_participant(const csv_table *table, int32_t row) {
    return *participant_number(cell_at(table, row, 0)) != '\0' && count_filled(table, row) > 1 &&
           !is_blank_or_comment(table, row);
}

static bool is_date_or_dash(const char *cell) {
    if (strcmp(cell, "-") == 0) return true;
    return fnmatch(WITH_YEAR " *[0-9][:.h][0-9][0-9]*", cell, 0) == 0;
}

static bool is_points_or_empty(const char *cell) {
    return *cell == '\0' || is_points(cell);
}

static bool has_notes(const char *cell) {
    return strstr(cell, STATUS_SEPARATOR);
}

typedef struct {
    const csv_table *table;
    int32_t header, width, first;
} worksheet;

typedef enum { IN_NO_ROW, IN_SOME_ROWS, IN_ALL_ROWS } extent;

static extent where_holds(const worksheet *w, int32_t column, bool (*test)(const char *cell)) {
    bool in_some = false;
    bool in_all = true;
    for (int32_t row = w->first; row < w->table->count; row++) {
        if (!is_participant(w->table, row)) continue;
        const bool holds = test(cell_at(w->table, row, column));
        in_some |= holds;
        in_all &= holds;
    }
    if (!in_some) return IN_NO_ROW;
    return in_all ? IN_ALL_ROWS : IN_SOME_ROWS;
}

/* The last column of numbers, since an id or the grades may be numbers too. */
static int32_t find_maximum(const worksheet *w, int32_t submission_date) {
    /* Only the workflow and "can be changed" stand between the two. */
    for (int32_t column = submission_date - 2; column >= MAX(2, submission_date - 3); column--) {
        if (where_holds(w, column, is_points) == IN_ALL_ROWS &&
            where_holds(w, column - 1, is_points_or_empty) != IN_NO_ROW)
            return column;
    }
    return NO_COLUMN;
}

/* Newer versions put the separator into every status, and older ones only before a note. */
static int32_t find_status(const worksheet *w, int32_t mark) {
    const int32_t named = find_cell(w->table, w->header, "status");
    if (named >= 0) return named;
    for (extent wanted = IN_ALL_ROWS; wanted > IN_NO_ROW; wanted--) {
        for (int32_t column = MAX(1, mark - 3); column < mark; column++) {
            if (where_holds(w, column, has_notes) == wanted) return column;
        }
    }
    return NO_COLUMN;
}

static int32_t find_date_before(const worksheet *w, int32_t end) {
    for (int32_t column = end - 1; column > 0; column--) {
        if (where_holds(w, column, is_date_or_dash) == IN_ALL_ROWS) return column;
    }
    return NO_COLUMN;
}

/* The headings stand just above the first participant. A title may look like one, as "HW 1" does.
 */
static bool find_rows(worksheet *w) {
    w->header = NO_ROW;
    for (int32_t row = 0; row < w->table->count; row++) {
        if (is_blank_or_comment(w->table, row)) continue;
        if (!is_participant(w->table, row)) {
            w->header = row;
        } else if (w->header != NO_ROW && count_filled(w->table, w->header) >= 4) {
            w->first = row;
            w->width = w->table->rows[w->header].count;
            return true;
        }
    }
    return false;
}

bool find_moodle_columns(const csv_table *table, sheet_columns *columns) {
    worksheet w = {.table = table};
    if (!find_rows(&w)) return false;
    const int32_t grade_date = find_date_before(&w, w.width);
    const int32_t submission_date = find_date_before(&w, grade_date);
    if (find_cell(table, w.header, "identifier") == 0 && find_cell(table, w.header, "grade") > 0 &&
        find_cell(table, w.header, "maximum grade") > 0) {
        /* The English headings still tell when the teacher has deleted or moved some columns. */
        columns->mark = find_cell(table, w.header, "grade");
        columns->maximum = find_cell(table, w.header, "maximum grade");
        columns->comment = MAX(NO_COLUMN, find_cell(table, w.header, "feedback comments"));
    } else if (submission_date != NO_COLUMN) {
        columns->maximum = find_maximum(&w, submission_date);
        columns->mark = columns->maximum - 1;
        columns->comment = grade_date + 1 < w.width ? grade_date + 1 : NO_COLUMN;
    } else {
        return false;
    }
    columns->site = MOODLE;
    columns->header_row = w.header;
    columns->width = w.width;
    columns->id = 0;
    columns->status = find_status(&w, columns->mark);
    return true;
}
