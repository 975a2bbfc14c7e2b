/* How alike two sources are, whatever their names, comments, spacing and order of functions.
 * This is winnowing (Schleimer, Wilkerson and Aiken, 2003): each short run of tokens is hashed, and
 * the least hash in each window is kept. */
#ifndef SIMILARITY_H
#define SIMILARITY_H

#include "common/buffer.h"

/* Independent solutions stay below this. docs/performance.md has the measurement. */
enum { LOOKALIKE_SCORE = 80 };

typedef struct {
    uint64_t *hashes; /* the caller's; ascending, and no two alike */
    int32_t count, capacity;
} fingerprint;

/* What it shares with `starter` is left out. */
fingerprint take_fingerprint(const char *source, const char *starter);
/* How much of the smaller is in the larger, from 0 to 100. It is 0 if one is too short to tell. */
int32_t rate_similarity(const fingerprint *a, const fingerprint *b);

#endif
