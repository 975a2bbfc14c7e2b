/* The inputs of both exercises: named ones, the simplest first, then random ones, and last those
 * that go past the exercise. */
#include "check/exercise.h"

#include <dewdrop/dewdrop.h>

#include <stdio.h>
#include <string.h>

/* A slash parts the rows of `grid`. */
static test_case *add_case(case_list *cases, const char *name, int32_t number, const char *about,
                           const char *grid) {
    test_case *const added = &cases->items[cases->count++];
    *added = (test_case){.about = about, .cols = (int32_t)strcspn(grid, "/")};
    snprintf(added->name, sizeof added->name, number > 0 ? "%s-%d" : "%s", name, number);
    added->rows = ((int32_t)strlen(grid) + 1) / (added->cols + 1);
    for (char *cell = added->cells; *grid != '\0'; grid++) {
        if (*grid != '/') *cell++ = *grid;
    }
    return added;
}

/* ---- Bubbles ---- */

static const char STRIPES[] =
    "brgvybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg";
static const char BLOT[] =
    "brgvybrg/vrvvybrv/brvvybrg/bvvvybvg/bvvvvvvg/vrgvybvg/brgvyvrv/brgvybrg";

char *write_bubbles_input(const test_case *c, uint32_t form) {
    const char *const line_end = form & BIT(OTHER_LINE_END) ? "\r\n" : "\n";
    const char *const gap = form & (BIT(PACKED) | BIT(ONE_LINE)) ? "" : " ";
    const char *const row_end = form & BIT(ONE_LINE) ? "" : line_end;
    text_buffer writer = {0};
    for (int32_t i = 0; i < c->rows * c->cols; i++)
        append(&writer, "%c%s", c->cells[i], (i + 1) % c->cols ? gap : row_end);
    append(&writer, "%d %d%s", c->selected.row, c->selected.col,
           form & BIT(OTHER_LAST_LINE) ? "" : line_end);
    return finish_text(&writer);
}

void list_bubbles_cases(case_list *cases, dew_random *random) {
    static const struct {
        const char *name, *about, *grid;
        dew_cell selected;
    } NAMED[] = {
        {"sample-1", NULL, STRIPES, {2, 3}},
        {"sample-2", NULL, BLOT, {2, 3}},
        {"lone-bubble",
         "the bubble has no neighbour of its colour",
         "gggggggg/gggggggg/gggggggg/gggrgggg/gggggggg/gggggggg/gggggggg/gggggggg",
         {3, 3}},
        {"whole-board",
         "one group fills the board",
         "bbbbbbbb/bbbbbbbb/bbbbbbbb/bbbbbbbb/bbbbbbbb/bbbbbbbb/bbbbbbbb/bbbbbbbb",
         {4, 4}},
        {"blue", NULL, STRIPES, {5, 5}},
        {"red", NULL, STRIPES, {1, 1}},
        {"green", NULL, STRIPES, {2, 2}},
        {"violet", NULL, STRIPES, {3, 3}},
        {"yellow", NULL, STRIPES, {4, 4}},
        {"row-then-column", NULL, STRIPES, {1, 4}},
        {"diagonals",
         "four bubbles touch the group only at a corner",
         "gggggggg/gggggggg/ggrggrgg/gggrrggg/gggrrggg/ggrggrgg/gggggggg/gggggggg",
         {3, 3}},
        {"left-edge",
         "the group is at the left edge",
         "gggggggg/gggggggr/rggggggr/rggggggr/gggggggr/gggggggg/gggggggg/gggggggg",
         {2, 0}},
        {"right-edge",
         "the group is at the right edge",
         "gggggggg/rggggggg/rggggggr/rggggggr/rggggggg/gggggggg/gggggggg/gggggggg",
         {2, 7}},
        {"top-edge",
         "the group is at the top edge",
         "ggrrgggg/gggggggg/gggggggg/gggggggg/gggggggg/gggggggg/gggggggg/ggrrgggg",
         {0, 2}},
        {"bottom-edge",
         "the group is at the bottom edge",
         "ggrrgggg/gggggggg/gggggggg/gggggggg/gggggggg/gggggggg/gggggggg/ggrrgggg",
         {7, 2}},
        {"second-group",
         "another group has the same colour",
         "gggggggg/grrggggg/grrggggg/gggggggg/gggggggg/gggggrrg/gggggrrg/gggggggg",
         {1, 1}},
        {"ring",
         "the group is a ring around another",
         "gggggggg/grrrrrrg/grggggrg/grgrrgrg/grgrrgrg/grggggrg/grrrrrrg/gggggggg",
         {1, 1}},
        {"spiral",
         "the group winds in every direction",
         "yyyyyyyy/bbbbbbby/yyyyyyby/ybbbbyby/ybyybyby/ybyyyyby/ybbbbbby/yyyyyyyy",
         {4, 3}},
    };
    static const slip NEEDS_LF = {
        "needs-lf", 0, "it cannot read lines that end in CRLF, as files from Windows do"};
    for (int32_t i = 0; i < COUNT(NAMED); i++)
        add_case(cases, NAMED[i].name, 0, NAMED[i].about, NAMED[i].grid)->selected =
            NAMED[i].selected;
    for (int32_t i = 0; i < RANDOM_CASES; i++) {
        test_case *const c = add_case(cases, "random", i + 1, NULL, STRIPES);
        for (int32_t at = 0; at < c->rows * c->cols; at++)
            c->cells[at] = "bgrvy"[(i + dew_random_below(random, 2 + i % 4)) % 5];
        const int32_t selected = dew_random_below(random, c->rows * c->cols);
        c->selected = (dew_cell){selected / c->cols, selected % c->cols};
    }
    test_case *const crlf = add_case(cases, "crlf", 0, "its lines end in CRLF", BLOT);
    crlf->selected = (dew_cell){2, 3};
    crlf->form = BIT(OTHER_LINE_END);
    crlf->beyond = &NEEDS_LF;
}

/* ---- The botanist ---- */

/* The usual form is that of the exercise's own file: CRLF, no last line end, and a space in each
 * empty cell. */
char *write_botanist_input(const test_case *c, uint32_t form) {
    const char *const line_end = form & BIT(OTHER_LINE_END) ? "\n" : "\r\n";
    const int32_t rows = form & BIT(PADDED) ? MOST_SIDE : c->rows;
    const int32_t cols = form & BIT(PADDED) ? MOST_SIDE : c->cols;
    text_buffer writer = {0};
    append(&writer, "%d%s%d,%d", c->water, line_end, rows, cols);
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t col = 0; col < cols; col++) {
            const char *const cell =
                row < c->rows && col < c->cols ? &c->cells[row * c->cols + col] : "#";
            append(&writer, "%s%.1s", col == 0 ? line_end : ",",
                   *cell != '.'             ? cell
                   : form & BIT(BARE_CELLS) || c->bare_rows & BIT(row) ? ""
                                            : " ");
        }
    }
    if (form & BIT(OTHER_LAST_LINE)) append(&writer, "%s", line_end);
    return finish_text(&writer);
}

/* Square and no larger than the sample, with a flower that can be reached. */
static void plant_map(test_case *c, dew_random *random, int32_t index) {
    dew_plant_options options = DEW_PLANT_OPTIONS_INIT;
    options.seed = dew_random_next(random);
    options.rows = options.cols = c->rows = c->cols = 5 + index * 6 / RANDOM_CASES;
    options.style = (dew_forest_style)(index % (DEW_WOODS + 1));
    dew_forest *forest;
    dew_error error;
    insist(dew_forest_plant(&options, &forest, &error), "dewdrop", &error);
    for (int32_t i = 0; i < c->rows * c->cols; i++) {
        const dew_ground ground = dew_forest_at(forest, (dew_cell){i / c->cols, i % c->cols});
        c->cells[i] = (char)(ground == DEW_OPEN ? '.' : ground);
    }
    c->cells[dew_forest_botanist(forest).row * c->cols + dew_forest_botanist(forest).col] = 'B';
    c->water = 1 + dew_random_below(random, index % 2 ? 12 : 200);
    dew_forest_free(forest);
}

static const char SAMPLE[] = "##########/B...##...#/#.#....#.#/#.####.#.#/#.#....###/"
                             "#.#.#....#/#.#.######/#.#......#/#.####.#.#/#....#F###";

static void list_stated_maps(case_list *cases) {
#define WALL "##########/"
    static const char BEND[] = "#####/###B#/#F#.#/#...#/#####";
    /* A fault that shows only on every other throw of the dice needs many throws. */
    static const struct {
        const char *name, *about;
        int32_t water, throws;
        const char *map;
    } STATED[] = {
        {"no-water", "the bottle is empty", 0, 1, "####/#FB#/####/####"},
        {"last-drop", "his only step is to the right, on his last drop", 1, 1,
         "####/#BF#/####/####"},
        {"water-to-spare", "his only step is down", 4, 1, "####/#B##/#F##/####"},
        {"one-step", "he has water for one step", 1, 1, BEND},
        {"one-drop-short", "he is one drop short", 1, 1, "#####/##B##/##.##/##F##/#####"},
        {"upwards", "his only step is up", 1, 1, "####/##F#/##B#/####"},
        {"leftwards", "his only step is to the left", 1, 1, "####/####/#FB#/####"},
        {"diagonals", "open cells touch his at a corner", 1, 1, "#####/#..F#/##B##/#.#.#/#####"},
        {"diagonals-left", "open cells touch his at a corner", 1, 1,
         "#####/#.#.#/#.B##/#F#.#/#####"},
        {"diagonals-down", "open cells touch his at a corner", 1, 1,
         "#####/#.#.#/##B##/#..F#/#####"},
        {"plenty", "with so much water he cannot miss the flower", 500, 2,
         "#####/#.B.#/###F#/#####/#####"},
        {"open-corner", "he is in a corner of the map, and his only step is to the right", 1, 1,
         "BF#/###/###"},
        {"open-far-corner", "he is in a corner of the map, and his only step is up", 1, 1,
         "###/##F/##B"},
        {"no-wrapping", "he stands at the edge, with no tree behind him", 1, 1,
         "##.#/##.F/B.##/.###"},
        {"open-borders", "no trees stand at the edge", 30, 1, "B.../..../..../..F."},
        {"dead-end-left", "a dead end is on his left", 2, 4,
         "#######/#######/#######/#.B..F#/#######/#######/#######"},
        {"dead-end-right", "a dead end is on his right", 2, 4,
         "#######/#######/#######/#F..B.#/#######/#######/#######"},
        {"bend", NULL, 9, 1, BEND},
        {"spaced-sample", NULL, 50, 1, SAMPLE},
        {"first-cell", "he stands in the first row and column", 1, 12,
         "B.F#######/" WALL WALL WALL WALL WALL WALL WALL WALL "##########"},
        {"last-cell", "he stands in the last row and column", 1, 12,
         WALL WALL WALL WALL WALL WALL WALL WALL WALL "#######F.B"},
    };
    for (int32_t i = 0; i < COUNT(STATED); i++) {
        for (int32_t number = 1; number <= STATED[i].throws; number++) {
            add_case(cases, STATED[i].name, number > 1 ? number : 0, STATED[i].about, STATED[i].map)
                ->water = STATED[i].water;
        }
    }
}

void list_botanist_cases(case_list *cases, dew_random *random) {
    static const char APART[] = "#####/#B.##/#..##/###F#/#####";
    static const slip EMPTY_CELLS = {
        "empty-cells", 5, "it needs a space in each empty cell, and loses count at ',,'"};
    static const slip NEEDS_CRLF = {
        "needs-crlf", 0, "it needs lines that end in CRLF, as the exercise's own file has"};
    static const slip FINAL_NEWLINE = {"final-newline", 0,
                                       "it cannot read a file whose last row has a line end"};
    static const slip NOT_SQUARE = {
        "not-square", 0,
        "it fails on a map that is not square, as when rows and columns are mixed up"};
    static const slip WALLED_IN = {"walled-in", 0, "he does not faint when he has nowhere to step"};
    static const slip OUT_OF_REACH = {"out-of-reach", 0,
                                      "he does not faint properly when no way leads to the flower"};
    static const slip LARGE_BOTTLE = {
        "large-bottle", 0, "it cannot walk a million steps, as when each takes room on the stack"};
    static const struct {
        const char *name, *map;
        int32_t water;
        uint32_t form;
        const slip *shows;
    } BEYOND[] = {
        {"walled-in", "####/#B##/##F#/####", 5, 0, &WALLED_IN},
        {"wide-map", "######/###BF#/######", 1, 0, &NOT_SQUARE},
        {"tall-map", "###/###/###/#B#/#F#/###", 1, 0, &NOT_SQUARE},
        {"out-of-reach", APART, 50, 0, &OUT_OF_REACH},
        {"empty-cells", "######/######/#..#F#/#..#B#/######/######", 1, BIT(BARE_CELLS),
         &EMPTY_CELLS},
        {"empty-edges", "..#./.#F#/.#B#/..#.", 1, BIT(BARE_CELLS), &EMPTY_CELLS},
        {"sample", SAMPLE, 50, 0, &EMPTY_CELLS},
        {"lf", "####/####/BF##/####", 1, BIT(OTHER_LINE_END), &NEEDS_CRLF},
        {"crlf", "###/#BF/###", 1, BIT(OTHER_LAST_LINE), &FINAL_NEWLINE},
        {"large-bottle", APART, 1000000, 0, &LARGE_BOTTLE},
    };
    list_stated_maps(cases);
    for (int32_t i = 0; i < RANDOM_CASES; i++)
        plant_map(add_case(cases, "random", i + 1, NULL, SAMPLE), random, i);
    for (int32_t i = 0; i < COUNT(BEYOND); i++) {
        test_case *const c = add_case(cases, BEYOND[i].name, 0, NULL, BEYOND[i].map);
        c->water = BEYOND[i].water;
        c->form = BEYOND[i].form;
        if (BEYOND[i].map == SAMPLE) c->bare_rows = BIT(1) | BIT(2) | BIT(5) | BIT(7);
        c->beyond = BEYOND[i].shows;
    }
}
