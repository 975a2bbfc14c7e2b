/* The record of a game in the forest. docs/forest.md describes the format. */
#include "base/record.h"
#include "base/writer.h"
#include "forest/file.h"

#include <inttypes.h>
#include <string.h>

enum { VERSION = 1, MOVES_A_LINE = 60 };

static const char WAYS[] = "udlr";

static void write_start(dew_writer *writer, const dew_forest *forest) {
    dew_write(writer, "water %d\nmap %dx%d\n", forest->water, forest->rows, forest->cols);
    for (dew_cell cell = {0, 0}; cell.row < forest->rows; cell.row++) {
        for (cell.col = 0; cell.col < forest->cols; cell.col++) {
            const char mark = dew_forest_mark(forest, cell);
            dew_write_bytes(writer, mark == DEW_OPEN ? "." : &mark, 1);
        }
        dew_write(writer, "\n");
    }
}

void dew_write_unfinished_map(dew_writer *writer, const dew_forest *forest) {
    write_start(writer, forest);
    dew_write(writer, "end\n");
}

void dew_write_forest_record(dew_writer *writer, const dew_forest_state *state) {
    dew_write(writer, "dewdrop forest %d\nlevel %d\nseed %" PRIu64 "\n", VERSION, state->level,
              state->seed);
    write_start(writer, state->forest);
    dew_write(writer, "moves");
    const dew_cell *const trail = state->trail.items;
    for (int32_t i = 0; i + 1 < state->trail.count; i++) {
        const dew_direction way = dew_way_between(trail[i], trail[i + 1]);
        dew_write(writer, i % MOVES_A_LINE == 0 ? "\n%c" : "%c", WAYS[way]);
    }
    dew_write(writer, "\nend\n");
}

dew_status dew_state_write(const dew_forest_state *state, char **record, dew_error *error) {
    dew_writer writer = {0};
    dew_write_forest_record(&writer, state);
    return dew_writer_finish(&writer, record, error);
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
    for (int32_t row = 0; row < size[0]; row++, dew_next_filled_line(lines)) {
        if (!lines->text)
            return DEW_REFUSE(error, 0, "%d rows where %d are announced", row, size[0]);
        DEW_TRY(dew_parse_map_row(lines, *forest, row, error));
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
