#include "cli/forest.h"

const char *walker_name_at(int32_t index) {
    return dew_walker_name((dew_walker)index);
}

static void apply_map_options(const cli_call *call, dew_forest *forest) {
    const char *const path = call->operands[0];
    dew_error error;
    dew_cell cell;
    forest->water = (int32_t)number_option(call, "water", 0, DEW_MAX_WATER, forest->water);
    if (pair_option(call, "from", 0, INT32_MAX, &cell) &&
        dew_forest_set_botanist(forest, cell, &error) != DEW_OK) {
        fail(path, "--from %s", error.message);
    }
    if (pair_option(call, "to", 0, INT32_MAX, &cell) &&
        dew_forest_set_flower(forest, cell, &error) != DEW_OK) {
        fail(path, "--to %s", error.message);
    }
}

dew_forest_file load_forest_file(const cli_call *call, uint32_t needs) {
    static const struct {
        dew_need need;
        const char *option;
    } REMEDIES[] = {{DEW_NEEDS_BOTANIST, "--from R,C"},
                    {DEW_NEEDS_FLOWER, "--to R,C"},
                    {DEW_NEEDS_WATER, "--water N"}};
    const char *const path = call->operands[0];
    const file_content content = read_file(path);
    dew_forest_file file;
    dew_error error;
    insist(dew_forest_file_read(content.bytes, content.size, &file, &error), path, &error);
    free(content.bytes);
    apply_map_options(call, file.forest);
    for (int32_t i = 0; i < DEW_COUNT(REMEDIES); i++) {
        if (dew_forest_expect(file.forest, needs & REMEDIES[i].need, &error) != DEW_OK) {
            fail(path, "%s, or %s", error.message, REMEDIES[i].option);
        }
    }
    return file;
}

dew_forest *load_forest(const cli_call *call, uint32_t needs) {
    const dew_forest_file file = load_forest_file(call, needs);
    dew_expedition_free(file.record);
    return file.forest;
}

void print_map(const dew_forest *forest, const bool trail[]) {
    print_map_part(forest, trail, (map_part){{0, 0}, {forest->rows, forest->cols}});
}

void print_map_part(const dew_forest *forest, const bool trail[], map_part part) {
    const dew_cell end = {part.corner.row + part.size.row, part.corner.col + part.size.col};
    const bool is_in_colour = is_output_in_colour();
    for (dew_cell cell = part.corner; cell.row < end.row; cell.row++) {
        for (cell.col = part.corner.col; cell.col < end.col; cell.col++) {
            char mark = dew_forest_mark(forest, cell);
            if (mark == DEW_OPEN && trail && trail[dew_spot(dew_stride(forest), cell)])
                mark = TRAIL_MARK;
            if (is_in_colour && mark != DEW_OPEN) {
                printf("\033[%sm%c\033[m",
                       mark == DEW_TREE     ? "32"
                       : mark == TRAIL_MARK ? "93"
                                            : "1;95",
                       mark);
            } else {
                putchar_unlocked(mark);
            }
            putchar_unlocked(cell.col < end.col - 1 ? ' ' : '\n');
        }
        if (ferror(stdout)) flush_output();
    }
    putchar('\n');
}
