/* Pops a board whose one group is a snake, at three sizes, each with ten times the cells. */
#include "system/system.h"

#include <dewdrop/dewdrop.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    double seconds, megabytes;
} cost;

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

/* Every other row is the snake's, and they are joined at alternate ends. */
static cost pop_snake(int32_t side) {
    const double megabytes_before = peak_megabytes();
    char *const cells = need(malloc((size_t)side * (size_t)side));
    for (int32_t row = 0; row < side; row++) {
        const int32_t joint = row % 4 == 1 ? side - 1 : 0;
        for (int32_t col = 0; col < side; col++) {
            cells[row * side + col] = (char)(row % 2 == 0 || col == joint ? 'r' : "bg"[col % 2]);
        }
    }
    dew_board *board;
    dew_game *game;
    dew_error error;
    const double start = seconds_now();
    insist(dew_board_create(side, side, cells, &board, &error), "snake", &error);
    insist(dew_game_create(board, NULL, &game, &error), "snake", &error);
    insist(dew_game_play(game, (dew_cell){0, 0}, NULL, &error), "snake", &error);
    const cost spent = {seconds_now() - start, peak_megabytes() - megabytes_before};
    if (dew_game_bubbles_left(game) != side / 2 * (side - 1)) fail("snake", "some of it is left");
    dew_game_free(game);
    dew_board_free(board);
    free(cells);
    return spent;
}

/* A process for each run, because a peak of memory cannot be reset. */
static cost best_of_five(int32_t side) {
    cost *const spent =
        mmap(NULL, sizeof *spent, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (spent == MAP_FAILED) fail("snake", "out of memory");
    cost best = {0, 0};
    for (int32_t run = 0; run < 5; run++) {
        int status = 1;
        if (fork() == 0) {
            *spent = pop_snake(side);
            _Exit(0);
        }
        if (wait(&status) < 0 || status != 0) fail("snake", "a run failed");
        if (run == 0 || spent->seconds < best.seconds) best = *spent;
    }
    munmap(spent, sizeof *spent);
    return best;
}

int main(void) {
    static const int32_t SIDES[] = {410, 1295, 4096};
    cost last = {0, 0};
    puts("Popping a snake\n     board        ms       MB   against the board before");
    for (int32_t i = 0; i < COUNT(SIDES); i++) {
        const cost spent = best_of_five(SIDES[i]);
        printf("%5d x %-5d %6.1f %8.1f", SIDES[i], SIDES[i], 1000 * spent.seconds, spent.megabytes);
        if (i > 0) {
            printf("   %.1f times the time, %.1f times the memory", spent.seconds / last.seconds,
                   spent.megabytes / last.megabytes);
        }
        putchar('\n');
        last = spent;
    }
    return 0;
}
