/* Tells a forest file's format from its content, and writes the exercise's. */
#include "forest/file.h"

#include "base/record.h"

static dew_status parse_ours(dew_lines *lines, dew_forest_file *file, dew_error *error) {
    const char *rest;
    if (dew_is_save_header(lines->text)) {
        DEW_TRY(dew_parse_save_header(lines, &file->header, error));
        if (dew_expect_keyword(lines, "water", &rest, NULL) == DEW_OK)
            return dew_parse_unfinished_map(lines, &file->forest, error);
    }
    DEW_TRY(dew_parse_forest_record(lines, &file->record, error));
    DEW_TRY(dew_forest_copy(file->record->forest, &file->forest, error));
    file->forest->botanist = dew_state_position(file->record);
    file->forest->water = dew_state_water(file->record);
    return DEW_OK;
}

dew_status dew_parse_forest_file(dew_lines *lines, void *result, dew_error *error) {
    dew_forest_file *const file = result;
    if (dew_skip_to_heading(lines, DEW_MAP_MARKS, dew_is_record_header))
        return parse_ours(lines, file, error);
    if (dew_skip_to_moving_ai_map(lines))
        return dew_parse_moving_ai_map(lines, &file->forest, error);
    return dew_parse_map(lines, &file->forest, error);
}

void dew_forest_file_clear(dew_forest_file *file) {
    dew_forest_free(file->forest);
    dew_state_free(file->record);
    *file = (dew_forest_file){0};
}

dew_status dew_forest_file_read(const void *bytes, size_t size, dew_forest_file *file,
                                dew_error *error) {
    *file = (dew_forest_file){0};
    const dew_status status =
        dew_parse_text(bytes, size, DEW_QUOTES_ARE_NOTHING, dew_parse_forest_file, file, error);
    if (status != DEW_OK) dew_forest_file_clear(file);
    return status;
}

dew_status dew_forest_read(const void *bytes, size_t size, dew_forest **forest, dew_error *error) {
    dew_forest_file file;
    const dew_status status = dew_forest_file_read(bytes, size, &file, error);
    dew_state_free(file.record);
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
    dew_buffer buffer = {0};
    dew_append(&buffer, "%d\n%d,%d\n", forest->water, forest->rows, forest->cols);
    for (dew_cell cell = {0, 0}; cell.row < forest->rows; cell.row++) {
        for (cell.col = 0; cell.col < forest->cols; cell.col++) {
            char field[] = {dew_forest_mark(forest, cell),
                            cell.col < forest->cols - 1 ? ',' : '\n'};
            /* A lone space would look like an empty line, and editors trim it. */
            if (forest->cols == 1 && field[0] == DEW_OPEN) field[0] = '.';
            dew_append_bytes(&buffer, field, sizeof field);
        }
    }
    return dew_take_text(&buffer, csv, error);
}
