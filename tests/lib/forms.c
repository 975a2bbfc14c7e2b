/* Random boards and maps, written as people write them. Each must read as the original or be
 * refused, and the forms that docs/files.md promises must not be refused. */
#include "forest_testing.h"

#include "bubbles/board_set.h"

#include <ctype.h>

enum { TRIES = 30000, MOST = 12 };

static dew_random dice;
static char text[1 << 15];
static const char *separator, *quote, *margin, *line_end;
static bool is_promised;

static int below(int limit) {
    return dew_random_below(&dice, limit);
}

#define ONE_OF(...) (const char *[]){__VA_ARGS__}[below(DEW_COUNT(((const char *[]){__VA_ARGS__})))]
#define ADD(...) snprintf(text + strlen(text), sizeof text - strlen(text), __VA_ARGS__)

/* True one time in `odds`, for a form that may be refused. */
static bool risk(int odds) {
    const bool is_taken = below(odds) == 0;
    is_promised &= !is_taken;
    return is_taken;
}

static void begin(const char *chosen_separator) {
    *text = '\0';
    is_promised = true;
    separator = chosen_separator;
    quote = *separator && below(5) == 0 ? "\"" : "";
    margin = below(4) > 0 ? "" : *separator == ',' ? "," : *separator == '\t' ? "" : "  ";
    line_end = ONE_OF("\n", "\r\n", "\r");
}

static void add_rule(int length) {
    const char *const stroke = ONE_OF("-", "=", "_", "*", "~");
    for (int i = 0; i < length; i++) ADD("%s", stroke);
    ADD("%s", line_end);
}

/* `packed` is the width of rows that have no separators, and that one word could be taken for. */
static void add_titles(int packed, bool may_be_numbered) {
    for (int titles = below(3); titles > 0; titles--) {
        const char *const title = ONE_OF("My first puzzle", "Level 3", "Homework", "Puzzle", "Test",
                                         "# Week four", "Ödev notu", "Задача", "Caf\xE9 du matin");
        if (strstr(text, title)) continue;
        const int length = (int)strlen(title);
        is_promised &= may_be_numbered || !strchr(title, '3');
        is_promised &= length != packed && (packed == 0 || !strchr(title, '3'));
        ADD("%s%s%s", title, line_end, below(3) == 0 ? line_end : "");
        if (below(3) == 0) add_rule(length);
    }
}

static void add_row(const char *label, const char *cells, int count) {
    ADD("%s", margin);
    if (label) ADD("%s%s", label, *separator ? separator : " ");
    for (int i = 0; i < count; i++) ADD("%s%s%c%s", i > 0 ? separator : "", quote, cells[i], quote);
    ADD("%s", line_end);
}

static void add_grid(const char *cells, int rows, int cols, bool may_have_labels) {
    const char *const names = ONE_OF("0123456789ab", "123456789abc", "ABCDEFGHIJKL");
    const bool has_top = may_have_labels && cols < 10 && risk(8);
    const bool has_side = may_have_labels && risk(8);
    const int first = below(2);
    if (has_top) add_row(has_side ? "" : NULL, names, cols);
    for (int row = 0; row < rows; row++) {
        char label[16];
        snprintf(label, sizeof label, "%d", first + row);
        add_row(has_side ? label : NULL, cells + row * cols, cols);
    }
}

/* As UTF-8, with a BOM or none, or as UTF-16 in either order. */
static size_t encode(uint8_t bytes[]) {
    if (below(3) == 0) text[strlen(text) - strlen(line_end)] = '\0';
    const int form = below(4);
    size_t size = (size_t)sprintf((char *)bytes, "%s",
                                  (const char *[]){"", "\uFEFF", "\xFF\xFE", "\xFE\xFF"}[form]);
    for (const uint8_t *c = (const uint8_t *)text; *c != '\0'; c++) {
        int code = *c;
        if (form >= 2 && code >= 0xC0 && code < 0xE0) code = (code & 0x1F) << 6 | (*++c & 0x3F);
        if (form == 3) bytes[size++] = (uint8_t)(code >> 8);
        bytes[size++] = (uint8_t)code;
        if (form == 2) bytes[size++] = (uint8_t)(code >> 8);
    }
    return size;
}

static uint8_t bytes[2 * sizeof text];

TEST(a_board_reads_as_itself_or_not_at_all) {
    int refused = 0;
    for (int seed = 0; seed < TRIES; seed++) {
        dice = (dew_random){(uint64_t)seed};
        const int rows = 4 + below(MOST - 3), cols = 4 + below(MOST - 3), colours = 2 + below(4);
        const char *const palette = ONE_OF("bgrvy", "BGRVY", "01234", "12345", "abcde", "xoRGB");
        char cells[MOST * MOST];
        /* Where chance makes an edge count like labels, or uses a colour only at the top. */
        do {
            for (int i = 0; i < rows * cols; i++) cells[i] = palette[below(colours)];
        } while (abs(cells[0] - cells[3]) == 3 || abs(cells[0] - cells[3 * cols]) == 3 ||
                 abs(cells[rows * cols - 1] - cells[rows * cols - 4]) == 3 ||
                 abs(cells[rows * cols - 1] - cells[(rows - 3) * cols - 1]) == 3);

        begin(ONE_OF("", " ", ",", ", ", ";", "\t", "\u00A0"));
        add_titles(*separator ? 0 : cols, true);
        if (below(6) == 0) ADD(below(2) ? "%d %d%s" : "%d,%d,5%s", rows, cols, line_end);
        if (risk(20)) ADD("%s%s", ONE_OF("Size: 8 x 8", "20241234", "rows,8"), line_end);
        if (isdigit(*palette) && !*separator && cols == 8 && strstr(text, "20241234")) continue;
        add_grid(cells, rows, cols, true);
        const dew_cell pick = {below(rows), below(cols)};
        const bool has_pick = below(2);
        if (has_pick && risk(10)) ADD("Selected: ");
        if (has_pick) ADD(ONE_OF("%d %d%s", "(%d,%d)%s", "%d\n%d%s"), pick.row, pick.col, line_end);
        if (below(8) == 0) add_rule(cols + 1);

        dew_board_set *file;
        dew_error error;
        if (dew_board_set_read(bytes, encode(bytes), &file, &error) != DEW_OK) {
            if (is_promised)
                fail_msg("seed %d:\n%s\n%d: %s", seed, text, error.line, error.message);
            refused++;
            continue;
        }
        const dew_board *const board = file->entries[0].board;
        bool is_same = file->count == 1 && board->rows == rows && board->cols == cols &&
                       file->has_selection == has_pick &&
                       (!has_pick || dew_same_cell(file->selection, pick));
        for (int i = 0; is_same && i < rows * cols; i++)
            is_same = board->cells[i] == tolower(cells[i]);
        /* Labels that are also colours are read as bubbles, but never in silence. */
        const bool is_noted = !is_promised && dew_board_set_note(file);
        if (!is_same && !is_noted) fail_msg("seed %d is misread:\n%s", seed, text);
        dew_board_set_free(file);
    }
    assert_in_range(refused, TRIES / 10, TRIES / 2);
}

TEST(a_map_reads_as_itself_or_not_at_all) {
    int refused = 0;
    for (int seed = 0; seed < TRIES; seed++) {
        dice = (dew_random){(uint64_t)seed};
        const int rows = 2 + below(MOST - 1), cols = 2 + below(MOST - 1), water = below(999);
        const int numbers = below(3); /* none, the size, or the water and the size */
        /* Blanks at the edge of a map without a size cannot be told from nothing at all. */
        const char open = numbers > 0 && below(2) ? ' ' : '.';
        char cells[MOST * MOST];
        for (int i = 0; i < rows * cols; i++) cells[i] = (char)(below(3) == 0 ? '#' : open);
        /* Spaced cells are also a true drawing if their right half is empty, or they fit turned. */
        cells[cols - 1] = '#';
        const int start = below(rows * cols);
        cells[start] = 'B';
        cells[(start + 1 + below(rows * cols - 1)) % (rows * cols)] = 'F';

        begin(ONE_OF("", ",", ", ", ";", "\t"));
        if (numbers == 0) margin = "";
        if (rows != 2 * cols - 1 && risk(10)) separator = " ", quote = margin = "";
        add_titles(0, numbers != 1);
        is_promised &= numbers > 0 || !(strstr(text, "Задача") || strpbrk(text, "-=_*~"));
        const bool has_labels = numbers > 0 && open == '.' && risk(8);
        if (numbers == 2)
            ADD("%s%s%d%s", margin, has_labels ? ONE_OF("water,", "Water: ", "su=") : "", water,
                line_end);
        if (numbers > 0)
            ADD("%s%s%d%s%d%s", margin, has_labels ? "size," : "", rows, ONE_OF(",", " ", "x"),
                cols, line_end);
        add_grid(cells, rows, cols, cols > 2);
        if (below(8) == 0) add_rule(cols + 1);

        dew_forest *forest;
        dew_error error;
        if (dew_forest_read(bytes, encode(bytes), &forest, &error) != DEW_OK) {
            if (is_promised)
                fail_msg("seed %d:\n%s\n%d: %s", seed, text, error.line, error.message);
            refused++;
            continue;
        }
        bool is_same = forest->rows == rows && forest->cols == cols &&
                       forest->water == (numbers == 2 ? water : DEW_NO_WATER_GIVEN);
        for (int i = 0; is_same && i < rows * cols; i++) {
            is_same = dew_forest_mark(forest, (dew_cell){i / cols, i % cols}) ==
                      (cells[i] == '.' ? ' ' : cells[i]);
        }
        if (!is_same) fail_msg("seed %d is misread:\n%s", seed, text);
        dew_forest_free(forest);
    }
    assert_in_range(refused, TRIES / 10, TRIES / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_reads_as_itself_or_not_at_all),
        cmocka_unit_test(a_map_reads_as_itself_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
