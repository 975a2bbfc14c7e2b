#include "check/sheet/csv_table.h"

#include <fnmatch.h>
#include <string.h>

const char *cell_at(const csv_table *table, int32_t row, int32_t column) {
    const csv_row *const r = &table->rows[row];
    return column >= 0 && column < r->count ? r->cells[column].text : "";
}

int32_t count_filled(const csv_table *table, int32_t row) {
    int32_t count = 0;
    for (int32_t i = 0; i < table->rows[row].count; i++) count += *cell_at(table, row, i) != '\0';
    return count;
}

bool is_blank_or_comment(const csv_table *table, int32_t row) {
    const char *const first = cell_at(table, row, 0);
    const int32_t filled = count_filled(table, row);
    return filled == 0 || strncmp(first, "# ", 2) == 0 || (*first == '#' && filled == 1);
}

int32_t find_cell(const csv_table *table, int32_t row, const char *pattern) {
    int32_t found = NO_COLUMN;
    for (int32_t column = 0; column < table->rows[row].count; column++) {
        if (fnmatch(pattern, cell_at(table, row, column), FNM_CASEFOLD) == 0)
            found = found == NO_COLUMN ? column : SEVERAL_COLUMNS;
    }
    return found;
}

int32_t find_row_with(const csv_table *table, const char *pattern) {
    for (int32_t row = 0; row < table->count; row++) {
        if (is_blank_or_comment(table, row) || count_filled(table, row) < 2) continue;
        if (find_cell(table, row, pattern) != NO_COLUMN) return row;
    }
    return NO_ROW;
}

int32_t line_of_row(const csv_table *table, int32_t row) {
    int32_t line = 1;
    const char *const bytes = table->file.bytes;
    for (size_t i = 0; i < table->rows[row].cells[0].start; i++)
        line += bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n');
    return line;
}

void clear_csv_table(csv_table *table) {
    for (csv_row *row = table->rows; row < table->rows + table->count; row++) {
        for (int32_t i = 0; i < row->count; i++) free(row->cells[i].text);
        free(row->cells);
    }
    free(table->rows);
    free(table->file.bytes);
}

#ifdef HAS_CSV
#include <csv.h>

typedef struct {
    csv_table *table;
    size_t cell_start, position;
    bool is_in_row;
} reader;

static void add_cell(void *text, size_t length, void *context) {
    reader *const r = context;
    csv_table *const table = r->table;
    if (!r->is_in_row) {
        table->rows = grow(table->rows, &table->capacity, table->count + 1, sizeof(csv_row));
        table->rows[table->count++] = (csv_row){0};
        r->cell_start += strspn(table->file.bytes + r->cell_start, "\r\n");
        r->is_in_row = true;
    }
    csv_row *const row = &table->rows[table->count - 1];
    row->cells = grow(row->cells, &row->capacity, row->count + 1, sizeof(csv_cell));
    row->cells[row->count++] =
        (csv_cell){need(strndup(length ? text : "", length)), r->cell_start, r->position};
    r->cell_start = MIN(r->position + 1, table->file.size);
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    ((reader *)context)->is_in_row = false;
}

typedef struct {
    int64_t lines, times;
} usage;

/* Outside quotes and comments. A quote in the middle of a cell is only a letter. */
static usage count_separator(const char *text, char separator) {
    usage found = {0};
    bool is_quoted = false;
    bool is_line_counted = false;
    char before = '\n';
    for (const char *at = text; *at != '\0'; at++) {
        const bool starts_line = !is_quoted && strchr("\r\n", before);
        if (starts_line) is_line_counted = false;
        if (starts_line && strncmp(at, "# ", 2) == 0) at += strcspn(at, "\r\n") - 1;
        if (*at == '"') is_quoted = !is_quoted && strchr(",;\t\r\n\"", before);
        if (!is_quoted && *at == separator) {
            found.lines += !is_line_counted;
            found.times++;
            is_line_counted = true;
        }
        before = *at;
    }
    return found;
}

/* The one that is on most lines, since a title has none and decimal commas miss the headings. */
static char find_separator(const char *text) {
    char best = ',';
    usage most = {0};
    for (const char *separator = "\t;,"; *separator != '\0'; separator++) {
        const usage found = count_separator(text, *separator);
        if (found.lines < most.lines) continue;
        if (found.lines == most.lines && found.times <= most.times) continue;
        best = *separator;
        most = found;
    }
    return best;
}

csv_table read_csv_table(const char *path) {
    csv_table table = {.file = read_file(path)};
    const char *const bytes = table.file.bytes;
    if (memchr(bytes, '\0', table.file.size))
        fail(path, "it is not plain text, or is UTF-16; save it as CSV in UTF-8");
    size_t start = strncmp(bytes, "\uFEFF", 3) == 0 ? 3 : 0;
    start += strspn(bytes + start, "\r\n");
    table.separator = find_separator(bytes + start);
    if (strncmp(bytes + start, "sep=", strlen("sep=")) == 0)
        start += strcspn(bytes + start, "\r\n");
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)table.separator);
    /* It gets a byte at a time, since it does not say where a cell ends. */
    reader r = {&table, start, start, false};
    while (r.position < table.file.size &&
           csv_parse(&parser, bytes + r.position, 1, add_cell, end_row, &r) == 1)
        r.position++;
    const bool is_whole =
        r.position == table.file.size && csv_fini(&parser, add_cell, end_row, &r) == 0;
    csv_free(&parser);
    if (!is_whole) fail(path, "a quote is never closed; the file may be cut short");
    return table;
}
#else
csv_table read_csv_table(const char *path) {
    fail(path, "this build cannot read it: it needs libcsv, which 'make deps' installs");
}
#endif
