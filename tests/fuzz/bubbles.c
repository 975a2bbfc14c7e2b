/* Whatever the exercise reads, the library must read, and as the same board. */
#include "classic.h"

#include "../../classic/bubbles.c" /* NOLINT(bugprone-suspicious-include) */

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char board[SIZE][SIZE];
    int selected[2];
    dew_board_set *ours;
    if (names_a_format(bytes, size, DEW_QUOTES_ARE_SPACES)) return 0;
    begin_run(bytes, size);
    file = opened;
    bytes_read = line_number = last_byte = 0;
    if (setjmp(escape) == 0) {
        read_board(board);
        read_selection(selected);
        REQUIRE(dew_board_set_read(bytes, size, &ours, NULL) == DEW_OK);
        const dew_board *same = ours->entries[0].board;
        REQUIRE(ours->count == 1 && same->rows == SIZE && same->cols == SIZE &&
                memcmp(same->cells, board, sizeof board) == 0);
        REQUIRE(ours->has_selection &&
                dew_same_cell(ours->selection, (dew_cell){selected[0], selected[1]}));
        dew_board_set_free(ours);
        REQUIRE(delete_group(board, selected[0], selected[1], board[selected[0]][selected[1]]) > 0);
    }
    end_run();
    return 0;
}
