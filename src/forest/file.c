/* Tells a forest file's format from its content, and writes the exercise's. */
#include "forest/file.h"

#include "base/record.h"
#include "base/writer.h"

static dew_status parse_any(dew_lines *lines, void *result, dew_error *error) {
    dew_forest_file *const file = result;
    if (dew_skip_to_heading(lines, DEW_MAP_MARKS, dew_is_record_header))
        return dew_parse_forest_record(lines, &file->record, error);
    if (dew_skip_to_moving_ai_map(lines))
        return dew_parse_moving_ai_map(lines, &file->forest, error);
    return dew_parse_drawing(lines, &file->forest, error);
}

dew_status dew_forest_file_read(const void *bytes, size_t size, dew_forest_file *file,
                                dew_error *error) {
    *file = (dew_forest_file){0};
    dew_status status = dew_parse_text(bytes, size, DEW_QUOTES_ARE_NOTHING, parse_any, file, error);
    if (status == DEW_OK && file->record) {
        status = dew_forest_copy(file->record->forest, &file->forest, error);
        if (status == DEW_OK) {
            file->forest->botanist = dew_expedition_position(file->record);
            file->forest->water = dew_expedition_water(file->record);
        }
    }
    if (status != DEW_OK) {
        dew_forest_free(file->forest);
        dew_expedition_free(file->record);
        *file = (dew_forest_file){0};
    }
    return status;
}

dew_status dew_forest_read(const void *bytes, size_t size, dew_forest **forest, dew_error *error) {
    dew_forest_file file;
    const dew_status status = dew_forest_file_read(bytes, size, &file, error);
    dew_expedition_free(file.record);
    *forest = file.forest;
    return status;
}

dew_status dew_forest_write(const dew_forest *forest, char **csv, dew_error *error) {
    *csv = NULL;
    DEW_TRY(dew_forest_expect(forest, DEW_NEEDS_WATER, error));
    if (dew_forest_at(forest, forest->botanist) == DEW_FLOWER) {
        return DEW_FAIL(error, DEW_BAD_ARGUMENT,
                        "the botanist is on a flower, which no map can show");
    }
    dew_writer writer = {0};
    dew_write(&writer, "%d\n%d,%d\n", forest->water, forest->rows, forest->cols);
    for (dew_cell cell = {0, 0}; cell.row < forest->rows; cell.row++) {
        for (cell.col = 0; cell.col < forest->cols; cell.col++) {
            char field[] = {dew_forest_mark(forest, cell),
                            cell.col < forest->cols - 1 ? ',' : '\n'};
            /* A lone space would look like an empty line, and editors trim it. */
            if (forest->cols == 1 && field[0] == DEW_OPEN) field[0] = '.';
            dew_write_bytes(&writer, field, sizeof field);
        }
    }
    return dew_writer_finish(&writer, csv, error);
}
