/* One column through the network's first layer, on 128-bit vectors. */
static DEW_INLINE void run_column_layer(const dew_puzzle *puzzle, dew_activations *a, int32_t col,
                                        int32_t levels) {
    typedef int16_t units __attribute__((vector_size(16), aligned(2), may_alias));
    typedef int8_t bytes __attribute__((vector_size(8), aligned(1), may_alias));
    const dew_network *const network = puzzle->network;
    const units(*const weights)[2] = (const units(*)[2])network->column;
    units sums[2] = {weights[2 * DEW_FEATURE_PAIRS][0], weights[2 * DEW_FEATURE_PAIRS][1]};
    for (int32_t pair = 0; pair < DEW_FEATURE_PAIRS; pair++) {
        const int16_t low = (int16_t)(a->features[pair][col] & 0xFF);
        const int16_t high = (int16_t)(a->features[pair][col] >> 8);
        for (int32_t i = 0; i < 2; i++)
            sums[i] += weights[2 * pair][i] * low + weights[2 * pair + 1][i] * high;
    }
    for (int32_t level = 0; level < levels; level++) {
        const bytes *const row = (const bytes *)network->patterns[a->patterns[level][col]];
        for (int32_t i = 0; i < 2; i++) sums[i] += __builtin_convertvector(row[i], units);
    }
    for (int32_t i = 0; i < 2; i++) {
        const units is_over = sums[i] > DEW_UNIT_CEILING;
        const units clipped = (sums[i] & (sums[i] > 0) & ~is_over) | (is_over & DEW_UNIT_CEILING);
        const units now = a->features[DEW_HEIGHT_AND_SAVED][col] != 0 ? clipped : (units){0};
        ((units *)a->pooled)[i] += now - ((units *)a->columns[col])[i];
        ((units *)a->columns[col])[i] = now;
    }
}
