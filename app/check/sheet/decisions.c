#include "check/sheet/decisions.h"

#include "check/sheet/csv_table.h"
#include "check/sheet/names.h"

#include <string.h>

typedef struct {
    const char *path;
    csv_table table;
    int32_t student, mark, reason; /* the columns */
    int32_t first_row;
} decision_sheet;

/* What the rows say of one student. An appeal and a late penalty can be two rows. */
typedef struct {
    bool is_decided;
    int32_t setting_line; /* of the row that sets the mark, or 0 */
    int32_t number;       /* that mark, and all the moves */
    text_buffer reasons;
} ruling;

#define REFUSE(sheet, row, ...)                                                                    \
    fail(format_text("%s:%d", (sheet)->path, line_of_row(&(sheet)->table, row)), __VA_ARGS__)

static decision_sheet open_sheet(const char *path) {
    decision_sheet sheet = {path, read_csv_table(path), 0, 1, 2, .first_row = 0};
    if (sheet.table.count == 0) fail(path, "it is empty; expected lines of student,mark,reason");
    const int32_t heading = find_row_with(&sheet.table, "student");
    if (heading == NO_ROW) return sheet;
    sheet.student = find_cell(&sheet.table, heading, "student");
    sheet.mark = find_cell(&sheet.table, heading, "mark");
    sheet.reason = find_cell(&sheet.table, heading, "reason");
    sheet.first_row = heading + 1;
    if (sheet.mark < 0 || sheet.reason < 0)
        REFUSE(&sheet, heading, "expected the headings student, mark and reason");
    return sheet;
}

/* An apostrophe before a cell only keeps a spreadsheet from changing it. */
static const char *text_at(const decision_sheet *sheet, int32_t row, int32_t column) {
    const char *const cell = cell_at(&sheet->table, row, column);
    if (!is_utf8(cell)) REFUSE(sheet, row, "it is not in UTF-8; save the sheet as \"CSV UTF-8\"");
    return cell + (cell[0] == '\'' && cell[1] != '\0' && strchr("=+-@'", cell[1]));
}

static bool goes_by(const result *r, const char *cell) {
    const name_key wanted = key_of(cell);
    const name_key name = key_of(r->name);
    const name_key student = key_of(r->student);
    return strcasecmp(cell, r->id) == 0 || is_same_name(&wanted, &name) ||
           is_same_name(&wanted, &student);
}

/* No two students have the same `student`, so that can always settle it. */
static int32_t find_student(const decision_sheet *sheet, int32_t row, const result_list *class) {
    const char *const cell = text_at(sheet, row, sheet->student);
    if (*cell == '\0') REFUSE(sheet, row, "it names no student");
    for (int32_t i = 0; i < class->count; i++) {
        char *const shown = escape(class->items[i]->student);
        const bool is_exact = strcmp(cell, shown) == 0;
        free(shown);
        if (is_exact) return i;
    }
    int32_t found = -1;
    for (int32_t i = 0; i < class->count; i++) {
        if (!goes_by(class->items[i], cell)) continue;
        if (found >= 0)
            REFUSE(sheet, row, "'%s' fits both %s and %s; write one of those", escape(cell),
                   escape(class->items[found]->student), escape(class->items[i]->student));
        found = i;
    }
    if (found < 0)
        REFUSE(sheet, row, "'%s' is the name or id of no student in this class", escape(cell));
    return found;
}

/* A spreadsheet may write 70 as 70.00, and a word processor a minus as U+2212. */
static int32_t read_number(const decision_sheet *sheet, int32_t row, bool *is_move) {
    const char *const cell = text_at(sheet, row, sheet->mark);
    const char *const minus = *cell == '-' ? "-" : "\u2212";
    const bool is_down = strncmp(cell, minus, strlen(minus)) == 0;
    const char *const digits = cell + (is_down ? strlen(minus) : *cell == '+');
    const size_t count = strspn(digits, "0123456789");
    const char *rest = digits + count;
    if (*rest == '.' || *rest == ',') rest += 1 + MIN(strspn(rest + 1, "0"), 2);
    const int64_t number = strtoll(digits, NULL, 10);
    if (count == 0 || *rest != '\0' || number > FULL_MARK)
        REFUSE(sheet, row, "'%s' is no whole mark out of %d, such as 70, -10 or +5", escape(cell),
               FULL_MARK);
    *is_move = digits != cell;
    return (int32_t)(is_down ? -number : number);
}

/* A reason that was typed with commas and without quotes goes on in the cells after the last
 * column. */
static void add_reason(const decision_sheet *sheet, int32_t row, text_buffer *reasons) {
    const csv_table *const table = &sheet->table;
    const bool is_last =
        sheet->first_row == 0 || sheet->reason + 1 == table->rows[sheet->first_row - 1].count;
    const int32_t end = is_last ? table->rows[row].count : sheet->reason + 1;
    const char *const first = text_at(sheet, row, sheet->reason);
    if (end > sheet->reason + 1 && *first && strspn(first, "0123456789") == strlen(first))
        REFUSE(sheet, row, "the mark must be a whole number, without a comma");
    for (int32_t column = sheet->reason; column < end; column++) {
        const char *const part = text_at(sheet, row, column);
        const char *const gap = reasons->length == 0 ? "" : column == sheet->reason ? "; " : ", ";
        if (*part != '\0') append(reasons, "%s%s", gap, part);
    }
    for (char *at = reasons->text; at && (at = strpbrk(at, "\r\n"));) *at = ' ';
}

static void take_row(const decision_sheet *sheet, int32_t row, const result_list *class,
                     ruling rulings[]) {
    const int32_t index = find_student(sheet, row, class);
    ruling *const r = &rulings[index];
    bool is_move;
    r->number += read_number(sheet, row, &is_move);
    if (!is_move && r->setting_line)
        REFUSE(sheet, row, "line %d sets that student's mark too", r->setting_line);
    if (!is_move) r->setting_line = line_of_row(&sheet->table, row);
    if (class->items[index]->trouble && !r->setting_line)
        REFUSE(sheet, row, "that student has no mark to move; set one first");
    r->is_decided = true;
    add_reason(sheet, row, &r->reasons);
}

void apply_decisions(const char *path, const result_list *class) {
    decision_sheet sheet = open_sheet(path);
    ruling *const rulings = need(calloc((size_t) class->count, sizeof *rulings));
    for (int32_t row = sheet.first_row; row < sheet.table.count; row++) {
        const bool is_undecided = !*cell_at(&sheet.table, row, sheet.mark) &&
                                  count_filled(&sheet.table, row) == 1 && sheet.first_row > 0;
        if (!is_blank_or_comment(&sheet.table, row) && !is_undecided)
            take_row(&sheet, row, class, rulings);
    }
    for (int32_t i = 0; i < class->count; i++) {
        ruling *const r = &rulings[i];
        const int32_t number = MAX(-FULL_MARK, MIN(r->number, FULL_MARK));
        const phrase change = r->setting_line ? say("%d", MAX(number, 0)) : say("%+d", number);
        if (class->items[i]->decision.change && !r->is_decided) {
            char *const student = escape(class->items[i]->student);
            fprintf(stderr, "Dropping your earlier decision for %s (%s), which %s does not have.\n",
                    student, class->items[i]->decision.change, path);
            free(student);
        }
        char *const reason = finish_text(&r->reasons);
        decide(class->items[i], (decision){r->is_decided ? change.text : NULL, reason});
        free(reason);
    }
    free(rulings);
    clear_csv_table(&sheet.table);
}
