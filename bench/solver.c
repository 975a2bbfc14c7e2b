/* Usage: solver SECONDS THREADS [BOARD...]   the score on each board, or on 100 random ones
 *        solver                              the work of two threads, and of each kernel */
#include "bubbles/solver/search.h"
#include "system/system.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { RANDOM_BOARDS = 100, SPEED_BOARDS = 8 };

typedef struct {
    double start, seconds;
} stopwatch;

typedef struct {
    int64_t score, nodes;
    double seconds;
    int32_t cleared;
} outcome;

static double share_spent(void *context, int64_t best_score) {
    const stopwatch *const watch = context;
    (void)best_score;
    return (seconds_now() - watch->start) / watch->seconds;
}

/* Adds to the total, and frees the game. */
static int64_t solve(dew_game *game, const dew_kernel *kernel, double seconds, int32_t threads,
                     outcome *total) {
    stopwatch watch = {seconds_now(), seconds};
    const dew_solve_options options = {1, 0, threads, 1024, share_spent, &watch, false, false};
    dew_solution *solution;
    dew_error error;
    insist(dew_search(kernel ? kernel : dew_kernel_for(dew_game_board(game)), game, 0, &options,
                      &solution, &error),
           "solver", &error);
    const int64_t score = dew_game_score(dew_solution_game(solution));
    total->seconds += seconds_now() - watch.start;
    total->score += score;
    total->nodes += dew_solution_nodes(solution);
    total->cleared += dew_game_bubbles_left(dew_solution_game(solution)) == 0;
    dew_solution_free(solution);
    dew_game_free(game);
    return score;
}

static dew_game *random_board(void) {
    dew_deal_options options = DEW_DEAL_OPTIONS_INIT;
    dew_game *game;
    dew_error error;
    options.seed = fresh_seed();
    insist(dew_game_deal(&options, &game, &error), "solver", &error);
    return game;
}

static dew_game *stored_board(const char *path) {
    const file_content content = read_file(path);
    dew_game *game;
    dew_error error;
    insist(dew_game_read(content.bytes, content.size, NULL, &game, &error), path, &error);
    free(content.bytes);
    return game;
}

static void report_scores(double seconds, int32_t threads, char *const paths[],
                          int32_t path_count) {
    const int32_t count = path_count > 0 ? path_count : RANDOM_BOARDS;
    outcome total = {0};
    printf("%d %s boards, %g s each, threads: %d\n", count,
           path_count > 0 ? "given" : "fresh random", seconds, threads);
    for (int32_t i = 0; i < count; i++) {
        const int64_t score = solve(path_count > 0 ? stored_board(paths[i]) : random_board(), NULL,
                                    seconds, threads, &total);
        if (path_count > 0) printf("%" PRId64 "%c", score, i + 1 < count ? ' ' : '\n');
        flush_output();
    }
    printf("total %" PRId64 ", mean %.0f, cleared %d, %.2f s a board\n", total.score,
           (double)total.score / count, total.cleared, total.seconds / count);
}

static void report_speeds(void) {
    static const char *const NAMES[] = {"32 x 32 kernel", "16 x 16, 128-bit vectors",
                                        "this processor's kernel", "the same on two threads"};
    const dew_kernel *const kernels[DEW_COUNT(NAMES)] = {&dew_large_kernel, &dew_small_kernel};
    outcome totals[DEW_COUNT(NAMES)] = {{0}};
    for (int32_t i = 0; i < SPEED_BOARDS; i++) {
        dew_game *const board = random_board();
        for (int32_t way = 0; way < DEW_COUNT(NAMES); way++) {
            dew_game *game;
            dew_error error;
            insist(dew_game_copy(board, &game, &error), "solver", &error);
            solve(game, kernels[way], 1, way == 3 ? 2 : 1, &totals[way]);
        }
        dew_game_free(board);
    }
    for (int32_t way = 0; way < DEW_COUNT(NAMES); way++) {
        const double rate = (double)totals[way].nodes / totals[way].seconds;
        printf("%-24s %5.2f million positions a second", NAMES[way], rate / 1e6);
        if (way > 0)
            printf(", %.2f times the line above",
                   rate * totals[way - 1].seconds / (double)totals[way - 1].nodes);
        putchar('\n');
    }
}

int main(int argc, char *argv[]) {
    if (argc < 3) {
        report_speeds();
    } else {
        report_scores(strtod(argv[1], NULL), (int32_t)strtol(argv[2], NULL, 10), argv + 3,
                      argc - 3);
    }
    return 0;
}
