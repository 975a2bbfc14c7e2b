/* The exercise's CSV and plain drawings. docs/files.md has the rule. Rows are measured first, and
 * read once the size is known. */
#include "forest/file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 2 * DEW_MAX_SIDE }; /* leaves room for a blank line after each row */

#define FOREIGN_ROW "a row in other marks than # B F ."

typedef struct {
    const char *text;
    int32_t line;
    int32_t length;      /* all its cells */
    int32_t first, used; /* its marks lie from `first` to before `used`; the rest may be padding */
    int32_t pitch;       /* what every distance between its marks is a multiple of */
} map_row;

typedef struct {
    map_row *rows;
    int32_t count;
} row_list;

/* ---- One row ---- */

static int32_t gcd(int32_t a, int32_t b) {
    return b == 0 ? a : gcd(b, a % b);
}

static dew_status put_mark(dew_forest *forest, dew_cell cell, char mark, int32_t line,
                           dew_error *error) {
    if (mark == '.') return DEW_OK;
    if (mark != 'b')
        return dew_forest_set_ground(forest, cell, mark == 'f' ? DEW_FLOWER : DEW_TREE, error);
    if (forest->botanist.row < 0) return dew_forest_set_botanist(forest, cell, error);
    return DEW_REFUSE(error, line, "a second botanist; expected only the one on (%d,%d)",
                      forest->botanist.row, forest->botanist.col);
}

/* "" for a drawing, where each character is a cell. */
static const char *separators_of(const char *text) {
    if (strpbrk(text, ",;")) return ",;";
    return strchr(text, '\t') ? "\t" : "";
}

/* Measures the row and, given a forest, puts its marks there, with its first cell at `origin`. */
static dew_status scan_row(map_row *row, dew_forest *forest, dew_cell origin, dew_error *error) {
    const char *const separators = separators_of(row->text);
    const bool is_drawing = *separators == '\0';
    *row = (map_row){row->text, row->line, .length = 1, .pitch = is_drawing ? 0 : 1};
    for (const char *c = row->text; *c != '\0'; c++) {
        if (!strchr(DEW_PADDING, *c)) {
            if (!strchr(DEW_MAP_MARKS, dew_lower(*c))) {
                return DEW_REFUSE(error, row->line,
                                  "%s is no tree (#), botanist (B), flower (F) or open ground%s",
                                  dew_name_char(*c).text,
                                  row->used == 0 ? "; delete any labels or notes" : "");
            }
            if (row->used == row->length) {
                return DEW_REFUSE(error, row->line,
                                  "two marks in one cell; expected a comma between");
            }
            if (row->used == 0) row->first = row->length - 1;
            if (row->used > 0) row->pitch = gcd(row->pitch, row->length - row->used);
            row->used = row->length;
            const dew_cell cell = {origin.row, origin.col + row->length - 1};
            if (forest) DEW_TRY(put_mark(forest, cell, dew_lower(*c), row->line, error));
        }
        const bool ends_cell = is_drawing ? c[1] != '\0' : strchr(separators, *c) != NULL;
        if (ends_cell) row->length++;
    }
    return DEW_OK;
}

static bool fits(const map_row *row, int32_t cols) {
    return row->used <= cols && (row->used == 0 || row->length >= cols);
}

static dew_status refuse_misfit(const map_row *row, int32_t cols, dew_error *error) {
    return DEW_REFUSE(error, row->line, "%d cells where %d are expected%s",
                      row->used > cols ? row->used : row->length, cols,
                      row->pitch > 1 ? "; a space is a cell, so part them with commas" : "");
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
        if (dew_class_line(text, DEW_MAP_MARKS) == DEW_DECORATION) {
            dew_lines next = *lines;
            if (list->count == 0 || !dew_next_filled_line(&next)) continue;
            return DEW_DOUBT(error, lines, "a rule to delete", FOREIGN_ROW);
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

/* ---- With the size ---- */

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
    const map_row *const misfit = find_misfit(list, size[1]);
    if (misfit) return refuse_misfit(misfit, size[1], error);
    return DEW_REFUSE(error, 0, "%d rows where %d are announced",
                      count_map_rows(list, size[0], size[1]), size[0]);
}

static dew_status parse_announced(dew_lines *lines, bool has_water, row_list *list,
                                  dew_forest **forest, dew_error *error) {
    int32_t water = DEW_NO_WATER_GIVEN;
    int32_t size[2];
    if (has_water) {
        DEW_TRY(
            dew_read_numbers(lines, lines->text, "the water", 0, DEW_MAX_WATER, 1, &water, error));
        if (!dew_next_filled_line(lines)) {
            return DEW_REFUSE(error, 0,
                              "the file holds no forest: it ends where the size is expected");
        }
    }
    const char *const size_line = lines->text;
    DEW_TRY(dew_read_numbers(lines, size_line, "the size", 1, DEW_MAX_SIDE, 2, size, error));
    dew_next_line(lines);
    DEW_TRY(measure_rows(lines, size_line, list, error));
    DEW_TRY(fill_announced(list, size, forest, error));
    (*forest)->water = water; /* NOLINT(clang-analyzer-core.NullDereference): DEW_OK made it */
    return DEW_OK;
}

/* ---- Without it, the map is the box around its marks ---- */

/* Blanks beyond a wall of trees are padding. Beside open ground they may as well be more of it. */
static dew_status check_padding(const dew_forest *forest, dew_direction way, dew_error *error) {
    static const char *const SIDES[] = {"above", "below", "left of", "right of"};
    const bool is_a_row = way == DEW_UP || way == DEW_DOWN;
    dew_cell cell = {way == DEW_DOWN ? forest->rows - 1 : 0,
                     way == DEW_RIGHT ? forest->cols - 1 : 0};
    for (; dew_is_inside(cell, forest->rows, forest->cols);
         cell = dew_neighbour(cell, is_a_row ? DEW_RIGHT : DEW_DOWN)) {
        if (dew_forest_at(forest, cell) != DEW_TREE) {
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
    int32_t pitch = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const map_row *const row = &list->rows[i];
        if (row->used == 0) continue;
        if (top < 0) top = i;
        pitch = gcd(gcd(pitch, row->pitch), abs(row->first - list->rows[top].first));
        left = DEW_MIN(left, row->first);
        right = DEW_MAX(right, row->used);
        shortest = DEW_MIN(shortest, row->length);
    }
    /* Marks that are all evenly spaced suggest "# # #". In one row, an odd distance may be chance.
     */
    const bool is_evenly_spaced = pitch > 1 && (pitch % 2 == 0 || list->count > 1);
    if (is_evenly_spaced) {
        return DEW_REFUSE(
            error, list->rows[top].line,
            "the spaces may part the cells, or be open ground; write that as '.', and "
            "put commas or nothing between cells");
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
    const bool has_blanks[] = {[DEW_UP] = count_map_rows(list, 0, right) > rows,
                               [DEW_DOWN] = count_map_rows(&marked, INT32_MAX, right) > rows,
                               [DEW_LEFT] = left > 0,
                               [DEW_RIGHT] = shortest > right};
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        if (has_blanks[way]) DEW_TRY(check_padding(*forest, way, error));
    }
    return DEW_OK;
}

/* ---- What stands above ---- */

/* "Level 3" is a title, except where the water belongs. Other numbers could be it or the size. */
static bool has_labelled_number(const char *text, bool is_above_size) {
    const char *digits = strpbrk(text, DEW_DIGITS);
    /* Half of a UTF-16 letter can look like a digit. */
    while (digits && digits > text && digits[-1] == DEW_NOT_ASCII)
        digits = strpbrk(digits + 1, DEW_DIGITS);
    if (!digits) return false;
    text = dew_skip_padding(text);
    if (is_above_size || dew_take_word(&text, "water")) return true;
    const bool follows_separator = text + strcspn(text, ":=,;\t") < digits;
    const bool ends_line = dew_is_blank(digits + strspn(digits, DEW_DIGITS));
    return follows_separator || !ends_line;
}

/* One sign, as many times as the map is wide. A special one takes two or three bytes. */
static bool is_foreign_row(const char *text, int32_t cols) {
    int32_t count = 0;
    const char sign = *dew_skip_padding(text);
    for (; *(text = dew_skip_padding(text)) == sign; text++) count++;
    return *text == '\0' &&
           (count == cols || (sign == DEW_NOT_ASCII && (count == 2 * cols || count == 3 * cols)));
}

/* With no water to mark where the file begins, the lines before `first` and a closing rule may be
 * more than they seem. */
static dew_status check_passed_over(dew_lines at, int32_t first, const dew_forest *bare,
                                    dew_error *error) {
    for (size_t above = 0; at.text; dew_next_filled_line(&at)) {
        if (at.number >= first && dew_class_line(at.text, DEW_MAP_MARKS) != DEW_DECORATION)
            continue;
        map_row row = {.text = at.text};
        scan_row(&row, NULL, (dew_cell){0, 0}, NULL);
        if (bare && 2 * row.used > bare->cols && row.length > bare->cols) {
            return DEW_DOUBT(error, &at, "a title to delete", "a row with a remark");
        }
        if (bare && is_foreign_row(at.text, bare->cols) && strlen(at.text) != above)
            return DEW_DOUBT(error, &at, "a rule to delete", FOREIGN_ROW);
        above = strlen(at.text);
        if (at.number < first && has_labelled_number(at.text, !bare)) {
            return DEW_DOUBT(error, &at, "a title to delete",
                             "the water or the size, which take no label");
        }
    }
    return DEW_OK;
}

/* The first line of numbers is the water, unless it holds both sides and no such line follows. */
static bool starts_with_water(dew_lines numbers) {
    int64_t number;
    const char *rest = numbers.text;
    dew_take_number(&rest, &number);
    rest += strspn(rest, DEW_PADDING "xX");
    if (!dew_take_number(&rest, &number)) return true;
    return dew_next_filled_line(&numbers) && dew_class_line(numbers.text, "") == DEW_NUMBERS;
}

dew_status dew_parse_map(dew_lines *lines, dew_forest **forest, dew_error *error) {
    /* The map comes below its numbers, so above them even a word of marks is a title. */
    dew_lines numbers = *lines;
    while (numbers.text && dew_class_line(numbers.text, "") >= DEW_PROSE)
        dew_next_filled_line(&numbers);
    const char *rest = numbers.text ? numbers.text : "";
    const bool has_size = dew_take_number(&rest, &(int64_t){0});
    const bool has_water = has_size && starts_with_water(numbers);

    dew_lines top = dew_first_line(lines);
    dew_lines at = *lines;
    for (; at.text && dew_class_line(at.text, DEW_MAP_MARKS) >= DEW_PROSE;
         dew_next_filled_line(&at)) {
        top = at;
        dew_next_line(&top);
    }
    if (!at.text)
        return DEW_REFUSE(error, 0, "the file holds no forest; expected a map of # B F .");
    const int32_t end = has_size ? numbers.number : at.number;
    row_list list = {calloc(MAX_LINES, sizeof *list.rows), 0};
    if (!list.rows) return DEW_OUT_OF_MEMORY(error);
    const dew_status status = has_size ? parse_announced(&numbers, has_water, &list, forest, error)
                                       : parse_bare(&top, &list, forest, error);
    free(list.rows);
    if (status != DEW_OK || has_water) return status;
    return check_passed_over(*lines, end, has_size ? NULL : *forest, error);
}
