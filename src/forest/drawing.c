/* The exercise's CSV and plain drawings. Rows are measured first, and read once the size is known.
 */
#include "forest/file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 2 * DEW_MAX_SIDE }; /* leaves room for a blank line after each row */

typedef struct {
    const char *text;
    int32_t line;
    int32_t length;      /* all its cells */
    int32_t first, used; /* its marks lie from `first` to before `used`; the rest may be padding */
} map_row;

typedef struct {
    map_row *rows;
    int32_t count;
} row_list;

/* ---- One row ---- */

static dew_status read_cell(const char *text, const char *end, int32_t line, char *cell,
                            dew_error *error) {
    *cell = DEW_OPEN;
    for (; text < end; text++) {
        if (*text == ' ' || *text == '\t') continue;
        const char mark = (char)(*text == 'b' ? DEW_BOTANIST : *text == 'f' ? DEW_FLOWER : *text);
        if (mark != DEW_TREE && mark != DEW_BOTANIST && mark != DEW_FLOWER && mark != '.') {
            return DEW_REFUSE(error, line,
                              "%s is no tree (#), botanist (B), flower (F) or open ground",
                              dew_name_char(mark).text);
        }
        if (*cell != DEW_OPEN) {
            return DEW_REFUSE(error, line, "two marks in one cell; expected a comma between");
        }
        *cell = mark;
    }
    return DEW_OK;
}

static dew_status put_mark(dew_forest *forest, dew_cell cell, char mark, int32_t line,
                           dew_error *error) {
    if (mark == '.') return DEW_OK;
    if (mark != DEW_BOTANIST) return dew_forest_set_ground(forest, cell, (dew_ground)mark, error);
    if (forest->botanist.row >= 0) {
        return DEW_REFUSE(error, line, "a second botanist; expected only the one on (%d,%d)",
                          forest->botanist.row, forest->botanist.col);
    }
    return dew_forest_set_botanist(forest, cell, error);
}

/* Measures the row and, given a forest, puts its marks there, with its first cell at `origin`.
 * A line with no separator is a drawing, where each character is a cell. */
static dew_status scan_row(map_row *row, dew_forest *forest, dew_cell origin, dew_error *error) {
    const char *text = row->text;
    const char *const separators = strpbrk(text, ",;") ? ",;" : strchr(text, '\t') ? "\t" : "";
    for (row->length = row->used = 0;;) {
        const char *const end = text + (*separators ? strcspn(text, separators) : 1);
        const dew_cell cell = {origin.row, origin.col + row->length++};
        char mark;
        DEW_TRY(read_cell(text, end, row->line, &mark, error));
        if (mark != DEW_OPEN) {
            if (row->used == 0) row->first = row->length - 1;
            row->used = row->length;
            if (forest) DEW_TRY(put_mark(forest, cell, mark, row->line, error));
        }
        if (*end == '\0') return DEW_OK;
        text = *separators ? end + 1 : end;
    }
}

static bool fits(const map_row *row, int32_t cols) {
    return row->used <= cols && (row->used == 0 || row->length >= cols);
}

static dew_status refuse_misfit(const map_row *row, int32_t cols, dew_error *error) {
    return DEW_REFUSE(error, row->line, "%d cells where %d are expected",
                      row->used > cols ? row->used : row->length, cols);
}

dew_status dew_parse_map_row(const dew_lines *lines, dew_forest *forest, int32_t row,
                             dew_error *error) {
    map_row read = {.text = dew_skip_padding(lines->text), .line = lines->number};
    DEW_TRY(scan_row(&read, NULL, (dew_cell){0, 0}, error));
    if (!fits(&read, forest->cols)) return refuse_misfit(&read, forest->cols, error);
    return scan_row(&read, forest, (dew_cell){row, 0}, error);
}

/* ---- All rows ---- */

/* `margin` is the size line, whose indent, or empty columns, are no part of the map either. */
static dew_status measure_rows(dew_lines *lines, const char *margin, row_list *list,
                               dew_error *error) {
    const size_t indent = (size_t)(dew_skip_padding(margin) - margin);
    for (; lines->text; dew_next_line(lines)) {
        const char *const text = lines->text;
        if (*text == '\0' || (list->count == MAX_LINES && dew_is_blank(text))) continue;
        if (list->count == MAX_LINES) {
            return DEW_REFUSE(error, lines->number, "more rows than the limit of %d", DEW_MAX_SIDE);
        }
        const bool has_margin = strncmp(text, margin, indent) == 0 && text[indent] != '\0';
        map_row *const row = &list->rows[list->count++];
        *row = (map_row){.text = has_margin ? text + indent : text, .line = lines->number};
        DEW_TRY(scan_row(row, NULL, (dew_cell){0, 0}, error));
    }
    return DEW_OK;
}

/* A blank line counts as open ground only if it is as wide as the map. */
static bool is_map_row(const map_row *row, int32_t cols) {
    return row->used > 0 || row->length >= cols;
}

/* Blank rows below the announced size are padding. */
static int32_t count_map_rows(const row_list *list, int32_t announced, int32_t cols) {
    int32_t found = 0;
    int32_t marked = 0;
    for (int32_t i = 0; i < list->count; i++) {
        found += is_map_row(&list->rows[i], cols);
        if (list->rows[i].used > 0) marked = found;
    }
    return DEW_MAX(marked, DEW_MIN(found, announced));
}

static const map_row *find_misfit(const row_list *list, int32_t cols) {
    for (int32_t i = 0; i < list->count; i++) {
        if (!fits(&list->rows[i], cols)) return &list->rows[i];
    }
    return NULL;
}

static dew_status fill_map(const row_list *list, int32_t rows, int32_t cols, int32_t indent,
                           dew_forest **forest, dew_error *error) {
    DEW_TRY(dew_forest_create(rows, cols, forest, error));
    dew_cell origin = {0, -indent};
    for (int32_t i = 0; i < list->count && origin.row < rows; i++) {
        if (!is_map_row(&list->rows[i], indent + cols)) continue;
        DEW_TRY(scan_row(&list->rows[i], *forest, origin, error));
        origin.row++;
    }
    return DEW_OK;
}

/* ---- With the two number lines ---- */

/* The size is rows,columns wherever that fits, and columns,rows where only that does. */
static dew_status fill_announced(const row_list *list, const int32_t size[2], dew_forest **forest,
                                 dew_error *error) {
    for (int32_t first = 0; first < 2; first++) {
        const int32_t rows = size[first];
        const int32_t cols = size[1 - first];
        if (count_map_rows(list, rows, cols) == rows && !find_misfit(list, cols)) {
            return fill_map(list, rows, cols, 0, forest, error);
        }
    }
    const int32_t found = count_map_rows(list, size[0], size[1]);
    const int32_t cols = found == size[1] ? size[0] : size[1];
    const map_row *const misfit = find_misfit(list, cols);
    if (misfit) return refuse_misfit(misfit, cols, error);
    return DEW_REFUSE(error, 0, "%d rows where %d are announced", found, size[0]);
}

static dew_status parse_announced(dew_lines *lines, row_list *list, dew_forest **forest,
                                  dew_error *error) {
    int32_t water;
    int32_t size[2];
    DEW_TRY(dew_read_numbers(lines, lines->text, "the water", 0, DEW_MAX_WATER, 1, &water, error));
    if (!dew_next_filled_line(lines)) {
        return DEW_REFUSE(error, 0, "the file holds no forest: it ends where the size is expected");
    }
    const char *const size_line = lines->text;
    DEW_TRY(dew_read_numbers(lines, size_line, "the size", 1, DEW_MAX_SIDE, 2, size, error));
    dew_next_line(lines);
    DEW_TRY(measure_rows(lines, size_line, list, error));
    DEW_TRY(fill_announced(list, size, forest, error));
    return dew_forest_set_water(*forest, water, error);
}

/* ---- Without them, the map is the box around its marks ---- */

/* Blanks beyond a wall of trees are padding. Beside open ground they may as well be more of it. */
static dew_status check_padding(const dew_forest *forest, int32_t way, dew_error *error) {
    static const char *const SIDES[] = {"above", "below", "left of", "right of"};
    const bool is_a_row = way < 2;
    const int32_t place = way % 2 == 0 ? 0 : is_a_row ? forest->rows - 1 : forest->cols - 1;
    for (int32_t i = 0; i < (is_a_row ? forest->cols : forest->rows); i++) {
        if (dew_forest_at(forest, is_a_row ? (dew_cell){place, i} : (dew_cell){i, place}) !=
            DEW_TREE) {
            return DEW_REFUSE(error, 0,
                              "the blanks %s the map may be open ground or padding; "
                              "write open ground as '.', or give the water and the size",
                              SIDES[way]);
        }
    }
    return DEW_OK;
}

static dew_status parse_bare(dew_lines *lines, row_list *list, dew_forest **forest,
                             dew_error *error) {
    DEW_TRY(measure_rows(lines, "", list, error));
    int32_t top = -1;
    int32_t left = INT32_MAX;
    int32_t right = 0;
    int32_t shortest = INT32_MAX;
    for (int32_t i = 0; i < list->count; i++) {
        const map_row *const row = &list->rows[i];
        if (row->used == 0) continue;
        if (top < 0) top = i;
        left = DEW_MIN(left, row->first);
        right = DEW_MAX(right, row->used);
        shortest = DEW_MIN(shortest, row->length);
    }
    const map_row *const misfit = find_misfit(list, right);
    if (misfit) return refuse_misfit(misfit, right, error);
    const row_list marked = {list->rows + top, list->count - top};
    const int32_t rows = count_map_rows(&marked, 0, right);
    if (rows > DEW_MAX_SIDE || right - left > DEW_MAX_SIDE) {
        return DEW_REFUSE(error, 0, "the map is %dx%d, which is over the limit of %d a side", rows,
                          right - left, DEW_MAX_SIDE);
    }
    DEW_TRY(fill_map(&marked, rows, right - left, left, forest, error));
    const bool has_blanks[] = {count_map_rows(list, 0, right) > rows,
                               count_map_rows(&marked, INT32_MAX, right) > rows, left > 0,
                               shortest > right};
    for (int32_t way = 0; way < 4; way++) {
        if (has_blanks[way]) DEW_TRY(check_padding(*forest, way, error));
    }
    return DEW_OK;
}

/* A line that is mostly marks, and as long as the next, is a damaged row. */
static bool is_title(dew_lines at) {
    const char *const text = at.text;
    size_t others = 0;
    for (const char *c = text; *c != '\0'; c++) others += !strchr("#BbFf." DEW_PADDING, *c);
    if (others == 0 || !dew_has_word(text)) return false;
    if (2 * others >= strlen(text) || !dew_next_filled_line(&at)) return true;
    return strlen(at.text) != strlen(text) || dew_is_digit(*dew_skip_padding(at.text));
}

dew_status dew_parse_drawing(dew_lines *lines, dew_forest **forest, dew_error *error) {
    dew_lines top = dew_first_line(lines);
    for (; lines->text && is_title(*lines); dew_next_filled_line(lines)) {
        top = *lines;
        dew_next_line(&top);
    }
    if (!lines->text) return DEW_REFUSE(error, 0, "the file holds no forest; expected a map");
    row_list list = {calloc(MAX_LINES, sizeof *list.rows), 0};
    if (!list.rows) return DEW_OUT_OF_MEMORY(error);
    const char *rest = lines->text;
    int64_t number;
    const dew_status status = dew_take_number(&rest, &number)
                                  ? parse_announced(lines, &list, forest, error)
                                  : parse_bare(&top, &list, forest, error);
    free(list.rows);
    return status;
}
