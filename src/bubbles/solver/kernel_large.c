/* The kernel for boards up to 32 x 32. The compiler splits its wide vectors into
 * whatever the processor has. */
#include "base/processor.h"
#include "bubbles/solver/kernel.h"

#include <string.h>

enum { SIDE = 32 };
typedef uint32_t column;
typedef column plane __attribute__((vector_size(SIDE * sizeof(column)), aligned(4), may_alias));
typedef uint16_t tally __attribute__((vector_size(SIDE * sizeof(uint16_t)), aligned(4), may_alias));

#define DEFINE_SHIFT(name, type, to, from)                                                         \
    static DEW_INLINE type name(type a) {                                                          \
        type moved = {0};                                                                          \
        memcpy((char *)&moved + (to) * sizeof a[0], (char *)&a + (from) * sizeof a[0],             \
               sizeof a - sizeof a[0]);                                                            \
        return moved;                                                                              \
    }
DEFINE_SHIFT(from_left, plane, 1, 0)
DEFINE_SHIFT(from_right, plane, 0, 1)
DEFINE_SHIFT(tally_from_left, tally, 1, 0)
DEFINE_SHIFT(tally_from_right, tally, 0, 1)

static DEW_INLINE bool is_empty(plane a) {
    column any = 0;
    for (int32_t col = 0; col < SIDE; col++) any |= a[col];
    return any == 0;
}

static DEW_INLINE plane empty_columns(plane a) {
    return ((a | -a) >> (SIDE - 1)) - 1;
}

static DEW_INLINE int32_t first_column(plane a) {
    int32_t col = 0;
    while (a[col] == 0) col++;
    return col;
}

static DEW_INLINE plane columns_from(int32_t col) {
    plane a = {0};
    memset((char *)&a + (size_t)col * sizeof(column), 0xFF, (size_t)(SIDE - col) * sizeof(column));
    return a;
}

static DEW_INLINE plane count_in_bytes(plane a) {
    a -= a >> 1 & 0x55555555;
    a = (a & 0x33333333) + (a >> 2 & 0x33333333);
    return (a + (a >> 4)) & 0x0F0F0F0F;
}

static DEW_INLINE int32_t count_cells(plane a) {
    const plane bytes = count_in_bytes(a);
    const plane halves = (bytes + (bytes >> 8)) & 0x00FF00FF;
    column total = 0;
    for (int32_t col = 0; col < SIDE; col++) total += halves[col];
    return (int32_t)((total + (total >> 16)) & 0xFFFF);
}

static tally count_pair(plane low, plane high) {
    const plane a = count_in_bytes(low);
    const plane b = count_in_bytes(high);
    const plane halves = ((a + (a >> 8)) & 0x00FF00FF) | ((b + (b << 8)) & 0xFF00FF00);
    return __builtin_convertvector(halves + (halves >> 16), tally);
}

static DEW_INLINE uint32_t list_columns(tally a) {
    uint32_t set = 0;
    for (int32_t col = 0; col < SIDE; col++) set |= (uint32_t)(a[col] != 0) << col;
    return set;
}

#include "bubbles/solver/column_layer.h"
#include "bubbles/solver/evaluation.h"

const dew_kernel dew_large_kernel = KERNEL;
