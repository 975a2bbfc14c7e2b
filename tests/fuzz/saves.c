/* Saves of Bubble Breaker, and high scores. The forest's save is a record. */
#include "fuzz.h"

#include "bubbles/scores.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    dew_match match;
    dew_scores scores, again;
    dew_error error;
    char *text;
    if (is_read(dew_match_read(bytes, size, &match, &error), &error)) {
        require_round_trip(match.game);
        dew_game_free(match.game);
    }
    if (is_read(dew_scores_read(bytes, size, &scores, &error), &error)) {
        REQUIRE(dew_scores_enter(&scores, (dew_score){"samegame", 15, 15, 5, 100, 1, 77, true},
                                 NULL) == DEW_OK);
        REQUIRE(dew_scores_write(&scores, &text, NULL) == DEW_OK);
        REQUIRE(dew_scores_read(text, strlen(text), &again, NULL) == DEW_OK &&
                again.count == scores.count);
        dew_free(text);
        free(again.items);
        free(scores.items);
    }
    return 0;
}
