#include "testing.h"

#include "bubbles/scores.h"

static char *slurp(const char *path) {
    static char text[1024];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

TEST(a_save_of_version_1_opens_whole) {
    const char *text = slurp(FORMATS "/save-1.txt");
    dew_match match;
    char *again;
    assert_ok(dew_match_read(text, strlen(text), &match, NULL));
    assert_int_equal(match.id, 12345);
    assert_true(match.is_helped);
    assert_int_equal(dew_game_score(match.game), 12);
    assert_ok(dew_match_write(&match, &again, NULL));
    assert_string_equal(again, text);
    dew_game *as_record = read_game(text, NULL);
    assert_int_equal(dew_game_score(as_record), 12);
    dew_game_free(as_record);
    dew_game_free(match.game);
    dew_free(again);
    for (size_t cut = 0; cut < strlen(text) - 1; cut++)
        assert_int_not_equal(dew_match_read(text, cut, &match, NULL), DEW_OK);
}

TEST(scores_of_version_1_open_whole) {
    const char *text = slurp(FORMATS "/scores-1.txt");
    dew_scores scores;
    char *again;
    assert_ok(dew_scores_read(text, strlen(text), &scores, NULL));
    assert_int_equal(scores.count, 3);
    assert_int_equal(scores.items[2].points, -40);
    assert_ok(dew_scores_write(&scores, &again, NULL));
    assert_string_equal(again, text);
    free(scores.items);
    dew_free(again);
    for (size_t cut = 0; cut < strlen(text) - 1; cut++)
        assert_int_not_equal(dew_scores_read(text, cut, &scores, NULL), DEW_OK);
    assert_int_equal(dew_scores_read("dewdrop scores 2\nend", 20, &scores, NULL),
                     DEW_LATER_VERSION);
}

TEST(a_game_is_entered_once_and_help_does_not_displace_it) {
    static const struct {
        int id, points;
        bool is_helped;
    } GAMES[] = {{1, 50, false}, {2, 60, false}, {1, 50, false},
                 {1, 70, false}, {1, 10, false}, {1, 900, true}};
    dew_scores scores = {0};
    for (int i = 0; i < DEW_COUNT(GAMES); i++) {
        assert_ok(dew_scores_enter(
            &scores,
            (dew_score){"samegame", 5, 5, 3, GAMES[i].points, 1, GAMES[i].id, GAMES[i].is_helped},
            NULL));
    }
    assert_int_equal(scores.count, 3);
    assert_int_equal(scores.items[0].points, 900);
    assert_int_equal(scores.items[1].points, 70);
    assert_int_equal(scores.items[2].points, 60);
    free(scores.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_of_version_1_opens_whole),
        cmocka_unit_test(scores_of_version_1_open_whole),
        cmocka_unit_test(a_game_is_entered_once_and_help_does_not_displace_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
