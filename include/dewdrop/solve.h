/* Searching for the best game of Bubble Breaker. */
#ifndef DEWDROP_SOLVE_H
#define DEWDROP_SOLVE_H

#include <dewdrop/game.h>

enum { DEW_SOLVER_MAX_SIDE = 32, DEW_SOLVER_MAX_COLOURS = 9, DEW_LEAST_MEGABYTES = 8 };

/* Refuses a board past those limits, as dew_solve would. */
DEW_API dew_status dew_board_expect_solvable(const dew_board *board, dew_error *error);

/* Called often, on the caller's thread, with the best score so far. It is how a search keeps to a
 * time, since the library has no clock: return the share of the time that has passed, and 1 or
 * more to stop with the best game so far. */
typedef double (*dew_solve_timer)(void *context, int64_t best_score);

typedef struct {
    uint64_t seed;
    /* Thousands of positions. The same effort, memory and seed give the same game on any machine
     * and any number of threads. The search ends when the effort is spent or the timer stops it,
     * whichever comes first. The _INIT macro gives 1000, a fraction of a second, so to search by
     * time alone, set it to 0. */
    int64_t effort;
    int32_t threads;
    int32_t megabytes;
    dew_solve_timer timer; /* may be NULL if there is an effort */
    void *context;
    bool clears;   /* leave as few bubbles as can be, and only then count the points */
    bool improves; /* search from the start, with the game's own moves as the game to beat */
} dew_solve_options;
#define DEW_SOLVE_OPTIONS_INIT                                                                     \
    { 0, 1000, 1, 1024, NULL, NULL, false, false }

typedef struct dew_solution dew_solution;

/* Searches from the game's present position. The solution is the caller's. */
DEW_API dew_status dew_solve(const dew_game *game, const dew_solve_options *options,
                             dew_solution **solution, dew_error *error);
DEW_API void dew_solution_free(dew_solution *solution);

/* Borrowed: a copy of the game, played to its end. Under rules that bring new columns, a game may
 * have no end, so it stops after about 1000 more moves. */
DEW_API const dew_game *dew_solution_game(const dew_solution *solution);
/* False where that is not proved. */
DEW_API bool dew_solution_is_optimal(const dew_solution *solution);
/* How many positions the search looked at. */
DEW_API int64_t dew_solution_nodes(const dew_solution *solution);

#endif
