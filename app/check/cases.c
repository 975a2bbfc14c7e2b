/* The inputs of both exercises: named ones, the smallest first, and then random ones. */
#include "check/exercise.h"

#include "base/writer.h"
#include "bubbles/board.h"
#include "forest/map.h"

#include <dewdrop/dewdrop.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 8 };

/* Takes over the input. */
static void add_case(case_list *cases, const char *name, bool is_robustness, char *input) {
    test_case *const added = &cases->items[cases->count++];
    added->is_robustness = is_robustness;
    added->input = input;
    snprintf(added->name, sizeof added->name, "%s", name);
}

static void add_random_case(case_list *cases, int32_t index, char *input) {
    char *const name = format_text("random-%d", index + 1);
    add_case(cases, name, false, input);
    free(name);
}

/* ---- Bubbles ---- */

static const char STRIPES[] =
    "brgvybrg brgvybrg brgvybrg brgvybrg brgvybrg brgvybrg brgvybrg brgvybrg";
static const char BLOT[] =
    "brgvybrg vrvvybrv brvvybrg bvvvybvg bvvvvvvg vrgvybvg brgvyvrv brgvybrg";

static char *write_board(const char *rows, dew_cell selected, const char *line_end) {
    dew_writer writer = {0};
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        dew_write(&writer, "%c%s", rows[i + i / SIDE], i % SIDE < SIDE - 1 ? " " : line_end);
    dew_write(&writer, "%d %d%s", selected.row, selected.col, line_end);
    return finish_text(&writer);
}

void list_bubbles_cases(case_list *cases, dew_random *random) {
    static const struct {
        const char *name, *rows;
        dew_cell selected;
    } NAMED[] = {
        {"sample-1", STRIPES, {2, 3}},
        {"sample-2", BLOT, {2, 3}},
        {"lone-bubble",
         "gggggggg gggggggg gggggggg gggrgggg gggggggg gggggggg gggggggg gggggggg",
         {3, 3}},
        {"whole-board",
         "bbbbbbbb bbbbbbbb bbbbbbbb bbbbbbbb bbbbbbbb bbbbbbbb bbbbbbbb bbbbbbbb",
         {4, 4}},
        {"blue", STRIPES, {5, 5}},
        {"red", STRIPES, {1, 1}},
        {"green", STRIPES, {2, 2}},
        {"violet", STRIPES, {3, 3}},
        {"yellow", STRIPES, {4, 4}},
        {"row-then-column", STRIPES, {1, 4}},
        {"diagonals",
         "gggggggg gggggggg ggrggrgg gggrrggg gggrrggg ggrggrgg gggggggg gggggggg",
         {3, 3}},
        {"left-edge",
         "gggggggg gggggggr rggggggr rggggggr gggggggr gggggggg gggggggg gggggggg",
         {2, 0}},
        {"right-edge",
         "gggggggg rggggggg rggggggr rggggggr rggggggg gggggggg gggggggg gggggggg",
         {2, 7}},
        {"top-edge",
         "ggrrgggg gggggggg gggggggg gggggggg gggggggg gggggggg gggggggg ggrrgggg",
         {0, 2}},
        {"bottom-edge",
         "ggrrgggg gggggggg gggggggg gggggggg gggggggg gggggggg gggggggg ggrrgggg",
         {7, 2}},
        {"second-group",
         "gggggggg grrggggg grrggggg gggggggg gggggggg gggggrrg gggggrrg gggggggg",
         {1, 1}},
        {"ring", "gggggggg grrrrrrg grggggrg grgrrgrg grgrrgrg grggggrg grrrrrrg gggggggg", {1, 1}},
        {"spiral",
         "yyyyyyyy bbbbbbby yyyyyyby ybbbbyby ybyybyby ybyyyyby ybbbbbby yyyyyyyy",
         {4, 3}},
    };
    for (int32_t i = 0; i < DEW_COUNT(NAMED); i++)
        add_case(cases, NAMED[i].name, false, write_board(NAMED[i].rows, NAMED[i].selected, "\n"));
    for (int32_t i = 0; i < RANDOM_CASES; i++) {
        char rows[sizeof STRIPES];
        for (size_t at = 0; at < sizeof rows; at++)
            rows[at] = DEW_COLOUR_SYMBOLS[(i + dew_random_below(random, 2 + i % 4)) % 5];
        const int32_t selected = dew_random_below(random, SIDE * SIDE);
        add_random_case(cases, i,
                        write_board(rows, (dew_cell){selected / SIDE, selected % SIDE}, "\n"));
    }
    add_case(cases, "crlf", true, write_board(BLOT, (dew_cell){2, 3}, "\r\n"));
}

/* ---- The botanist ---- */

/* A slash parts the rows. */
static char *write_map(int32_t water, const char *map, const char *open, const char *line_end) {
    const int32_t cols = (int32_t)strcspn(map, "/");
    dew_writer writer = {0};
    dew_write(&writer, "%d%s%d,%d%s", water, line_end, ((int32_t)strlen(map) + 1) / (cols + 1),
              cols, line_end);
    for (const char *at = map; *at; at++) {
        if (*at != '/')
            dew_write(&writer, "%s%s", *at == '.' ? open : (char[]){*at, 0},
                      at[1] == '/' || !at[1] ? line_end : ",");
    }
    return finish_text(&writer);
}

/* Square and no larger than the sample, with a flower that can be reached. */
static char *plant_map(dew_random *random, int32_t index) {
    dew_plant_options options = DEW_PLANT_OPTIONS_INIT;
    options.seed = dew_random_next(random);
    options.rows = options.cols = 5 + index * 6 / RANDOM_CASES;
    options.style = (dew_forest_style)(index % (DEW_WOODS + 1));
    dew_forest *forest;
    char *text;
    dew_error error;
    insist(dew_forest_plant(&options, &forest, &error), "dewdrop", &error);
    forest->water = 1 + dew_random_below(random, index % 2 ? 12 : 200);
    insist(dew_forest_write(forest, &text, &error), "dewdrop", &error);
    dew_forest_free(forest);
    return text;
}

void list_botanist_cases(case_list *cases, dew_random *random) {
    static const char SAMPLE[] = "##########/B...##...#/#.#....#.#/#.####.#.#/#.#....###/"
                                 "#.#.#....#/#.#.######/#.#......#/#.####.#.#/#....#F###";
    static const char BEND[] = "#####/###B#/#F#.#/#...#/#####";
    static const char APART[] = "#####/#B.##/#..##/###F#/#####";
    static const struct {
        const char *name;
        int32_t water;
        const char *map;
    } STATED[] =
        {
            {"no-water", 0, "####/#FB#/####/####"},
            {"last-drop", 1, "####/#BF#/####/####"},
            {"water-to-spare", 4, "####/#B##/#F##/####"},
            {"one-step", 1, BEND},
            {"one-drop-short", 1, "#####/##B##/##.##/##F##/#####"},
            {"upwards", 1, "####/##F#/##B#/####"},
            {"leftwards", 1, "####/####/#FB#/####"},
            {"diagonals", 1, "#####/#..F#/##B##/#.#.#/#####"},
            {"diagonals-left", 1, "#####/#.#.#/#.B##/#F#.#/#####"},
            {"diagonals-down", 1, "#####/#.#.#/##B##/#..F#/#####"},
            {"open-corner", 1, "BF#/###/###"},
            {"open-far-corner", 1, "###/##F/##B"},
            {"no-wrapping", 1, "##.#/##.F/B.##/.###"},
            {"open-borders", 30, "B.../..../..../..F."},
            /* One who goes back for free faints on a cell of the wrong parity in one of these. */
            {"dead-end-left", 2, "#######/#######/#######/#.B..F#/#######/#######/#######"},
            {"dead-end-right", 2, "#######/#######/#######/#F..B.#/#######/#######/#######"},
            {"bend", 9, BEND},
            {"sample", 50, SAMPLE},
        },
      BEYOND[] = {
          {"walled-in", 5, "####/#B##/##F#/####"},    {"wide-map", 1, "######/###BF#/######"},
          {"tall-map", 1, "###/###/###/#B#/#F#/###"}, {"out-of-reach", 50, APART},
          {"large-bottle", 1000000, APART},
      };
    for (int32_t i = 0; i < DEW_COUNT(STATED); i++)
        add_case(cases, STATED[i].name, false,
                 write_map(STATED[i].water, STATED[i].map, " ", "\n"));
    add_case(cases, "empty-cells", false,
             write_map(1, "######/######/#..#F#/#..#B#/######/######", "", "\n"));
    for (int32_t i = 0; i < RANDOM_CASES; i++) add_random_case(cases, i, plant_map(random, i));
    add_case(cases, "empty-edges", true, write_map(1, "..#./.#F#/.#B#/..#.", "", "\n"));
    add_case(cases, "crlf", true, write_map(1, "###/#BF/###", " ", "\r\n"));
    for (int32_t i = 0; i < DEW_COUNT(BEYOND); i++)
        add_case(cases, BEYOND[i].name, true, write_map(BEYOND[i].water, BEYOND[i].map, " ", "\n"));
}
