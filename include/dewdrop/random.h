/* SplitMix64, so that a seed means the same on every platform. Seeded walks depend on these
 * exact bits for good. */
#ifndef DEWDROP_RANDOM_H
#define DEWDROP_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} dew_random;

static inline uint64_t dew_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static inline uint64_t dew_random_next(dew_random *random) {
    return dew_mix(random->state += 0x9E3779B97F4A7C15);
}

/* From 0 to limit - 1, uneven by at most limit / 2^32. */
static inline int32_t dew_random_below(dew_random *random, int32_t limit) {
    return (int32_t)((dew_random_next(random) >> 32) * (uint64_t)limit >> 32);
}

#endif
