/* The solver's public face. Where new columns come, it plans as though none would, and again after
 * each. */
#include "bubbles/solver/solve.h"

#include "bubbles/solver/shared_budget.h"

#include <stdlib.h>

/* With few colours, such a game may never end. */
enum { MOST_MOVES_WITH_REFILLS = 1000 };

static dew_status play_to_next_refill(dew_game *game, dew_budget *budget, dew_error *error) {
    static const double SHARE = 0.12;
    const dew_solve_options part = dew_budget_part(budget, SHARE);
    dew_game *plain;
    dew_solution *plan;
    DEW_TRY(dew_game_create(dew_game_board(game), dew_game_rules(game)->without_refills, &plain,
                            error));
    dew_status status =
        dew_search(dew_kernel_for(dew_game_board(plain)), plain, 0, &part, &plan, error);
    for (int32_t i = 0; status == DEW_OK && i < dew_game_move_count(plan->game) &&
                        dew_game_bubbles_left(game) == dew_game_bubbles_left(plain);
         i++) {
        status = dew_game_play(plain, dew_game_moves(plan->game)[i], NULL, error);
        if (status == DEW_OK)
            status = dew_game_play(game, dew_game_moves(plan->game)[i], NULL, error);
    }
    budget->nodes += plan ? plan->nodes : 0;
    budget->best_score = DEW_MAX(budget->best_score, dew_game_score(game));
    dew_solution_free(plan);
    dew_game_free(plain);
    return status;
}

static dew_status solve_with_refills(const dew_game *game, int32_t from,
                                     const dew_solve_options *options, dew_solution *found,
                                     dew_error *error) {
    dew_budget budget;
    DEW_TRY(dew_budget_begin(&budget, options, error));
    DEW_TRY(dew_board_expect_solvable(dew_game_start(game), error));
    DEW_TRY(dew_game_copy(game, &found->game, error));
    dew_game_go_back(found->game, from);
    found->is_optimal = dew_game_is_over(found->game);
    while (!dew_game_is_over(found->game) &&
           dew_game_move_count(found->game) < from + MOST_MOVES_WITH_REFILLS)
        DEW_TRY(play_to_next_refill(found->game, &budget, error));
    found->nodes = budget.nodes;
    if (dew_game_score(found->game) >= dew_game_score(game)) return DEW_OK;
    dew_game_free(found->game);
    return dew_game_copy(game, &found->game, error);
}

dew_status dew_solve_from(const dew_game *game, int32_t from, const dew_solve_options *options,
                          dew_solution **solution, dew_error *error) {
    if (!dew_game_rules(game)->without_refills)
        return dew_search(dew_kernel_for(dew_game_board(game)), game, from, options, solution,
                          error);
    *solution = calloc(1, sizeof **solution);
    const dew_status status = *solution ? solve_with_refills(game, from, options, *solution, error)
                                        : DEW_OUT_OF_MEMORY(error);
    if (status == DEW_OK) return DEW_OK;
    dew_solution_free(*solution);
    *solution = NULL;
    return status;
}

dew_status dew_solve(const dew_game *game, const dew_solve_options *options,
                     dew_solution **solution, dew_error *error) {
    dew_budget checked;
    *solution = NULL;
    DEW_TRY(dew_budget_begin(&checked, options, error));
    return dew_solve_from(game, checked.whole.improves ? 0 : dew_game_move_count(game),
                          &checked.whole, solution, error);
}
