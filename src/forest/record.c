/* The record of a game in the forest. docs/formats.md describes the format. */
#include "base/record.h"
#include "forest/file.h"

#include <inttypes.h>
#include <string.h>

enum { VERSION = 1, MOVES_A_LINE = 60 };

static const char WAYS[] = "udlr";

static void write_start(dew_buffer *buffer, const dew_forest *forest) {
    dew_append(buffer, "water %d\nmap %dx%d\n", forest->water, forest->rows, forest->cols);
    for (dew_cell cell = {0, 0}; cell.row < forest->rows; cell.row++) {
        for (cell.col = 0; cell.col < forest->cols; cell.col++) {
            const char mark = dew_forest_mark(forest, cell);
            dew_append_bytes(buffer, mark == DEW_OPEN ? "." : &mark, 1);
        }
        dew_append(buffer, "\n");
    }
}

void dew_write_unfinished_map(dew_buffer *buffer, const dew_forest *forest) {
    write_start(buffer, forest);
    dew_append(buffer, "end\n");
}

void dew_write_forest_record(dew_buffer *buffer, const dew_forest_state *state) {
    dew_append(buffer, "dewdrop forest %d\nlevel %d\nseed %" PRIu64 "\n", VERSION, state->level,
               state->seed);
    write_start(buffer, state->forest);
    dew_append(buffer, "moves");
    const dew_cell *const trail = state->trail.items;
    for (int32_t i = 0; i + 1 < state->trail.count; i++) {
        const dew_direction way = dew_way_between(trail[i], trail[i + 1]);
        dew_append(buffer, i % MOVES_A_LINE == 0 ? "\n%c" : "%c", WAYS[way]);
    }
    dew_append(buffer, "\nend\n");
}

dew_status dew_state_write(const dew_forest_state *state, char **record, dew_error *error) {
    dew_buffer buffer = {0};
    dew_write_forest_record(&buffer, state);
    return dew_take_text(&buffer, record, error);
}

static dew_status play_line(void *context, const char *moves, dew_error *error) {
    dew_forest_state *const state = context;
    for (; *(moves = dew_skip_padding(moves)) != '\0'; moves++) {
        const char *const way = strchr(WAYS, dew_lower(*moves));
        if (!way) {
            return DEW_REFUSE(error, 0, "move %d is %s; expected u, d, l or r", state->trail.count,
                              dew_name_char(*moves).text);
        }
        const dew_status status = dew_state_step(state, (dew_direction)(way - WAYS), error);
        if (status == DEW_ILLEGAL_MOVE && error) {
            dew_describe(error, 0, "move %d is illegal: %s", state->trail.count, error->message);
        }
        DEW_TRY(status);
    }
    return DEW_OK;
}

static dew_status parse_start(dew_lines *lines, int32_t least_water, dew_forest **forest,
                              dew_error *error) {
    int32_t water;
    int32_t size[2];
    DEW_TRY(dew_read_record_numbers(lines, "water", least_water, DEW_MAX_WATER, 1, &water, error));
    DEW_TRY(dew_read_record_numbers(lines, "map", 1, DEW_MAX_SIDE, 2, size, error));
    DEW_TRY(dew_forest_create(size[0], size[1], forest, error));
    for (int32_t row = 0; row < size[0]; row++) {
        if (!lines->text)
            return DEW_REFUSE(error, 0, "%d rows where %d are announced", row, size[0]);
        DEW_TRY(dew_parse_map_row(lines, *forest, row, error));
        dew_next_filled_line(lines);
    }
    (*forest)->water = water;
    return DEW_OK;
}

dew_status dew_parse_unfinished_map(dew_lines *lines, dew_forest **forest, dew_error *error) {
    const char *rest;
    DEW_TRY(parse_start(lines, DEW_NO_WATER_GIVEN, forest, error));
    return dew_expect_keyword(lines, "end", &rest, error);
}

dew_status dew_parse_forest_record(dew_lines *lines, dew_forest_state **state, dew_error *error) {
    int32_t level;
    int64_t seed;
    DEW_TRY(dew_read_record_header(lines, "forest", VERSION, error));
    DEW_TRY(dew_read_record_numbers(lines, "level", 0, DEW_MAX_LEVEL, 1, &level, error));
    DEW_TRY(dew_read_record_long(lines, "seed", &seed, error));
    dew_forest *forest = NULL;
    dew_status status = parse_start(lines, 0, &forest, error);
    if (status == DEW_OK) status = dew_state_create(forest, state, error);
    dew_forest_free(forest);
    if (status != DEW_OK) return status;
    (*state)->level = level;
    (*state)->seed = (uint64_t)seed;
    return dew_read_record_moves(lines, play_line, *state, error);
}
