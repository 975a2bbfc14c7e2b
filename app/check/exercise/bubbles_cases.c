#include "check/exercise/bubbles_cases.h"

#include "system/system.h"

#include <string.h>

enum { RANDOM_CASES = 25 };

static const char STRIPES[] =
    "brgvybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg";
static const char BLOT[] =
    "brgvybrg/vrvvybrv/brvvybrg/bvvvybvg/bvvvvvvg/vrgvybvg/brgvyvrv/brgvybrg";

char *write_bubbles_input(const test_case *c, uint32_t variant) {
    const char *const line_end = variant & OTHER_LINE_END ? "\r\n" : "\n";
    const char *const gap = variant & (PACKED | ONE_LINE) ? "" : " ";
    const char *const row_end = variant & ONE_LINE ? "" : line_end;
    text_buffer file = {0};
    for (int32_t i = 0; i < AREA; i++)
        append(&file, "%c%s", c->cells[i], (i + 1) % SIDE ? gap : row_end);
    append(&file, "%d %d%s", c->start.row, c->start.col, variant & OTHER_LAST_LINE ? "" : line_end);
    return finish_text(&file);
}

void read_bubbles_case(case_list *cases, const char *path) {
    const file_content file = read_file(path);
    dew_board_set *set;
    dew_error error;
    insist(dew_board_set_read(file.bytes, file.size, &set, &error), path, &error);
    insist(dew_board_set_expect_one(set, "give each a --case of its own", &error), path, &error);
    const dew_board *const board = dew_board_set_board(set, 0);
    test_case *const c = add_case(cases, say("%s", name_of(path)), NULL, STRIPES);
    if (dew_board_rows(board) != SIDE || dew_board_cols(board) != SIDE)
        fail(path, "a case must have %d rows of %d bubbles", SIDE, SIDE);
    if (!dew_board_set_selection(set, &c->start))
        fail(path, "a case must end with the selected row and column");
    for (int32_t i = 0; i < AREA; i++) {
        c->cells[i] = dew_board_at(board, cell_of(i, SIDE));
        if (!strchr("bgrvy", c->cells[i]))
            fail(path, "a case may only have the colours b, g, r, v and y");
    }
    dew_board_set_free(set);
    free(file.bytes);
}

static void list_named_boards(case_list *cases) {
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
        {"frame",
         "the group runs along every edge",
         "rrrrrrrr/rgggrggr/rgggrggr/rrrrrrrr/rgggrggr/rgggrggr/rgggrggr/rrrrrrrr",
         {3, 4}},
        {"cross",
         "the group reaches every edge from the middle",
         "ggggvggg/ggggvggg/ggggvggg/vvvvvvvv/ggggvggg/ggggvggg/ggggvggg/ggggvggg",
         {3, 4}},
        {"snake",
         "the group is one long line",
         "bbbbbbbb/yyyyyyyb/bbbbbbbb/byyyyyyy/bbbbbbbb/yyyyyyyb/bbbbbbbb/byyyyyyy",
         {6, 1}},
    };
    for (int32_t i = 0; i < COUNT(NAMED); i++) {
        test_case *const c =
            add_case(cases, say("%s", NAMED[i].name), NAMED[i].about, NAMED[i].grid);
        c->start = NAMED[i].selected;
        c->is_probe = strncmp(c->name, "sample", strlen("sample")) == 0;
        c->purpose = c->is_probe ? SAMPLE : ORDINARY;
    }
}

void list_bubbles_cases(case_list *cases, dew_random *random) {
    list_named_boards(cases);
    for (int32_t i = 0; i < RANDOM_CASES; i++) {
        test_case *const c = add_case(cases, say("random-%d", i + 1), NULL, STRIPES);
        const int32_t colours = 2 + i % 4;
        for (int32_t at = 0; at < AREA; at++)
            c->cells[at] = "bgrvy"[(i + dew_random_below(random, colours)) % 5];
        c->start = cell_of(dew_random_below(random, AREA), SIDE);
    }
    test_case *const crlf = add_case(cases, say("crlf"), "its lines end in CRLF", BLOT);
    crlf->start = (dew_cell){2, 3};
    crlf->variant = OTHER_LINE_END;
    crlf->purpose = ROBUSTNESS;
    crlf->shows = NEEDS_LF;
}
