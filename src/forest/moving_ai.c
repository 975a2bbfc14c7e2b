/* The .map and .scen files of the Moving AI benchmarks. */
#include "base/record.h"
#include "forest/file.h"

#include <stdlib.h>
#include <string.h>

static bool is_type(const char *line) {
    return dew_take_word(&line, "type");
}

bool dew_skip_to_moving_ai_map(dew_lines *lines) {
    dew_lines type = *lines;
    if (!dew_skip_to_heading(&type, DEW_MAP_MARKS, is_type)) return false;
    dew_lines side = type;
    const bool is_found = dew_next_filled_line(&side) && (dew_take_word(&side.text, "height") ||
                                                          dew_take_word(&side.text, "width"));
    if (is_found) *lines = type;
    return is_found;
}

static dew_status parse_row(const dew_lines *lines, dew_forest *forest, int32_t row,
                            dew_error *error) {
    const char *const text = dew_skip_padding(lines->text);
    const int32_t width = (int32_t)strcspn(text, DEW_PADDING);
    if (width != forest->cols || !dew_is_blank(text + width)) {
        return DEW_REFUSE(error, lines->number, "%d cells%s where %d are expected", width,
                          dew_is_blank(text + width) ? "" : " and then a gap", forest->cols);
    }
    char *const ground = forest->ground + dew_spot(dew_stride(forest), (dew_cell){row, 0});
    for (int32_t col = 0; col < width; col++) {
        const char mark = dew_lower(text[col]);
        if (mark == '@' || mark == 'o' || mark == 't' || mark == 'w') {
            ground[col] = DEW_TREE;
        } else if (mark != '.' && mark != 'g' && mark != 's') {
            return DEW_REFUSE(error, lines->number,
                              "%s is neither open (. G S) nor blocked (@ O T W)",
                              dew_name_char(text[col]).text);
        }
    }
    return DEW_OK;
}

dew_status dew_parse_moving_ai_map(dew_lines *lines, dew_forest **forest, dew_error *error) {
    static const char *const SIDES[] = {"height", "width"};
    int32_t size[2];
    const char *rest = lines->text;
    if (!dew_take_word(&rest, "type") || !dew_take_word(&rest, "octile")) {
        return DEW_REFUSE(error, lines->number, "found '%.30s'; expected 'type octile'",
                          lines->text);
    }
    dew_next_filled_line(lines);
    const bool is_width_first = dew_expect_keyword(lines, "width", &rest, NULL) == DEW_OK;
    for (int32_t i = 0; i < 2; i++) {
        const int32_t side = i ^ is_width_first;
        DEW_TRY(
            dew_read_record_numbers(lines, SIDES[side], 1, DEW_MAX_SIDE, 1, &size[side], error));
    }
    DEW_TRY(dew_expect_keyword(lines, "map", &rest, error));
    DEW_TRY(dew_forest_create(size[0], size[1], forest, error));
    for (int32_t row = 0; row < size[0]; row++) {
        if (!dew_next_filled_line(lines)) {
            return DEW_REFUSE(error, 0, "%d rows where %d are announced", row, size[0]);
        }
        DEW_TRY(parse_row(lines, *forest, row, error));
    }
    if (!dew_next_filled_line(lines)) return DEW_OK;
    return DEW_REFUSE(error, lines->number, "more rows than the %d that are announced", size[0]);
}

typedef struct {
    const dew_forest *forest;
    dew_query *queries;
    int32_t count, capacity;
} scenario;

enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, FIELD_COUNT };

static bool take_whole_number(const char **text, int64_t *number) {
    return dew_take_number(text, number) && **text != '\0' && strchr(DEW_PADDING, **text);
}

/* The last column must be there, since it shows that the one before it is whole. */
static bool split_query(const char *text, int64_t fields[FIELD_COUNT]) {
    int64_t bucket;
    if (!take_whole_number(&text, &bucket)) return false;
    const char separator[] = {*text, '\t', '\0'}; /* the map's name may hold the others */
    text = dew_skip_padding(text);
    text += strcspn(text, separator);
    for (int32_t i = 0; i < FIELD_COUNT; i++) {
        if (!take_whole_number(&text, &fields[i])) return false;
    }
    text = dew_skip_padding(text);
    const size_t digits = strspn(text, "0123456789.,eE+-");
    return digits > 0 && dew_is_blank(text + digits);
}

static dew_status parse_query(const dew_lines *lines, scenario *read, dew_error *error) {
    const int32_t rows = read->forest->rows;
    const int32_t cols = read->forest->cols;
    int64_t fields[FIELD_COUNT];
    if (!split_query(lines->text, fields)) {
        return DEW_REFUSE(error, lines->number,
                          "found '%.60s'; expected a bucket, a map, its width and height, "
                          "x and y of the start and the goal, and a length",
                          lines->text);
    }
    if (fields[WIDTH] != cols || fields[HEIGHT] != rows) {
        return DEW_REFUSE(error, lines->number,
                          "the query is for a map of another size; expected width %d and height %d",
                          cols, rows);
    }
    for (const int64_t *x = fields + START_X; x < fields + FIELD_COUNT; x += 2) {
        if (x[0] < 0 || x[0] >= cols || x[1] < 0 || x[1] >= rows) {
            return DEW_REFUSE(error, lines->number,
                              "the %s is off the map; expected x below %d and y below %d",
                              x == fields + START_X ? "start" : "goal", cols, rows);
        }
    }
    dew_query *const grown =
        dew_grow(read->queries, &read->capacity, read->count + 1, sizeof *grown);
    if (!grown) return DEW_OUT_OF_MEMORY(error);
    read->queries = grown;
    grown[read->count++] = (dew_query){{(int32_t)fields[START_Y], (int32_t)fields[START_X]},
                                       {(int32_t)fields[GOAL_Y], (int32_t)fields[GOAL_X]},
                                       lines->number};
    return DEW_OK;
}

static dew_status parse_scenario(dew_lines *lines, void *read, dew_error *error) {
    /* Titles and the version. A damaged first query is told from them by its many numbers. */
    for (; lines->text && dew_class_line(lines->text, "") >= DEW_PROSE;
         dew_next_filled_line(lines)) {
        int32_t numbers = 0;
        for (const char *c = lines->text; *c != '\0'; c++) {
            numbers += dew_is_digit(c[0]) && !dew_is_digit(c[1]);
        }
        const char *rest = lines->text;
        int64_t version;
        if (numbers > 4 || dew_take_number(&rest, &version)) break;
        if (dew_take_word(&rest, "version") &&
            !(dew_take_number(&rest, &version) && version == 1)) {
            return DEW_REFUSE(error, lines->number, "found '%.30s'; expected 'version 1'",
                              lines->text);
        }
    }
    if (!lines->text) return DEW_REFUSE(error, 0, "the file holds no queries; expected one a line");
    for (; lines->text; dew_next_filled_line(lines)) DEW_TRY(parse_query(lines, read, error));
    return DEW_OK;
}

dew_status dew_scenario_read(const void *bytes, size_t size, const dew_forest *forest,
                             dew_query **queries, int32_t *count, dew_error *error) {
    scenario read = {.forest = forest};
    const dew_status status =
        dew_parse_text(bytes, size, DEW_QUOTES_ARE_NOTHING, parse_scenario, &read, error);
    if (status != DEW_OK) free(read.queries);
    *queries = status == DEW_OK ? read.queries : NULL;
    *count = status == DEW_OK ? read.count : 0;
    return status;
}
