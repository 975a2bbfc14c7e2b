/* The kernel for boards up to 16 x 16: a plane is one 256-bit word of sixteen columns. */
#include "bubbles/solver/kernel.h"

#ifdef DEW_HAS_AVX2_KERNEL

#include "base/processor.h"

#include <immintrin.h>

enum { SIDE = 16 };
typedef uint16_t column;
typedef column plane __attribute__((vector_size(32), aligned(4), may_alias));
typedef plane tally;

static DEW_INLINE plane from_left(plane a) {
    const __m256i x = (__m256i)a;
    return (plane)_mm256_alignr_epi8(x, _mm256_permute2x128_si256(x, x, 0x08), 14);
}

static DEW_INLINE plane from_right(plane a) {
    const __m256i x = (__m256i)a;
    return (plane)_mm256_alignr_epi8(_mm256_permute2x128_si256(x, x, 0x81), x, 2);
}

static DEW_INLINE bool is_empty(plane a) {
    return _mm256_testz_si256((__m256i)a, (__m256i)a);
}

static DEW_INLINE plane empty_columns(plane a) {
    return (plane)(a == 0);
}

static DEW_INLINE int32_t first_column(plane a) {
    return __builtin_ctz(~(uint32_t)_mm256_movemask_epi8((__m256i)empty_columns(a))) / 2;
}

static DEW_INLINE uint32_t list_columns(tally a) {
    const __m256i empty = (__m256i)empty_columns(a);
    return (uint16_t)~_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(empty), _mm256_extracti128_si256(empty, 1)));
}

static DEW_INLINE plane columns_from(int32_t col) {
    return (plane)_mm256_cmpgt_epi16(
        _mm256_setr_epi16(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16),
        _mm256_set1_epi16((int16_t)col));
}

static DEW_INLINE int32_t count_cells(plane a) {
    const __m256i x = (__m256i)a;
    return __builtin_popcountll((uint64_t)x[0]) + __builtin_popcountll((uint64_t)x[1]) +
           __builtin_popcountll((uint64_t)x[2]) + __builtin_popcountll((uint64_t)x[3]);
}

static DEW_INLINE plane count_in_bytes(plane a) {
    const __m256i nibbles =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return (plane)_mm256_shuffle_epi8(nibbles, (__m256i)(a & 0x0F0F)) +
           (plane)_mm256_shuffle_epi8(nibbles, (__m256i)(a >> 4 & 0x0F0F));
}

static DEW_INLINE tally count_pair(plane low, plane high) {
    const plane a = count_in_bytes(low);
    const plane b = count_in_bytes(high);
    return (tally)_mm256_maddubs_epi16((__m256i)a, _mm256_set1_epi8(1)) | ((b + (b << 8)) & 0xFF00);
}

#define tally_from_left from_left
#define tally_from_right from_right

static DEW_INLINE void run_column_layer(const dew_puzzle *puzzle, dew_activations *a, int32_t col,
                                        int32_t levels) {
    typedef int16_t units __attribute__((vector_size(32), aligned(2), may_alias));
    const dew_network *const network = puzzle->network;
    units sums = *(const units *)network->column[2 * DEW_FEATURE_PAIRS];
#pragma GCC unroll 18
    for (int32_t pair = 0; pair < DEW_FEATURE_PAIRS; pair++) {
        sums +=
            (units)_mm256_maddubs_epi16(_mm256_set1_epi16((int16_t)a->features[pair][col]),
                                        (__m256i) * (const units *)puzzle->paired_weights[pair]);
    }
    /* By fours, since the blanks above add nothing, and fewer branches are guessed wrong. */
    for (int32_t base = 0; base < levels; base += 4) {
        for (int32_t i = 0; i < 4; i++)
            sums += (units)_mm256_cvtepi8_epi16(
                _mm_loadu_si128((const __m128i *)network->patterns[a->patterns[base + i][col]]));
    }
    const __m256i ceiling =
        _mm256_set1_epi16(a->features[DEW_HEIGHT_AND_SAVED][col] != 0 ? DEW_UNIT_CEILING : 0);
    const units now =
        (units)_mm256_min_epi16(_mm256_max_epi16((__m256i)sums, _mm256_setzero_si256()), ceiling);
    *(units *)a->pooled += now - *(units *)a->columns[col];
    *(units *)a->columns[col] = now;
}

#include "bubbles/solver/evaluation.h"

const dew_kernel dew_avx2_kernel = KERNEL;

#endif
