/* Where both the exercise and the library read a file, they must read the same forest. */
#include "classic.h"

#include "../../classic/botanist.c" /* NOLINT(bugprone-suspicious-include) */

static void require_same(Forest forest, Botanist botanist, const dew_forest *ours) {
    REQUIRE(ours->rows == forest->Width && ours->cols == forest->Height &&
            ours->water == botanist->Water_Bottle_Size);
    for (int row = 0; row < ours->rows; row++) {
        for (int col = 0; col < ours->cols; col++)
            REQUIRE(dew_forest_mark(ours, (dew_cell){row, col}) == forest->Map[row][col]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Forest forest;
    Botanist botanist;
    dew_forest *ours;
    begin_run(bytes, size);
    random_state = bytes_read = line_number = is_wandering = 0;
    if (setjmp(escape) == 0) {
        init_game(forest, botanist);
        if (dew_forest_read(bytes, size, &ours, NULL) == DEW_OK)
            require_same(forest, botanist, ours);
        dew_forest_free(ours);
        search(forest, botanist, 200);
        for (int row = 0; row < forest->Width; row++) {
            memset(trodden[row], 0, (size_t)forest->Height);
            memset(way_back[row], 0, (size_t)forest->Height);
        }
    }
    end_run();
    return 0;
}
