/* How alike two sources are, whatever their names, comments, spacing and order of functions.
 * This is winnowing (Schleimer, Wilkerson and Aiken, 2003): each short run of tokens is hashed, and
 * the least hash in each window is kept. */
#ifndef SIMILARITY_H
#define SIMILARITY_H

#include "common/buffer.h"

/* Independent solutions stay below this. docs/performance.md has the measurement. */
enum { LOOKALIKE_SCORE = 80 };

/* In tokens. Independent solutions share no passage so long. */
enum { LONG_PASSAGE = 140 };

/* The run of tokens that starts at one token. */
typedef struct {
    uint64_t hash; /* 0 where the run is the starter's, or crosses the end of a function */
    int32_t index, first_line, last_line;
} token_run;

typedef struct {
    uint64_t *hashes; /* ascending, and no two alike */
    int32_t count, capacity;
    token_run *runs, *sorted_runs; /* one for each token: in their order, and by their hashes */
    int32_t run_count;
} fingerprint;

/* What it shares with `starter` is left out. */
fingerprint take_fingerprint(const char *source, const char *starter);
void clear_fingerprint(fingerprint *print);
/* How much of the smaller is in the larger, from 0 to 100. It is 0 if one is too short to tell. */
int32_t rate_similarity(const fingerprint *a, const fingerprint *b);

/* A stretch of code that two sources share, with its place in each. */
typedef struct {
    int32_t tokens;
    int32_t first_line[2], last_line[2];
} passage;

typedef struct {
    passage *items; /* the caller's */
    int32_t count, capacity;
} passage_list;

/* A quick test, which every pair of lookalikes passes too. */
bool may_share_long_passage(const fingerprint *a, const fingerprint *b);
/* In their order in `a`, where they do not overlap. */
passage_list find_passages(const fingerprint *a, const fingerprint *b);

#endif
