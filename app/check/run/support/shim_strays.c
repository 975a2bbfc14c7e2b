/* The list of a run's stray accesses, and the bad indexes that the compiler's own check finds. */
#include "shim.h"

incident *shim_add_stray(incident_kind kind, uint64_t instruction) {
    shim_report *const seen = shim_seen;
    for (int32_t i = 0; i < seen->stray_count; i++) {
        if (seen->strays[i].address == instruction) return NULL;
    }
    if (seen->stray_count >= MOST_INCIDENTS) return NULL;
    incident *const stray = &seen->strays[seen->stray_count++];
    *stray = (incident){kind, instruction};
    return stray;
}

/* As UndefinedBehaviorSanitizer lays them out. */
typedef struct {
    uint16_t kind;
    uint16_t is_signed : 1, log2_of_bits : 15;
} integer_type;

typedef struct {
    const char *file;
    uint32_t line, column;
    const void *array_type;
    const integer_type *index_type;
} index_check;

void dewdrop___ubsan_handle_out_of_bounds(const index_check *check, uintptr_t value) {
    incident *const stray = shim_add_stray(BAD_INDEX, CALLER);
    if (!stray) return;
    const int32_t bits = 1 << check->index_type->log2_of_bits;
    const int32_t unused_bits = check->index_type->is_signed && bits < 64 ? 64 - bits : 0;
    stray->index = (int64_t)((uint64_t)(intptr_t)value << unused_bits) >> unused_bits;
    stray->is_before = stray->index < 0;
}
