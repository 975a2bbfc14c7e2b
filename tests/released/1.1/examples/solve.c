/* Solves a board.   cc solve.c $(pkg-config --cflags --libs dewdrop) */
#include <dewdrop/dewdrop.h>

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    static const char BOARD[] = "rgr\nrgr\nrgr\n";
    dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
    dew_game *game = NULL;
    dew_solution *solution = NULL;
    dew_error error;

    options.effort = 5000;
    dew_status status = dew_game_read(BOARD, sizeof BOARD - 1, NULL, &game, &error);
    if (status == DEW_OK) status = dew_solve(game, &options, &solution, &error);
    if (status == DEW_OK) {
        const dew_game *const best = dew_solution_game(solution);
        for (int32_t i = 0; i < dew_game_move_count(best); i++) {
            printf("pop (%d,%d)\n", dew_game_moves(best)[i].row, dew_game_moves(best)[i].col);
        }
        printf("score %" PRId64 "\n", dew_game_score(best));
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    dew_solution_free(solution);
    dew_game_free(game);
    return status != DEW_OK;
}
