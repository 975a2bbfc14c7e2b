#include "check/exercise/botanist_cases.h"

#include "check/exercise/forest_map.h"
#include "system/system.h"

#include <string.h>

enum { FULL_SIDE = 10, RANDOM_CASES = 12 };

/* ---- Files ---- */

/* An open edge stays an edge, if the opposite one is all trees. */
test_case vary_map(const test_case *c, uint32_t variant) {
    test_case varied = *c;
    if (!(variant & PADDED) || c->rows > FULL_SIDE || c->cols > FULL_SIDE) return varied;
    const dew_cell shift = {
        is_edge_open(c, DEW_UP) ? 0 : is_edge_open(c, DEW_DOWN) * (FULL_SIDE - c->rows),
        is_edge_open(c, DEW_LEFT) ? 0 : is_edge_open(c, DEW_RIGHT) * (FULL_SIDE - c->cols)};
    varied.rows = varied.cols = FULL_SIDE;
    varied.start = (dew_cell){c->start.row + shift.row, c->start.col + shift.col};
    varied.flower = (dew_cell){c->flower.row + shift.row, c->flower.col + shift.col};
    memset(varied.cells, '#', (size_t)FULL_SIDE * FULL_SIDE);
    for (int32_t row = 0; row < c->rows; row++)
        memcpy(&varied.cells[(row + shift.row) * FULL_SIDE + shift.col], &c->cells[row * c->cols],
               (size_t)c->cols);
    return varied;
}

/* The usual file is like the one that the exercise was first set with: CRLF, no last line end, and
 * a space in each empty cell. */
char *write_botanist_input(const test_case *c, uint32_t variant) {
    const test_case map = vary_map(c, variant);
    const char *const line_end = variant & OTHER_LINE_END ? "\n" : "\r\n";
    text_buffer file = {0};
    append(&file, "%d%s%d,%d", map.water, line_end, map.rows, map.cols);
    for (int32_t i = 0; i < map.rows * map.cols; i++) {
        const dew_cell cell = cell_of(i, map.cols);
        const bool is_bare_in_sample =
            cell.row == 1 || cell.row == 2 || cell.row == 5 || cell.row == 7;
        const bool is_bare = variant & BARE_CELLS || (variant & AS_PRINTED && is_bare_in_sample);
        append(&file, "%s", cell.col == 0 ? line_end : ",");
        if (dew_same_cell(cell, map.start)) {
            append(&file, "B");
        } else if (map.cells[i] != '.') {
            append(&file, "%c", map.cells[i]);
        } else if (!is_bare) {
            append(&file, " ");
        }
    }
    if (variant & OTHER_LAST_LINE) append(&file, "%s", line_end);
    return finish_text(&file);
}

static test_case *add_forest(case_list *cases, phrase name, const dew_forest *forest) {
    test_case *const c = add_case(cases, name, NULL, "#");
    c->rows = dew_forest_rows(forest);
    c->cols = dew_forest_cols(forest);
    c->start = dew_forest_botanist(forest);
    c->water = dew_forest_water(forest);
    for (int32_t i = 0; i < c->rows * c->cols; i++) {
        const dew_ground ground = dew_forest_at(forest, cell_of(i, c->cols));
        c->cells[i] = (char)(ground == DEW_OPEN ? '.' : ground);
        if (ground == DEW_FLOWER) c->flower = cell_of(i, c->cols);
    }
    return c;
}

void read_botanist_case(case_list *cases, const char *path) {
    const file_content file = read_file(path);
    dew_forest *forest;
    dew_error error;
    insist(dew_forest_read(file.bytes, file.size, &forest, &error), path, &error);
    insist(dew_forest_expect(forest, DEW_NEEDS_ALL, &error), path, &error);
    if (MAX(dew_forest_rows(forest), dew_forest_cols(forest)) > MOST_SIDE)
        fail(path, "a case may have at most %d rows and columns", MOST_SIDE);
    add_forest(cases, say("%s", name_of(path)), forest)->throws = 3;
    dew_forest_free(forest);
    free(file.bytes);
}

/* ---- The cases ---- */

/* Mirrors a map that is drawn for a step up, so that it fits a step in another direction. */
static void turn(test_case *c, dew_direction way) {
    const test_case upright = *c;
    for (int32_t i = 0; i < c->rows * c->cols; i++) {
        const dew_cell from = cell_of(i, c->cols);
        dew_cell to = from;
        if (way == DEW_DOWN || way == DEW_RIGHT) to.row = c->rows - 1 - to.row;
        if (way == DEW_LEFT || way == DEW_RIGHT) to = (dew_cell){to.col, to.row};
        c->cells[index_of(to, c->cols)] = upright.cells[i];
        if (dew_same_cell(from, upright.start)) c->start = to;
        if (dew_same_cell(from, upright.flower)) c->flower = to;
    }
    c->way = way;
}

#define WALL "##########/"

typedef struct {
    const char *name, *about;
    case_purpose purpose;
    int32_t water, throws;
    const char *map;
} stated_map;

static test_case *add_stated(case_list *cases, phrase name, const stated_map *stated) {
    test_case *const c = add_case(cases, name, stated->about, stated->map);
    c->purpose = stated->purpose;
    c->water = stated->water;
    c->throws = stated->throws;
    return c;
}

static void list_probes(case_list *cases) {
    static const stated_map PROBES[] = {
        {"sample", NULL, SAMPLE, 50, 2,
         WALL "B...##...#/#.#....#.#/#.####.#.#/#.#....###/#.#.#....#/#.#.######/#.#......#/"
              "#.####.#.#/#....#F###"},
        {"bend", "the way turns in all four directions", ORDINARY, PLENTY, 1,
         "######/#.F#B#/#.##.#/#....#/######/######"},
        {"empty-edges", "rows start and end with empty cells", ORDINARY, PLENTY, 1,
         "..#..#./#######/.#..B#./.#.####/##..F#./.######/..#.#.#"},
    };
    for (int32_t i = 0; i < COUNT(PROBES); i++)
        add_stated(cases, say("%s", PROBES[i].name), &PROBES[i])->is_probe = true;
}

static void list_stated_maps(case_list *cases) {
    static const char FIELD[] = WALL "#........#/#........#/#........#/#....B...#/#........#/"
                                     "#........#/#........#/#F.......#/##########";
    static const stated_map STATED[] = {
        {"last-drop", "his only step is to the flower", ORDINARY, 1, 4,
         "#####/#####/#BF##/#####/#####"},
        {"open-field", "no tree is near him", OPEN_FIELD, 4, 10, FIELD},
        {"long-walk", "no tree is near him", OPEN_FIELD, 13, 4, FIELD},
        {"diagonals", "open cells touch his at a corner", ORDINARY, 2, 4,
         "#####/#..F#/##B##/#.#.#/#####"},
        {"dead-ends-1", "three ways are dead ends", DEAD_ENDS, PLENTY, 4,
         "#######/#######/###.###/##.B.##/###.###/##F.###/#######"},
        {"dead-ends-2", "three ways are dead ends", DEAD_ENDS, PLENTY, 4,
         "#######/##F.###/###.###/##.B.##/###.###/#######/#######"},
        {"open-borders", "no trees stand at the edge", ORDINARY, 30, 2, "B.../..../..../..F."},
        {"smallest", "the map has the least size", ORDINARY, 3, 1, "###/B.F/###"},
    };
    for (int32_t i = 0; i < COUNT(STATED); i++)
        add_stated(cases, say("%s", STATED[i].name), &STATED[i]);
}

/* Each is drawn for up, and turned to all four directions. */
static void list_turned_maps(case_list *cases) {
    static const char *const WAYS[] = {"up", "down", "left", "right"};
    static const stated_map TURNED[] = {
        {"only", "he has just one way to go", ONE_WAY, PLENTY, 2,
         "#######/##F####/##.####/##B####/#######/#######/#######"},
        {"to-the-edge", "the flower is in an outermost row or column", INTO_EDGE, PLENTY, 1,
         "###.F#####/###B######/" WALL WALL WALL WALL WALL WALL WALL "##########"},
        {"far-to-the-edge", "the flower is in an outermost row or column", INTO_EDGE, PLENTY, 1,
         "##F.######/###.######/###B######/" WALL WALL WALL WALL WALL WALL "##########"},
        {"along-the-edge", "no tree keeps him from the edge", ORDINARY, 20, 2,
         "#B.....F##/" WALL WALL WALL WALL WALL WALL WALL WALL "##########"},
        {"along-a-small-map", "no tree keeps him from the edge", ORDINARY, 20, 2,
         "#F...B#/#######/#######/#######/#######/#######/#######"},
    };
    for (int32_t i = 0; i < COUNT(TURNED); i++) {
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
            turn(add_stated(cases, say("%s-%s", TURNED[i].name, WAYS[way]), &TURNED[i]), way);
    }
}

static void list_random_maps(case_list *cases, dew_random *random) {
    for (int32_t i = 0; i < RANDOM_CASES; i++) {
        dew_plant_options options = DEW_PLANT_OPTIONS_INIT;
        options.seed = dew_random_next(random);
        options.rows = options.cols = 5 + i * 6 / RANDOM_CASES;
        options.style = (dew_forest_style)(i % (DEW_WOODS + 1));
        dew_forest *forest;
        dew_error error;
        insist(dew_forest_plant(&options, &forest, &error), "dewdrop", &error);
        add_forest(cases, say("random-%d", i + 1), forest)->water =
            1 + dew_random_below(random, i % 2 ? 12 : 200);
        dew_forest_free(forest);
    }
}

static void list_robustness_cases(case_list *cases) {
    static const char APART[] = "#####/#B.##/#..##/###F#/#####";
    static const struct {
        stated_map map;
        fault shows;
    } EXTRA[] = {
        {{"walled-in", "he has nowhere to step", ROBUSTNESS, 5, 1, "####/#B##/##F#/####"},
         WALLED_IN},
        {{"wide-map", "the map is not square", ROBUSTNESS, 1, 1, "######/###BF#/######"},
         NOT_SQUARE},
        {{"tall-map", "the map is not square", ROBUSTNESS, 1, 1, "###/###/###/#B#/#F#/###"},
         NOT_SQUARE},
        {{"out-of-reach", "no way leads to the flower", ROBUSTNESS, 50, 1, APART}, OUT_OF_REACH},
        {{"large-bottle", "he takes a million steps", ROBUSTNESS, 1000000, 1, APART}, LARGE_BOTTLE},
    };
    for (int32_t i = 0; i < COUNT(EXTRA); i++)
        add_stated(cases, say("%s", EXTRA[i].map.name), &EXTRA[i].map)->shows = EXTRA[i].shows;
}

void list_botanist_cases(case_list *cases, dew_random *random) {
    list_probes(cases);
    list_stated_maps(cases);
    list_turned_maps(cases);
    list_random_maps(cases, random);
    list_robustness_cases(cases);
}
