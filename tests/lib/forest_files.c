#include "forest_testing.h"

#define RECORD(moves) "dewdrop forest 1\nlevel 0\nseed 0\nwater 3\nmap 1x4\nB..F\nmoves\n" moves
#define MAP "type octile\nheight 2\nwidth 3\nmap\n"

TEST(maps_read_as_they_are_meant) {
    static const char *const CASES[][2] = {
        {"B.#\n..F", "B #/  F"},
        {"My wood\n\nB ##\n   F\n", "B ##/   F"},
        {"Level 3\n=======\nB.F\n----", "B F"},
        {"Type A\n5\n1,3\nB.F", "B F"},
        {"##### Map #####\n5\n1,3\nB F", "B F"},
        {"2x3\nB #\n  F", "B #/  F"},
        {"B,,#\n,,F\n", "B #/  F"},
        {"B..\n   \n..F", "B  /   /  F"},
        {"B..\n\n..F\n\n", "B  /  F"},
        {"BFF\n...", "BFF/   "},
        {"  ####  \n  #BF#  \n  ####  \n        ", "####/#BF#/####"},
        {MAP ".GS\n@tW\n", "   /###"},
        {"A title\nTYPE octile\r\nwidth 3\r\nheight 1\r\nmap\r\n.O.", " # "},
        {RECORD("r r\nend"), "  BF"},
    };
    FOR_EACH_CASE (i, CASES, CASES[i][0]) {
        dew_forest *const forest = read_forest(CASES[i][0]);
        char text[64];
        char *at = text;
        for (int row = 0; row < forest->rows; row++, *at++ = '/') {
            for (int col = 0; col < forest->cols; col++)
                *at++ = dew_forest_mark(forest, (dew_cell){row, col});
        }
        at[-1] = '\0';
        assert_string_equal(text, CASES[i][1]);
        dew_forest_free(forest);
    }
}

TEST(bad_maps_are_refused_at_their_line) {
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } CASES[] = {
        {"B.#\n.F", 2, "2 cells where 3"},
        {"##abc####\n#B.....F#", 1, "'a' is no tree"},
        {" B.F\n ...", 0, "left of the map may be open ground or padding"},
        {"   \nB.F", 0, "above the map"},
        {"B.F \n... ", 0, "right of the map"},
        {"B # #\n    F", 1, "may part the cells, or be open ground"},
        {"9\n2,3\nB # #\n. . F", 3, "a space is a cell"},
        {"Water: 50\n1,3\nB.F", 1, "the water or the size"},
        {"50 ml of water\nB.F", 1, "the water or the size"},
        {"### is the northern wall\nB.F", 1, "a row with a remark"},
        {"B..\n---\n..F", 2, "may be a rule"},
        {"9\n1,3\n0,1,2\nB,.,F", 3, "labels"},
        {"#\u2026#\n#B#F#", 1, "a special character"},
        {"B.#.F\n..#..\n_____", 3, "a row in other marks"},
        {"ooo\nB#F", 1, "a row in other marks"},
        {"\u00B7\u00B7\u00B7\nB#F", 1, "a row in other marks"},
        {"Bottle 50\n1,3\nB.F", 1, "the water or the size"},
        {"1,000\n1,3\nB.F", 1, "expected the water"},
        {"50\nB.F", 2, "expected the size"},
        {MAP "...\n..", 6, "2 cells where 3"},
        {MAP "...\n.?.", 6, "'?' is neither"},
        {MAP "...", 0, "1 rows where 2"},
        {MAP "...\n...\n...", 7, "more rows"},
        {RECORD("ru\nend"), 8, "move 2 is illegal: (-1,1) is a tree or off the map"},
        {RECORD("rlrl\nend"), 8, "move 4 is illegal: the game is over"},
        {RECORD("rx\nend"), 8, "move 2 is 'x'"},
        {RECORD("rr"), 0, "cut short"},
        {"dewdrop forest 2\nanything", 1, "later version"},
        {"dewdrop bubbles 1\n", 1, "expected 'dewdrop forest 1'"},
    };
    FOR_EACH_CASE (i, CASES, CASES[i].text) {
        dew_forest *forest;
        dew_error error = {0, ""};
        assert_int_not_equal(dew_forest_read(CASES[i].text, strlen(CASES[i].text), &forest, &error),
                             DEW_OK);
        assert_contains(error.message, CASES[i].cause);
        assert_int_equal(error.line, CASES[i].line);
    }
}

TEST(scenarios_give_x_as_the_column) {
    static const char *const CASES[][2] = {
        {"version 1\n0\tmy map, 2.map\t3\t2\t2\t0\t0\t1\t2.41\n", NULL},
        {"version 1.0\n0 a.map 3 2 2 0 0 1 2.41\n", NULL},
        {"0;a.map;3;2;2;0;0;1;2,41;;\n", NULL},
        {"version 2\n", "expected 'version 1'"},
        {"version 1\n", "no queries"},
        {"version 1\n0 a.map 3 2 2 0 0 1", "expected a bucket"},
        {"version 1\nO a.map 3 2 2 0 0 1 2\n", "expected a bucket"},
        {"version 1\n0 a.map 3 2 2.5 0 0 1 2\n", "expected a bucket"},
        {"version 1\n0 a.map 2 3 1 0 0 1 2\n", "another size"},
        {"version 1\n0 a.map 3 2 0 0 0 2 2\n", "the goal is off the map"},
    };
    dew_forest *const forest = read_forest(MAP "...\n...");
    FOR_EACH_CASE (i, CASES, CASES[i][0]) {
        dew_query *queries;
        int32_t count;
        dew_error error = {0, ""};
        const dew_status status =
            dew_scenario_read(CASES[i][0], strlen(CASES[i][0]), forest, &queries, &count, &error);
        if (CASES[i][1]) {
            assert_contains(error.message, CASES[i][1]);
        } else {
            assert_ok(status);
            assert_int_equal(count, 1);
            assert_memory_equal(queries, ((dew_cell[]){{0, 2}, {1, 0}}), 2 * sizeof(dew_cell));
        }
        free(queries);
    }
    dew_forest_free(forest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_read_as_they_are_meant),
        cmocka_unit_test(bad_maps_are_refused_at_their_line),
        cmocka_unit_test(scenarios_give_x_as_the_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
