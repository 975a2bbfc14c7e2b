#include "testing.h"

#include "bubbles/board_set.h"

#define RECORD "dewdrop bubbles 1\nrules tatham1\nboard 2x3\nbbr\ngrr\nmoves\n"
#define SEEDED "dewdrop bubbles 2\nrules continuous\nseed "

TEST(each_format_gives_its_cells) {
    static const struct {
        const char *text, *cells;
        int boards;
        bool has_selection;
    } CASES[] = {
        {"0 k 2\n-1 . _\n- A 7", "0k2/___/_a7", 1, false},
        {"2 4 3\n0120\n1201\n", "0120/1201", 1, false},
        {"2 3 2\n0 1 0\n1 1 0\n", "010/110", 1, false},
        {"3 3 2\n0 1 0\n1 1 0\n", "332/010/110", 1, false},
        {"010\n110\n1 2\n", "010/110", 1, true},
        {"01\n11\n1 0\n", "01/11", 1, true},
        {"0 1\n1 1\n1 0\n", "01/11/10", 1, false},
        {"r g\ng g\n1 0\n", "rg/gg", 1, true},
        {"2x3\nrgb\nggb", "rgb/ggb", 1, false},
        {"2 x 3\n1 2 1\n2 2 1", "121/221", 1, false},
        {"4 4\n1234\n2213\n3112\n1144", "1234/2213/3112/1144", 1, false},
        {"HW1\nr g b\ng g b", "rgb/ggb", 1, false},
        {"HW2\nrgbr\nggbr", "rgbr/ggbr", 1, false},
        {"by Gary\nr g b y y r\ng g b r r y", "rgbyyr/ggbrry", 1, false},
        {"BY GARY\nrgbyy\nggbrr", "rgbyy/ggbrr", 1, false},
        {"HW 2\nby Gary\n1 2 2\n2 1 1", "122/211", 1, false},
        {"HW2\nby Gary\n" RECORD "end\n", "bbr/grr", 1, false},
        {"aaa\nbbb", "aaa/bbb", 1, false},
        {"Title\n010\n110", "010/110", 1, false},
        {"2 3\nrrg\nbbg", "rrg/bbg", 1, false},
        {"3 2\nrr\n\nbb\ngg", "rr/bb/gg", 1, false},
        {"____\n____\nrrgg", "____/____/rrgg", 1, false},
        {"rrg\nbbg\n====\nggg\nrbr\n====", "rrg/bbg", 2, false},
        {"Game by Ali\nb y g r\nb y g g", "bygr/bygg", 1, false},
        {"01\n11\n(1,0)\n", "01/11", 1, true},
        {"brgv\n0 1", "brgv", 1, true},
        {"brg\n\nbbr\n\nggr\n", "brg/bbr/ggr", 1, false},
        {"brg\nbbr\n\nggr\nrrb\n", "brg/bbr", 2, false},
        {"brg\nbbr\n\nggr\nrrb\n0 0\n", "brg/bbr/ggr/rrb", 1, true},
        {",,\n,b,r,,\n,g,g,,\n,,\n", "br/gg", 1, false},
        {"Level\n0 1 2 3 4\n0 1 2 3 4\n0 1 2 3 4\n4 4 4 4 4", "01234/01234/01234/44444", 1, false},
        {"My games\n3x2c3s1:0,1,2,3,3,1\n2x1c3s2:1,1\n", "_12/331", 2, false},
        {RECORD "0,0\nend\n", "__r/grr", 1, false},
    };
    FOR_EACH_CASE (i, CASES, CASES[i].text) {
        dew_board_set *file;
        dew_error error;
        if (dew_board_set_read(CASES[i].text, strlen(CASES[i].text), &file, &error) != DEW_OK) {
            fail_msg("%s: %s", CASES[i].text, error.message);
        }
        assert_string_equal(spell(file->entries[0].board), CASES[i].cells);
        assert_int_equal(file->count, CASES[i].boards);
        assert_int_equal(file->has_selection, CASES[i].has_selection);
        dew_board_set_free(file);
    }
}

TEST(a_line_with_two_readings_gets_a_note) {
    static const struct {
        const char *text, *cells;
        int32_t line; /* 0 for no note */
        const char *note;
    } CASES[] = {
        {"1 2 3 4\n2 2 1 3\n3 1 1 2\n1 1 4 4", "1234/2213/3112/1144", 1, "first row is read as"},
        {"abcd\nbbac\ncaab\naadd", "abcd/bbac/caab/aadd", 1, "first row is read as"},
        {"bbac\ncaab\naadd\ndcba", "bbac/caab/aadd/dcba", 4, "last row is read as"},
        {"1231\n2211\n3114\n4324", "1231/2211/3114/4324", 1, "first column is read as"},
        {"2 3 3\n1 2 2\n2 1 3", "122/213", 1, "'2 3 3' is read as a header"},
        {"2 2\n1 2\n2 1", "22/12/21", 1, "'2 2' is read as bubbles"},
        {"3 3\n2 3 3\n1 2 2\n2 1 3", "233/122/213", 0, NULL},
        {"4 4\nabcd\nbbac\ncaab\naadd", "abcd/bbac/caab/aadd", 0, NULL},
        {"2 3 3\nr g g\ng r b", "rgg/grb", 0, NULL},
    };
    FOR_EACH_CASE (i, CASES, CASES[i].text) {
        dew_board_set *file;
        assert_ok(dew_board_set_read(CASES[i].text, strlen(CASES[i].text), &file, NULL));
        assert_string_equal(spell(file->entries[0].board), CASES[i].cells);
        const dew_error *const note = dew_board_set_note(file);
        assert_int_equal(note ? note->line : 0, CASES[i].line);
        if (note) assert_contains(note->message, CASES[i].note);
        dew_board_set_free(file);
    }
}

TEST(each_fault_is_named_with_its_line) {
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } CASES[] = {
        {"brg?y\nbrgvy\nbrgvy", 1, "'?' is no colour"},
        {"brgv\nbrgvy\nbrgvy", 1, "4 bubbles where the other rows have 5"},
        {"Title\nbrgvy\nbrgvy\nbrgvy\nbrgvy", 1, "may be a title to delete, or a row"},
        {"b r g is the topmost line\nb r g\nb r g", 1, "or a damaged row"},
        {"brgv is the topmost line\nbrgv\nbrgv", 1, "or a damaged row"},
        {"1 2 3 10\n1 2 3 4", 1, "'10' is no colour"},
        {"b,,r\ng,r,", 1, "an empty cell"},
        {",b,r\ng,r,", 1, "empty cells lead"},
        {"3 4 3\n0120\n1201\n", 1, "of 2 rows of 4 in 3 colours"},
        {"brg\nbbr\n\nggr\nrrb\n", 0, "2 boards of 2 rows, or one board of 4"},
        {"\u2013 \u2013 b r\ng g b r\nb r r g", 1, "a special character"},
        {"* * * *\ng g b r\nb r r g", 1, "'*' is no colour"},
        {"rgx\nr g b\ng g b", 1, "may be a title"},
        {"1234\n2213\n3112\n1133", 1, "labels to delete, or a row"},
        {"0 1 2 3\n1 r g g\n2 g r r\n3 r r g", 1, "first column may be labels"},
        {SEEDED "9223372036854775808\n", 3, "over the limit of 9223372036854775807"},
        {SEEDED "92233720368547758070\n", 3, "over the limit"},
        {SEEDED "+018446744073709551616\n", 3, "over the limit"},
        {SEEDED "09223372036854775807\n", 0, "ends where 'board' is expected"},
        {"Ex.1\nrgbr\nggbr", 1, "may be a title"},
        {"A B C\nr g b\ng g b", 1, "labels"},
        {"red,green\nred,blue", 2, "'red' is no colour"},
        {"Grid\nrrgb\nggbb", 1, "may be a title"},
        {"aaaa\nbbb\nbbb", 1, "a damaged row"},
        {"brg\xF0\x9F\x94\xB5\xF0\x9F\x94\xB5rg\nbrgbrgb\nbrgbrgb", 1, "a damaged row"},
        {"rrg\nbbg\nSelected: 0 1", 3, "a note to delete, or a part of the board"},
        {"---\nrrg\nbbg", 1, "a rule to delete, or a row of blanks"},
        {"1 r g\n2 g g", 1, "first column may be labels"},
        {"a b c d\nr g r g\nr g r g\ng g r r", 1, "labels to delete, or a row"},
        {"10 11\n11 10\n11 11", 2, "expected one letter or digit a cell"},
        {"3\nrrg\nbbg\n\nggg\nrbr", 1, "but 2 boards"},
        {"2x2c3s2:1,2,3", 1, "3 cells where 4"},
        {"2x2c3s2:1,2,3,4", 1, "cell 4 is '4'"},
        {"2x2c3s2#12345", 1, "random seed"},
        {RECORD "0,0\n1,0\nend", 8, "move 2 is illegal: (1,0) is a lone bubble"},
        {RECORD "0,0 0,0\nend", 7, "move 2 is illegal: (0,0) is blank"},
        {RECORD "2,0\nend", 7, "move 1 is illegal: (2,0) is off the board"},
        {RECORD "4294967296,0\nend", 7, "move 1 is '4294967296,0'"},
        {RECORD "0,0\n", 0, "cut short"},
        {RECORD "end\n0,0", 8, "more text after 'end'"},
        {"dewdrop bubbles 1\nrules chess", 2, "expected one of samegame, "},
        {"dewdrop bubbles 3\nanything", 1, "later version"},
        {"dewdrop forest 1\n", 1, "expected 'dewdrop bubbles 1'"},
    };
    FOR_EACH_CASE (i, CASES, CASES[i].text) {
        dew_game *game;
        dew_error error = {0};
        assert_int_not_equal(
            dew_game_read(CASES[i].text, strlen(CASES[i].text), NULL, &game, &error), DEW_OK);
        assert_contains(error.message, CASES[i].cause);
        assert_int_equal(error.line, CASES[i].line);
        assert_null(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gives_its_cells),
        cmocka_unit_test(a_line_with_two_readings_gets_a_note),
        cmocka_unit_test(each_fault_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
