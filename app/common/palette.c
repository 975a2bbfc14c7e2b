#include "common/palette.h"

#include <string.h>

palette palette_of(const dew_board *board) {
    static const char NAMED[] = "bgrvyocpw";
    const int32_t cols = dew_board_cols(board);
    bool is_present[SYMBOL_LIMIT] = {false};
    bool is_taken[SYMBOL_LIMIT] = {false};
    palette colours;
    for (int32_t i = board_area(board) - 1; i >= 0; i--)
        is_present[(uint8_t)dew_board_at(board, cell_of(i, cols))] = true;
    is_present[DEW_BLANK] = false;
    memset(colours.number_of, -1, SYMBOL_LIMIT);
    for (int32_t number = 0; NAMED[number] != '\0'; number++) {
        is_taken[number] = is_present[(uint8_t)NAMED[number]];
        if (is_taken[number]) colours.number_of[(uint8_t)NAMED[number]] = (int8_t)number;
    }
    for (int32_t symbol = 0, unused = 0; symbol < SYMBOL_LIMIT; symbol++) {
        if (!is_present[symbol] || colours.number_of[symbol] >= 0) continue;
        while (is_taken[unused]) unused++;
        colours.number_of[symbol] = (int8_t)unused++;
    }
    return colours;
}
