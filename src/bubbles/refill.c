#include "bubbles/refill.h"

#include <dewdrop/random.h>

int32_t dew_make_column(const dew_board *start, uint64_t seed, int32_t number, char bubbles[]) {
    bool is_present[DEW_SYMBOL_LIMIT] = {false};
    char colours[DEW_SYMBOL_LIMIT];
    int32_t count = 0;
    for (int32_t i = 0; i < dew_board_area(start); i++) is_present[(uint8_t)start->cells[i]] = true;
    for (int32_t symbol = 0; symbol < DEW_SYMBOL_LIMIT; symbol++) {
        if (is_present[symbol] && symbol != DEW_BLANK) colours[count++] = (char)symbol;
    }
    dew_random random = {dew_mix(seed) + dew_mix((uint64_t)number)};
    const int32_t height = count == 0 ? 0 : 1 + dew_random_below(&random, start->rows);
    for (int32_t level = 0; level < height; level++)
        bubbles[level] = colours[dew_random_below(&random, count)];
    return height;
}

uint64_t dew_seed_for(const dew_board *start) {
    uint64_t seed = 0;
    for (int32_t i = 0; i < dew_board_area(start); i++)
        seed = dew_mix(seed + (uint8_t)start->cells[i]);
    return seed >> 11;
}
