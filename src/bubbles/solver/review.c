/* Works back from the last position. Each search has the best game after the player's move as its
 * game to beat, so what is in reach never grows, and no loss is negative. */
#include "bubbles/solver/shared_budget.h"
#include "bubbles/solver/solve.h"

#include <dewdrop/review.h>

#include <stdlib.h>

struct dew_review {
    int32_t count;
    dew_reviewed_move *moves;
    dew_game *best_game;
    bool is_proved;
};

/* What is known of the position after so many moves. */
typedef struct {
    int64_t best;
    dew_cell move; /* the next of the best game */
    int32_t cells;
    bool is_proved;
} prospect;

static dew_status count_cells(const dew_game *game, prospect prospects[], dew_error *error) {
    dew_game *replay;
    DEW_TRY(dew_game_copy(game, &replay, error));
    dew_game_go_back(replay, 0);
    for (int32_t i = 0; i <= dew_game_move_count(game); i++) {
        prospects[i].cells = dew_game_bubbles_left(replay);
        dew_game_redo(replay, NULL, NULL);
    }
    dew_game_free(replay);
    return DEW_OK;
}

/* A better game may keep to the player's groups for a while, and then those positions reach its
 * score too. */
static dew_status credit(const dew_game *game, const dew_game *better, int32_t from,
                         prospect prospects[], dew_error *error) {
    dew_game *replay;
    dew_group *group = NULL;
    DEW_TRY(dew_game_copy(game, &replay, error));
    dew_status status = dew_group_create(&group, error);
    dew_game_go_back(replay, from);
    bool is_same = true;
    for (int32_t i = from; status == DEW_OK && is_same; i++) {
        prospects[i].best = dew_game_score(better);
        prospects[i].is_proved |= prospects[from].is_proved;
        if (i == dew_game_move_count(game) || i == dew_game_move_count(better)) break;
        prospects[i].move = dew_game_moves(better)[i];
        status = dew_group_find(group, dew_game_board(replay), prospects[i].move, error);
        is_same = false;
        for (int32_t j = 0; j < dew_group_size(group); j++)
            is_same |= dew_same_cell(dew_group_cells(group)[j], dew_game_moves(game)[i]);
        dew_game_redo(replay, NULL, NULL);
    }
    dew_group_free(group);
    dew_game_free(replay);
    return status;
}

/* Searches from the position after `from` moves, and leaves the best game in the review. */
static dew_status search_one(int32_t from, double share, dew_budget *budget, prospect prospects[],
                             dew_review *review, dew_error *error) {
    const dew_solve_options part = dew_budget_part(budget, share);
    dew_solution *found;
    DEW_TRY(dew_solve_from(review->best_game, from, &part, &found, error));
    budget->nodes += found->nodes;
    prospects[from].is_proved = found->is_optimal;
    dew_game *const beaten = review->best_game;
    review->best_game = found->game;
    found->game = beaten;
    dew_solution_free(found);
    /* A search that has nothing to try never reads the timer, yet its replays take time. */
    if (part.timer) part.timer(part.context, dew_game_score(review->best_game));
    return DEW_OK;
}

/* Larger positions get more of the time. */
static dew_status search_each(const dew_game *game, dew_budget *budget, prospect prospects[],
                              dew_review *review, dew_error *error) {
    double weight_left = 0;
    DEW_TRY(count_cells(game, prospects, error));
    DEW_TRY(dew_game_copy(game, &review->best_game, error));
    for (int32_t i = 0; i <= review->count; i++) weight_left += prospects[i].cells + 1;
    int32_t from = review->count;
    for (; from >= 0 && budget->time_spent < 1; from--) {
        const double weight = prospects[from].cells + 1;
        DEW_TRY(search_one(from, weight / weight_left, budget, prospects, review, error));
        DEW_TRY(credit(game, review->best_game, from, prospects, error));
        weight_left -= weight;
    }
    /* The time is up. The best game begins with the player's moves up to here, so it is in reach of
     * all the earlier positions, and none of them needs a replay. */
    for (; from >= 0; from--) prospects[from].best = prospects[from + 1].best;
    return DEW_OK;
}

dew_status dew_review_game(const dew_game *game, const dew_solve_options *options,
                           dew_review **review, dew_error *error) {
    const int32_t count = dew_game_move_count(game);
    dew_budget budget;
    *review = NULL;
    DEW_TRY(dew_budget_begin(&budget, options, error));
    DEW_TRY(dew_board_expect_solvable(dew_game_start(game), error));
    budget.whole.clears = false;
    dew_review *const made = calloc(1, sizeof *made);
    prospect *const prospects = calloc((size_t)count + 1, sizeof *prospects);
    if (made)
        *made = (dew_review){count, calloc((size_t)count + 1, sizeof *made->moves), NULL, true};
    const dew_status status = made && made->moves && prospects
                                  ? search_each(game, &budget, prospects, made, error)
                                  : DEW_OUT_OF_MEMORY(error);
    for (int32_t i = 0; status == DEW_OK && i <= count; i++) {
        made->is_proved &= prospects[i].is_proved;
        if (i == count) break;
        const int64_t loss = prospects[i].best - prospects[i + 1].best;
        made->moves[i] = (dew_reviewed_move){i,
                                             dew_game_moves(game)[i],
                                             prospects[i].best,
                                             loss,
                                             loss > 0 ? prospects[i].move : (dew_cell){-1, -1},
                                             prospects[i].is_proved && prospects[i + 1].is_proved};
    }
    free(prospects);
    if (status == DEW_OK) {
        *review = made;
    } else {
        dew_review_free(made);
    }
    return status;
}

void dew_review_free(dew_review *review) {
    if (!review) return;
    free(review->moves);
    dew_game_free(review->best_game);
    free(review);
}

const dew_reviewed_move *dew_review_move(const dew_review *review, int32_t index) {
    return index >= 0 && index < review->count ? &review->moves[index] : NULL;
}

const dew_game *dew_review_best_game(const dew_review *review) {
    return review->best_game;
}

bool dew_review_is_proved(const dew_review *review) {
    return review->is_proved;
}
