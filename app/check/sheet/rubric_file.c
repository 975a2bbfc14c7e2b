#include "check/sheet/rubric_file.h"

#include "check/sheet/csv_table.h"
#include "check/sheet/csv_writer.h"

#include <string.h>

static bool is_digits(const char *text) {
    return *text != '\0' && strspn(text, "0123456789") == strlen(text);
}

typedef struct {
    phrase id, points;
} rubric_line;

static rubric_line read_line(const csv_table *table, int32_t row, int32_t id_column,
                             int32_t points_column) {
    const char *const id = cell_at(table, row, id_column);
    const char *const points = cell_at(table, row, points_column);
    const size_t id_length = strcspn(id, " \t");
    const char *const rest = id + id_length + strspn(id + id_length, " \t");
    const bool is_typed_with_space = *rest != '\0' && *points == '\0';
    rubric_line line = {say("%s", id), say("%s", points)};
    if (is_typed_with_space) line = (rubric_line){say("%.*s", (int)id_length, id), say("%s", rest)};
    /* A comment may follow the points. */
    char *end = line.points.text + strcspn(line.points.text, "#");
    while (end > line.points.text && strchr(" \t", end[-1])) end--;
    *end = '\0';
    /* A spreadsheet may show 5 as 5.0 or 5,00. */
    char *const decimals = strpbrk(line.points.text, ".,");
    if (decimals && (strcmp(decimals + 1, "0") == 0 || strcmp(decimals + 1, "00") == 0))
        *decimals = '\0';
    /* An unquoted 2,5 is two cells, and must not be read as 2. */
    if (is_digits(cell_at(table, row, points_column + 1))) line.points = say("%s", "");
    return line;
}

void read_rubric(rubric *r, const char *path) {
    const exercise *const other =
        r->task == &BUBBLES_EXERCISE ? &BOTANIST_EXERCISE : &BUBBLES_EXERCISE;
    csv_table table = read_csv_table(path);
    const int32_t header = find_row_with(&table, "id");
    const int32_t id_column = header == NO_ROW ? 0 : MAX(0, find_cell(&table, header, "id"));
    int32_t points_column = header == NO_ROW ? NO_COLUMN : find_cell(&table, header, "points");
    if (points_column < 0) points_column = id_column + 1;
    dew_error error;
    bool has_row = false;
    for (int32_t row = 0; row < table.count; row++) {
        const rubric_line line = read_line(&table, row, id_column, points_column);
        const bool is_empty = *line.id.text == '\0' && *line.points.text == '\0';
        const bool is_comment = *cell_at(&table, row, 0) == '#' || *line.id.text == '#';
        const bool is_heading = strcasecmp(line.id.text, "id") == 0;
        /* Sorting may have put the headings below some points. */
        const bool is_title = row < header && !is_digits(cell_at(&table, row, points_column));
        if (is_empty || is_comment || is_heading || is_title) continue;
        char *const id = escape(line.id.text);
        insist(set_points(r, other, id, line.points.text, line_of_row(&table, row), &error), path,
               &error);
        free(id);
        has_row = true;
    }
    if (!has_row) fail(path, "it has no line of an id and its points, such as memory,5");
    insist(balance_rubric(r, &error), path, &error);
    r->name = say("the rubric %.150s", name_of(path));
    clear_csv_table(&table);
}

void print_rubric(const rubric *r) {
    static const char *const KINDS[] = {"check", "penalty", "strict"};
    text_buffer out = {0};
    append(&out, "id,points,meaning,kind\n");
    for (check_kind kind = EARNS; kind <= ROBUSTNESS; kind++) {
        for (int32_t i = 0; i < r->task->check_count; i++) {
            const check *const c = &r->task->checks[i];
            if (c->kind != kind) continue;
            append(&out, "%s,%d,", c->id, r->points[i]);
            write_csv_field(&out, c->meaning);
            append(&out, ",%s\n", KINDS[kind]);
        }
    }
    char *const text = finish_text(&out);
    fputs(text, stdout);
    free(text);
}
