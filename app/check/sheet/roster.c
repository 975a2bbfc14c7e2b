#include "check/sheet/roster.h"

#include "check/report/outline.h"

#include <fnmatch.h>
#include <string.h>

/* ---- Its columns ---- */

static int32_t width_of(const roster *r) {
    return r->table.rows[0].count;
}

/* The only column whose heading fits the pattern; -1 for none, and -2 for several. */
static int32_t find_column(const roster *r, const char *pattern) {
    int32_t found = -1;
    for (int32_t column = 0; column < width_of(r); column++) {
        if (fnmatch(pattern, cell_at(&r->table, 0, column), FNM_CASEFOLD) == 0)
            found = found == -1 ? column : -2;
    }
    return found;
}

/* Canvas adds the assignment's number to its heading, which the teacher need not type. */
static int32_t find_named_column(const roster *r, const char *name) {
    int32_t found = -1;
    for (int32_t column = 0; column < width_of(r); column++) {
        const char *const heading = cell_at(&r->table, 0, column);
        if (strcasecmp(heading, name) == 0) return column;
        if (strncasecmp(heading, name, strlen(name)) == 0 &&
            fnmatch(" [[(]*", heading + strlen(name), 0) == 0)
            found = found == -1 ? column : -2;
    }
    return found;
}

static int32_t find_mark_column(const roster *r, const char *name) {
    static const char *const PATTERNS[] = {"grade", "* ([0-9]*)", "mark", "score"};
    int32_t column = name ? find_named_column(r, name) : -1;
    for (int32_t i = 0; !name && column == -1 && i < COUNT(PATTERNS); i++)
        column = find_column(r, PATTERNS[i]);
    if (column >= 0) return column;
    text_buffer headings = {0};
    for (int32_t i = 0; i < width_of(r); i++)
        append(&headings, "%s'%s'", i > 0 ? ", " : "", cell_at(&r->table, 0, i));
    const phrase trouble =
        name ? say("--column '%.60s' is not just one of its columns", name)
             : say("cannot tell which column is for the marks; name it with --column");
    fail(r->path, "%s: %s", trouble.text, escape(finish_text(&headings)));
}

/* Canvas has a row with the points possible, which sorting may have moved. 0 where there is none.
 */
static int32_t find_points_row(const roster *r) {
    for (int32_t row = 1; row < r->table.count; row++) {
        if (strcasestr(cell_at(&r->table, row, 0), "Points Possible")) return row;
    }
    return 0;
}

/* The cell that says what a full mark is worth, or "". Moodle has it just after the mark, in
 * whatever language. */
static const char *full_mark_in(const roster *r, int32_t row) {
    if (r->points_row > 0) return cell_at(&r->table, r->points_row, r->mark_column);
    const bool is_moodle = fnmatch("* [0-9]*", cell_at(&r->table, row, 0), 0) == 0;
    const int32_t named = find_column(r, "maximum grade");
    return cell_at(&r->table, row, named >= 0 || !is_moodle ? named : r->mark_column + 1);
}

/* A spreadsheet may have saved it with a decimal comma. Not above 0 if it is no number. */
static double read_points(const char *cell) {
    phrase number = say("%s", cell);
    if (strchr(number.text, ',')) *strchr(number.text, ',') = '.';
    char *end;
    const double points = strtod(number.text, &end);
    if (*cell == '\0') return FULL_MARK;
    return *end == '\0' ? points : 0;
}

/* ---- Its students ---- */

/* Moodle writes "Participant 101". */
static bool is_match(const char *cell, const hand_in *work, bool by_id) {
    if (!by_id)
        return *cell && (strcasecmp(cell, work->name) == 0 || strcasecmp(cell, work->student) == 0);
    const char *const last_word = strrchr(cell, ' ') ? strrchr(cell, ' ') + 1 : cell;
    return *work->id && strcasecmp(last_word + (*last_word == '#'), work->id) == 0;
}

/* Only where a row and a hand-in fit each other alone, since two students may share a name.
 * Returns how many are matched. */
static int32_t match_by(const roster *r, const hand_in_list *hand_ins, int32_t column, bool by_id,
                        int32_t of_row[]) {
    int32_t *const rows_of = need(calloc((size_t)hand_ins->count, sizeof *rows_of));
    for (int32_t row = 0; row < r->table.count; row++) {
        int32_t fitting = 0;
        for (int32_t i = 0; row > 0 && i < hand_ins->count; i++) {
            if (!is_match(cell_at(&r->table, row, column), &hand_ins->items[i], by_id)) continue;
            of_row[row] = i;
            rows_of[i]++;
            fitting++;
        }
        if (fitting != 1) of_row[row] = -1;
    }
    int32_t matched = 0;
    for (int32_t row = 0; row < r->table.count; row++) {
        if (of_row[row] >= 0 && rows_of[of_row[row]] > 1) of_row[row] = -1;
        matched += of_row[row] >= 0;
    }
    free(rows_of);
    return matched;
}

/* By the site's own ids if the download has them, and else by the column that fits most names. */
static void match_students(roster *r, const hand_in_list *hand_ins) {
    const int32_t id_columns[] = {find_column(r, "id"), find_column(r, "username"), 0};
    for (int32_t i = 0; i < COUNT(id_columns); i++) {
        if (id_columns[i] >= 0 && match_by(r, hand_ins, id_columns[i], true, r->hand_in_of_row) > 0)
            return;
    }
    int32_t best = 0;
    int32_t most = 0;
    for (int32_t column = 0; column < width_of(r); column++) {
        const int32_t matched = match_by(r, hand_ins, column, false, r->hand_in_of_row);
        if (matched > most) best = column;
        most = MAX(most, matched);
    }
    if (most == 0)
        fail(r->path, "none of its students is in the download; is it of the same assignment?");
    match_by(r, hand_ins, best, false, r->hand_in_of_row);
}

static void warn(const char *what, const char *who) {
    char *const safe = escape(who);
    fprintf(stderr, "%s: %s\n", what, safe);
    free(safe);
}

static void list_unmatched(const roster *r, const hand_in_list *hand_ins) {
    bool *const has_row = need(calloc((size_t)hand_ins->count, sizeof(bool)));
    for (int32_t row = 1; row < r->table.count; row++) {
        const char *const first = cell_at(&r->table, row, 0);
        const char *const second = cell_at(&r->table, row, 1);
        if (r->hand_in_of_row[row] >= 0) has_row[r->hand_in_of_row[row]] = true;
        if (r->hand_in_of_row[row] < 0 && row != r->points_row && (*first || *second))
            warn("In the sheet, but matched to no hand-in",
                 say("%.90s, %.90s", first, second).text);
    }
    for (int32_t i = 0; i < hand_ins->count; i++) {
        if (!has_row[i])
            warn("Handed in, but matched to no row of the sheet", hand_ins->items[i].student);
    }
    free(has_row);
}

/* What is no number, such as Canvas's EX for one who is excused, is the teacher's own word. */
static void respect_old_marks(roster *r, const hand_in_list *hand_ins) {
    for (int32_t row = 1; row < r->table.count; row++) {
        const char *const old = cell_at(&r->table, row, r->mark_column);
        if (r->hand_in_of_row[row] < 0 || *old == '\0' || strcmp(old, "-") == 0) continue;
        const bool is_number = strspn(old, "0123456789.,") == strlen(old);
        warn(is_number ? "Replacing a mark that is in the sheet" : "Leaving what is in the sheet",
             say("%.150s, %.20s", hand_ins->items[r->hand_in_of_row[row]].student, old).text);
        if (!is_number) r->hand_in_of_row[row] = -1;
    }
}

roster open_roster(const char *path, const char *column, bool replaces,
                   const hand_in_list *hand_ins) {
    roster r = {path, .table = read_csv_table(path)};
    if (r.table.count < 2) fail(path, "expected a line of headings, and a line for each student");
    r.mark_column = find_mark_column(&r, column);
    r.comment_column = find_column(&r, "feedback*");
    if (r.comment_column < 0) r.comment_column = MAX(-1, find_column(&r, "comment*"));
    r.points_row = find_points_row(&r);
    r.hand_in_of_row = need(calloc((size_t)r.table.count, sizeof(int32_t)));
    match_students(&r, hand_ins);
    for (int32_t row = 1; row < r.table.count; row++) {
        if (r.hand_in_of_row[row] < 0) continue;
        if (r.table.rows[row].count > width_of(&r))
            fail(path, "row %d has more cells than there are headings", row + 1);
        if (!(read_points(full_mark_in(&r, row)) > 0))
            fail(path, "the full mark for that column is '%s', which is no number of points",
                 escape(full_mark_in(&r, row)));
    }
    list_unmatched(&r, hand_ins);
    respect_old_marks(&r, hand_ins);
    if (r.points_row == 0 && *full_mark_in(&r, 1) == '\0')
        fprintf(stderr, "The sheet gives no maximum, so the marks are out of %d.\n", FULL_MARK);
    return r;
}

void clear_roster(roster *r) {
    clear_csv_table(&r->table);
    free(r->hand_in_of_row);
}

/* ---- Filling it in ---- */

/* On the sheet's own scale, and with its own decimal mark. */
static void print_mark(const roster *r, int32_t row, int32_t mark) {
    const char *const full = full_mark_in(r, row);
    phrase points = say("%g", read_points(full) * mark / FULL_MARK);
    char *const point = strchr(points.text, '.');
    const bool has_comma = strchr(full, ',') || (r->table.separator == ';' && !strchr(full, '.'));
    if (point && has_comma) *point = ',';
    printf(strchr(points.text, r->table.separator) ? "\"%s\"" : "%s", points.text);
}

/* Moodle shows a comment as HTML. */
static void print_comment(const result *marked) {
    char *const findings = summarise(marked, true);
    char *const text = escape(*findings ? findings : ALL_RIGHT);
    putchar('"');
    for (const char *at = text; *at != '\0'; at++) {
        switch (*at) {
        case '"': fputs("\"\"", stdout); break;
        case '<': fputs("&lt;", stdout); break;
        case '&': fputs("&amp;", stdout); break;
        default: putchar(*at);
        }
    }
    putchar('"');
    free(text);
    free(findings);
}

/* Prints from `*done` on. A spreadsheet may have dropped the empty cells at the end of the row. */
static void print_row(const roster *r, int32_t row, const marked_class *class, size_t *done) {
    const csv_row *const cells = &r->table.rows[row];
    result *const marked = load_result(class, r->hand_in_of_row[row]);
    for (int32_t column = 0; !marked->trouble && column <= MAX(r->mark_column, r->comment_column);
         column++) {
        const bool is_filled = column == r->mark_column || column == r->comment_column;
        if (column < cells->count) {
            const csv_cell *const cell = &cells->cells[column];
            fwrite(r->table.file.bytes + *done, 1, (is_filled ? cell->start : cell->end) - *done,
                   stdout);
            *done = cell->end;
        } else {
            putchar(r->table.separator);
        }
        if (column == r->mark_column) {
            print_mark(r, row, marked->mark);
        } else if (is_filled) {
            print_comment(marked);
        }
    }
    free_result(marked);
}

void print_roster(const roster *r, const marked_class *class) {
    size_t done = 0;
    for (int32_t row = 1; row < r->table.count; row++) {
        if (r->hand_in_of_row[row] >= 0) print_row(r, row, class, &done);
    }
    fwrite(r->table.file.bytes + done, 1, r->table.file.size - done, stdout);
}
