/* Where a game of Bubble Breaker lost its points. */
#ifndef DEWDROP_REVIEW_H
#define DEWDROP_REVIEW_H

#include <dewdrop/solve.h>

typedef struct dew_review dew_review;

/* Searches from the position before each move. The effort or the timer is for the whole review;
 * `clears` and `improves` are ignored. The review is the caller's. */
DEW_API dew_status dew_review_game(const dew_game *game, const dew_solve_options *options,
                                   dew_review **review, dew_error *error);
DEW_API void dew_review_free(dew_review *review);

/* Later releases may add fields at the end. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields' order is public */
typedef struct {
    int32_t index; /* in the game, from 0 */
    dew_cell move;
    int64_t best;    /* the best final score that was in reach before it */
    int64_t loss;    /* by how much less was in reach after it; never negative */
    dew_cell better; /* a move that keeps `best` in reach; (-1,-1) where nothing was lost */
    bool is_proved;  /* otherwise `best` and `loss` are estimates */
} dew_reviewed_move;

/* Borrowed. NULL past the last move. */
DEW_API const dew_reviewed_move *dew_review_move(const dew_review *review, int32_t index);
/* Borrowed: the best game that was found from the start. */
DEW_API const dew_game *dew_review_best_game(const dew_review *review);
/* Whether all of it is proved. */
DEW_API bool dew_review_is_proved(const dew_review *review);

#endif
