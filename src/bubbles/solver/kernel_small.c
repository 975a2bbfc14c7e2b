/* The kernel for boards up to 16 x 16 on any processor: a plane is two 128-bit vectors of eight
 * columns. */
#include "base/processor.h"
#include "bubbles/solver/kernel.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

enum { SIDE = 16 };
typedef uint16_t column;
typedef column plane __attribute__((vector_size(32), aligned(4), may_alias));
typedef plane tally;

typedef column half __attribute__((vector_size(16)));
typedef union {
    plane whole;
    half halves[2];
    uint64_t words[4];
} parts;

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (half){__VA_ARGS__})
#endif
/* Eight columns in a row, of a and then b, from that one on. */
#define WINDOW(a, b, i)                                                                            \
    SHUFFLE(a, b, (i), (i) + 1, (i) + 2, (i) + 3, (i) + 4, (i) + 5, (i) + 6, (i) + 7)

static const half NONE;

static DEW_INLINE plane join(half low, half high) {
    return (parts){.halves = {low, high}}.whole;
}

static DEW_INLINE plane from_left(plane a) {
    const parts p = {a};
    return join(WINDOW(NONE, p.halves[0], 7),
                WINDOW(p.halves[0], NONE, 7) | WINDOW(NONE, p.halves[1], 7));
}

static DEW_INLINE plane from_right(plane a) {
    const parts p = {a};
    return join(WINDOW(p.halves[0], NONE, 1) | WINDOW(NONE, p.halves[1], 1),
                WINDOW(p.halves[1], NONE, 1));
}

#define tally_from_left from_left
#define tally_from_right from_right

static DEW_INLINE bool is_empty(plane a) {
    typedef uint64_t two_words __attribute__((vector_size(16)));
    const parts p = {a};
    const two_words any = (two_words)(p.halves[0] | p.halves[1]);
    return (any[0] | any[1]) == 0;
}

static DEW_INLINE plane empty_columns(plane a) {
    const parts p = {a};
    return join((half)(p.halves[0] == 0), (half)(p.halves[1] == 0));
}

static DEW_INLINE uint32_t list_columns(tally a) {
#ifdef __wasm_simd128__
    const parts p = {empty_columns(a)};
    return (uint16_t)~wasm_i8x16_bitmask(
        wasm_i8x16_narrow_i16x8((v128_t)p.halves[0], (v128_t)p.halves[1]));
#else
    const parts p = {~empty_columns(a) & (plane){1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048,
                                                 4096, 8192, 16384, 32768}};
    return (uint32_t)((p.words[0] | p.words[1] | p.words[2] | p.words[3]) * 0x0001000100010001 >>
                      48);
#endif
}

static DEW_INLINE int32_t first_column(plane a) {
    return __builtin_ctz(list_columns(a));
}

static DEW_INLINE plane columns_from(int32_t col) {
    typedef int16_t numbers __attribute__((vector_size(16)));
    const numbers places = {0, 1, 2, 3, 4, 5, 6, 7};
    return join((half)(places >= (int16_t)col), (half)(places >= (int16_t)(col - 8)));
}

static DEW_INLINE plane count_in_bytes(plane a) {
#ifdef __wasm_simd128__
    const parts p = {a};
    return join((half)wasm_i8x16_popcnt((v128_t)p.halves[0]),
                (half)wasm_i8x16_popcnt((v128_t)p.halves[1]));
#else
    a -= a >> 1 & 0x5555;
    a = (a & 0x3333) + (a >> 2 & 0x3333);
    return (a + (a >> 4)) & 0x0F0F;
#endif
}

static DEW_INLINE int32_t count_cells(plane a) {
    const parts p = {count_in_bytes(a)};
    const uint64_t bytes = p.words[0] + p.words[1] + p.words[2] + p.words[3];
    return (int32_t)(((bytes + (bytes >> 8)) & 0x00FF00FF00FF00FF) * 0x0001000100010001 >> 48);
}

static DEW_INLINE tally count_pair(plane low, plane high) {
    const plane a = count_in_bytes(low);
    const plane b = count_in_bytes(high);
    return ((a + (a >> 8)) & 0x00FF) | ((b + (b << 8)) & 0xFF00);
}

#include "bubbles/solver/column_layer.h"
#include "bubbles/solver/evaluation.h"

const dew_kernel dew_small_kernel = KERNEL;
