/* The records of both games, and nothing else, so that the search stays on them. */
#include "fuzz.h"

#include "bubbles/record.h"

static dew_status parse_bubbles(dew_lines *lines, void *game, dew_error *error) {
    return dew_parse_bubble_record(lines, game, &(dew_save_header){0}, error);
}

static dew_status parse_forest(dew_lines *lines, void *game, dew_error *error) {
    return dew_parse_forest_record(lines, game, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    dew_game *game = NULL;
    dew_forest_state *walk = NULL;
    dew_error error;
    if (is_read(dew_parse_text(bytes, size, DEW_QUOTES_ARE_SPACES, parse_bubbles, &game, &error),
                &error))
        require_round_trip(game);
    if (is_read(dew_parse_text(bytes, size, DEW_QUOTES_ARE_NOTHING, parse_forest, &walk, &error),
                &error)) {
        char *first, *second;
        dew_forest_file again;
        REQUIRE(dew_state_write(walk, &first, NULL) == DEW_OK);
        REQUIRE(dew_forest_file_read(first, strlen(first), &again, NULL) == DEW_OK);
        REQUIRE(dew_state_write(again.record, &second, NULL) == DEW_OK);
        REQUIRE(strcmp(first, second) == 0);
        dew_free(first);
        dew_free(second);
        dew_forest_free(again.forest);
        dew_state_free(again.record);
    }
    dew_game_free(game);
    dew_state_free(walk);
    return 0;
}
