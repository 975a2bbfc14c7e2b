#include "check/exercise/botanist_output.h"

#include "check/exercise/forest_map.h"
#include "check/text.h"

#include <ctype.h>
#include <string.h>

/* ---- The cry ---- */

/* How surely a line is a cry, the surest first. */
typedef enum { IN_ITS_WORDS, IN_OTHER_WORDS, ONLY_A_PLACE, NOT_A_CRY } likeness;

/* Where the words end in the line, whatever its capitals, spaces and punctuation; or NULL. */
static const char *after_words(span line, const char *letters) {
    const char *const end = line.text + line.length;
    for (const char *start = line.text; start < end; start++) {
        const char *wanted = letters;
        const char *at = start;
        for (; at < end && *wanted != '\0'; at++) {
            if (tolower((uint8_t)*at) == *wanted) {
                wanted++;
            } else if (wanted == letters || isalnum((uint8_t)*at)) {
                break;
            }
        }
        if (*wanted == '\0') return at;
    }
    return NULL;
}

static const char *find_any_in(span line, const char *const words[]) {
    const char *found = NULL;
    for (; *words && !found; words++) found = find_in(line, *words);
    return found;
}

static bool take_cell(span line, const char *from, dew_cell *cell) {
    int32_t numbers[2];
    const span rest = {from, line.length - (size_t)(from - line.text)};
    const char *const bracket = memchr(rest.text, '(', rest.length);
    if (bracket && bracket != from && take_cell(line, bracket, cell)) return true;
    if (numbers_in(rest, numbers, 2) < 2) return false;
    *cell = (dew_cell){numbers[0], numbers[1]};
    return true;
}

static likeness hear(const test_case *c, span line, cry *heard) {
    static const char *const FAINTING[] = {"help", "faint", "out of water", "no water", NULL};
    static const char *const FINDING[] = {"found", "find it", "find the", NULL};
    static const char *const DENYING[] = {"not ", "n't ", "to find", NULL};
    const char *const found = after_words(line, "ihavefoundit");
    const char *const words = found ? found : after_words(line, "helpiam");
    const char *const fainting = find_any_in(line, FAINTING);
    const bool is_finding = find_any_in(line, FINDING) && !find_any_in(line, DENYING);
    *heard = (cry){.has_found = words ? found != NULL : !fainting, .wording = WORDING};
    heard->has_cell = take_cell(line, words ? words : line.text, &heard->cell);
    if (words) {
        const phrase right = cry_at(heard->cell, heard->has_found);
        const char *const on = after_words(line, found ? "ihavefounditon" : "helpiamon");
        const bool has_same_words =
            on && heard->has_cell && !isalpha((uint8_t)on[strspn(on, " :([")]);
        if (has_same_words) heard->wording = PUNCTUATION;
        const char *const exact = memmem(line.text, line.length, right.text, strlen(right.text));
        if (exact && !ispunct((uint8_t)exact[strlen(right.text)])) heard->wording = NO_FAULT;
        return IN_ITS_WORDS;
    }
    if (!heard->has_cell) return NOT_A_CRY;
    if (fainting || is_finding) return IN_OTHER_WORDS;
    heard->has_found = ground_at(c, heard->cell) == 'F';
    return find_in(line, "I am") || find_in(line, "I'm") ? ONLY_A_PLACE : NOT_A_CRY;
}

static bool has_letters(span line) {
    for (size_t i = 0; i < line.length; i++) {
        if (line.text[i] >= 'a' && line.text[i] <= 'z') return true;
    }
    return false;
}

cry find_cry(const test_case *c, const char *output) {
    cry first[NOT_A_CRY] = {0};
    bool is_map_seen = false;
    span line;
    for (int32_t number = 1; take_line(&output, &line); number++) {
        /* What comes before the map, such as "B found at (1,0)", tells of the reading. */
        if (!is_map_seen && memchr(line.text, '#', line.length)) {
            is_map_seen = true;
            if (first[IN_OTHER_WORDS].has_found) first[IN_OTHER_WORDS] = (cry){0};
        }
        cry heard;
        const bool may_be_cry =
            has_letters(line) || find_in(line, "HELP") || find_in(line, "FOUND");
        const likeness kind = may_be_cry ? hear(c, line, &heard) : NOT_A_CRY;
        if (kind == NOT_A_CRY) continue;
        heard.line = number;
        for (likeness earlier = IN_ITS_WORDS; kind != ONLY_A_PLACE && earlier <= kind; earlier++) {
            /* "The flower was found at ..." after his find is no second cry. */
            const bool sums_up = earlier < kind && first[earlier].has_found && heard.has_found;
            if (first[earlier].line && !first[earlier].second_line && !sums_up)
                first[earlier].second_line = number;
        }
        if (!first[kind].line || kind == ONLY_A_PLACE) first[kind] = heard;
        if (first[IN_ITS_WORDS].second_line) break;
    }
    if (first[IN_ITS_WORDS].line) return first[IN_ITS_WORDS];
    return first[IN_OTHER_WORDS].line ? first[IN_OTHER_WORDS] : first[ONLY_A_PLACE];
}

/* ---- The map ---- */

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

static bool shows(const drawing *d, char tree, const test_case *c, bool is_transposed) {
    enum { MOST_ORIGIN = 24 };
    const int32_t height = is_transposed ? c->cols : c->rows;
    const int32_t width = is_transposed ? c->rows : c->cols;
    uint64_t rows[MOST_SIDE];
    int32_t count = 0;
    for (int32_t row = 0; row < height; row++) {
        rows[count] = 0;
        for (int32_t col = 0; col < width; col++) {
            const dew_cell cell = is_transposed ? (dew_cell){col, row} : (dew_cell){row, col};
            if (ground_at(c, cell) == '#') rows[count] |= UINT64_C(1) << col;
        }
        count += rows[count] != 0;
    }
    /* Ten rows of a smaller map are the work of a fixed size, unless they are a frame around it, or
     * the map twice. */
    const bool has_rows_left_over = d->count == 10 && count == height && 10 % height != 0;
    for (int32_t first = has_rows_left_over; first + count <= d->count && first < MOST_SIDE;
         first++) {
        for (int32_t origin = 0; origin < MOST_ORIGIN; origin++) {
            for (int32_t stride = 0; stride <= MOST_STRIDE; stride++) {
                const layout l = {tree, .has_fields = stride == 0, origin, MAX(stride, 1)};
                if (has_rows_from(d, first, &l, rows, count, width)) return true;
            }
        }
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

printed_map find_map(const test_case *c, const char *output) {
    const char tree = guess_tree(output);
    drawing d;
    collect_lines(output, tree, &d);
    if (shows(&d, tree, c, false)) return MAP_RIGHT;
    if (shows(&d, tree, c, true)) return MAP_TRANSPOSED;
    return d.count > 0 && tree == '#' ? MAP_WRONG : MAP_MISSING;
}
