/* A game as its start and its moves, which is all that the shelf needs to compare two of them. */
#ifndef DEW_HISTORY_H
#define DEW_HISTORY_H

#include <dewdrop/base.h>

typedef struct {
    uint64_t puzzle;       /* a digest of its start */
    const dew_cell *moves; /* those played, then those undone */
    int32_t played, count;
} dew_history;

/* The same in a few bytes: enough to tell whether another history goes on from it. */
typedef struct {
    uint64_t puzzle;
    uint64_t played_digest, whole_digest;
    int32_t played, count;
} dew_fingerprint;

uint64_t dew_digest(uint64_t so_far, const void *bytes, size_t size);
uint64_t dew_digest_moves(const dew_history *history, int32_t count);
dew_fingerprint dew_fingerprint_of(const dew_history *history);
/* Whether the history has all the earlier one's moves, and has played at least as many. */
bool dew_goes_on_from(const dew_history *history, const dew_fingerprint *earlier);

#endif
