#include "play/history.h"

#include <assert.h>

/* FNV-1a. The list of helped boards holds these, so it must never change. */
uint64_t dew_digest(uint64_t so_far, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        so_far = (so_far ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3;
    return so_far;
}

uint64_t dew_digest_moves(const dew_history *history, int32_t count) {
    assert(count <= history->count);
    return dew_digest(history->puzzle, history->moves, (size_t)count * sizeof(dew_cell));
}

dew_fingerprint dew_fingerprint_of(const dew_history *history) {
    return (dew_fingerprint){history->puzzle, dew_digest_moves(history, history->played),
                             dew_digest_moves(history, history->count), history->played,
                             history->count};
}

bool dew_goes_on_from(const dew_history *history, const dew_fingerprint *earlier) {
    return history->played >= earlier->played && history->count >= earlier->count &&
           dew_digest_moves(history, earlier->count) == earlier->whole_digest;
}
