#include "cli/forest.h"

const char *walker_name_at(int32_t index) {
    return dew_walker_name((dew_walker)index);
}

static void apply_map_options(const cli_call *call, dew_forest *forest) {
    const char *const path = call->operands[0];
    dew_error error;
    dew_cell cell;
    if (has_option(call, "water"))
        dew_forest_set_water(forest, (int32_t)number_option(call, "water", 0, DEW_MAX_WATER, 0),
                             NULL);
    if (pair_option(call, "from", 0, INT32_MAX, &cell) &&
        dew_forest_set_botanist(forest, cell, &error) != DEW_OK) {
        fail(path, "--from %s", error.message);
    }
    if (pair_option(call, "to", 0, INT32_MAX, &cell) &&
        dew_forest_set_flower(forest, cell, &error) != DEW_OK) {
        fail(path, "--to %s", error.message);
    }
}

dew_forest *parse_forest(const cli_call *call, file_content content, uint32_t needs) {
    static const struct {
        dew_need need;
        const char *option;
    } REMEDIES[] = {{DEW_NEEDS_BOTANIST, "--from R,C"},
                    {DEW_NEEDS_FLOWER, "--to R,C"},
                    {DEW_NEEDS_WATER, "--water N"}};
    const char *const path = call->operands[0];
    dew_forest *forest;
    dew_error error;
    insist(dew_forest_read(content.bytes, content.size, &forest, &error), path, &error);
    apply_map_options(call, forest);
    for (int32_t i = 0; i < COUNT(REMEDIES); i++) {
        if (dew_forest_expect(forest, needs & REMEDIES[i].need, &error) != DEW_OK) {
            fail(path, "%s, or %s", error.message, REMEDIES[i].option);
        }
    }
    return forest;
}

dew_forest *load_forest(const cli_call *call, uint32_t needs) {
    const file_content content = read_file(call->operands[0]);
    dew_forest *const forest = parse_forest(call, content, needs);
    free(content.bytes);
    return forest;
}

int32_t shortest_way(const dew_forest *forest) {
    dew_cell *path;
    int32_t length;
    dew_error error;
    insist(dew_forest_route(forest, &path, &length, &error), "dewdrop", &error);
    dew_free(path);
    return length;
}

void print_map(const dew_forest *forest, const bool trail[]) {
    print_map_part(forest, trail,
                   (map_part){{0, 0}, {dew_forest_rows(forest), dew_forest_cols(forest)}});
}

void print_map_part(const dew_forest *forest, const bool trail[], map_part part) {
    const dew_cell end = {part.corner.row + part.size.row, part.corner.col + part.size.col};
    const dew_cell botanist = dew_forest_botanist(forest);
    const bool is_in_colour = is_output_in_colour();
    for (dew_cell cell = part.corner; cell.row < end.row; cell.row++) {
        for (cell.col = part.corner.col; cell.col < end.col; cell.col++) {
            char mark = (char)dew_forest_at(forest, cell);
            if (mark == DEW_OPEN && dew_same_cell(cell, botanist)) mark = 'B';
            if (mark == DEW_OPEN && trail && trail[index_of(cell, dew_forest_cols(forest))])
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
