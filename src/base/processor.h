/* Code that is compiled for AVX2 beside the portable code, and chosen at run time. */
#ifndef DEW_PROCESSOR_H
#define DEW_PROCESSOR_H

#include <stdbool.h>

/* Such a function takes on the instruction set of its caller. */
#define DEW_INLINE inline __attribute__((always_inline))

/* MinGW's gcc does not align the stack for AVX. */
#if defined __x86_64__ && !defined _WIN32
#define DEW_FOR_AVX2 __attribute__((target("avx2")))
static inline bool dew_has_avx2(void) {
    return __builtin_cpu_supports("avx2");
}
#else
#define DEW_FOR_AVX2
static inline bool dew_has_avx2(void) {
    return false;
}
#endif

#endif
