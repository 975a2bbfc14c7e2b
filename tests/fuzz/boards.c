#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    dew_board_set *file;
    dew_game *game;
    dew_error error;
    if (!is_read(dew_board_set_read(bytes, size, &file, &error), &error)) return 0;
    REQUIRE(dew_board_set_game(file, file->count - 1, NULL, &game, NULL) == DEW_OK);
    require_round_trip(game);
    dew_game_free(game);
    dew_board_set_free(file);
    return 0;
}
