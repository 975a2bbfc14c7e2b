/* Whatever the exercise reads, the library must read, and as the same forest. */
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
    if (names_a_format(bytes, size, DEW_QUOTES_ARE_NOTHING)) return 0;
    begin_run(bytes, size);
    seed = bytes_read = line_number = last_byte = row_count = is_wandering = 0;
    if (setjmp(escape) == 0) {
        init_game(forest, botanist);
        REQUIRE(dew_forest_read(bytes, size, &ours, NULL) == DEW_OK);
        require_same(forest, botanist, ours);
        dew_forest_free(ours);
        search(forest, botanist, 200);
    }
    end_run();
    return 0;
}
