#include "check/exercise/botanist/printed_map.h"

#include "check/text.h"

#include <string.h>

enum { MOST_MAP_LINES = 3 * MOST_SIDE, MOST_WIDTH = 8 * MOST_SIDE, MOST_STRIDE = 8 };

/* The lines that have a tree, with a byte for each character. */
typedef struct {
    char lines[MOST_MAP_LINES][MOST_WIDTH];
    int32_t count;
} drawing;

/* Cell k of a row stands at origin + k * stride: in characters, or in fields between separators. */
typedef struct {
    char tree;
    bool has_fields;
    int32_t origin, stride;
} layout;

static void collect_lines(const char *output, char tree, drawing *d) {
    d->count = 0;
    for (span line; d->count < MOST_MAP_LINES && take_line(&output, &line);) {
        if (!memchr(line.text, tree, line.length)) continue;
        int32_t width = 0;
        for (size_t i = 0; i < line.length && width + 1 < MOST_WIDTH; i++) {
            const bool continues_character =
                ((uint8_t)line.text[i] & 0xC0) == 0x80 && line.text[i] != tree;
            if (!continues_character) d->lines[d->count][width++] = line.text[i];
        }
        d->lines[d->count++][width] = '\0';
    }
}

/* A bit for each column that has a tree. Marks beside the map, such as a frame, are ignored. */
static uint64_t trees_in_line(const char *line, const layout *l, int32_t cols) {
    uint64_t trees = 0;
    int32_t place = 0;
    for (const char *at = line; *at != '\0'; at++) {
        const int32_t col = (place - l->origin) / l->stride;
        if (*at == l->tree && place >= l->origin && col < cols) trees |= UINT64_C(1) << col;
        place += !l->has_fields || strchr(",|\t", *at);
    }
    return trees;
}

static bool has_rows_from(const drawing *d, int32_t first, const layout *l, const uint64_t rows[],
                          int32_t count, int32_t cols) {
    for (int32_t i = 0; i < count; i++) {
        if (trees_in_line(d->lines[first + i], l, cols) != rows[i]) return false;
    }
    return true;
}

static bool shows(const drawing *d, char tree, const map_case *map, bool is_transposed) {
    enum { MOST_ORIGIN = 24 };
    const int32_t height = is_transposed ? map->cols : map->rows;
    const int32_t width = is_transposed ? map->rows : map->cols;
    uint64_t rows[MOST_SIDE];
    int32_t count = 0;
    for (int32_t row = 0; row < height; row++) {
        rows[count] = 0;
        for (int32_t col = 0; col < width; col++) {
            const dew_cell cell = is_transposed ? (dew_cell){col, row} : (dew_cell){row, col};
            if (ground_at(map, cell) == '#') rows[count] |= UINT64_C(1) << col;
        }
        count += rows[count] != 0;
    }
    for (int32_t first = 0; first + count <= d->count && first < MOST_SIDE; first++) {
        for (int32_t origin = 0; origin < MOST_ORIGIN; origin++) {
            for (int32_t stride = 0; stride <= MOST_STRIDE; stride++) {
                const layout l = {tree, .has_fields = stride == 0, origin, MAX(stride, 1)};
                if (has_rows_from(d, first, &l, rows, count, width)) return true;
            }
        }
    }
    return false;
}

static bool has_letters(span line) {
    for (size_t i = 0; i < line.length; i++) {
        if (line.text[i] >= 'a' && line.text[i] <= 'z') return true;
    }
    return false;
}

/* '#', or failing that the commonest mark, if a row of them stands in the first lines. */
static char guess_tree(const char *output) {
    if (strchr(output, '#')) return '#';
    for (span line; take_line(&output, &line);) {
        const char mark = line.text[strspn(line.text, " |")];
        int32_t count = 0;
        for (size_t i = 0; i < line.length; i++) count += line.text[i] == mark;
        if (count >= 3 && !has_letters(line) && !strchr("-=_+", mark)) return mark;
    }
    return '#';
}

printed_map find_map(const map_case *map, const char *output) {
    const char tree = guess_tree(output);
    drawing d;
    collect_lines(output, tree, &d);
    if (shows(&d, tree, map, false)) return MAP_RIGHT;
    if (shows(&d, tree, map, true)) return MAP_TRANSPOSED;
    return d.count > 0 && tree == '#' ? MAP_WRONG : MAP_MISSING;
}
