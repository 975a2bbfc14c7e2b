#include "cli/bubbles.h"
#include "cli/searching.h"
#include "common/wording.h"

#include <inttypes.h>

enum { USUAL_SECONDS = 10 };

typedef struct {
    int64_t best, gap;
} summary;

static summary sum_up(const dew_review *review) {
    summary s = {dew_game_score(dew_review_best_game(review)), 0};
    for (int32_t i = 0; dew_review_move(review, i); i++) s.gap += dew_review_move(review, i)->loss;
    return s;
}

static void print_as_json(const dew_game *game, const dew_review *review, uint64_t seed) {
    json_t *const moves = need(json_array());
    const dew_reviewed_move *m;
    for (int32_t i = 0; (m = dew_review_move(review, i)); i++) {
        json_array_append_new(
            moves, json_pack("{s[ii] sI sI so? sb}", "move", m->move.row, m->move.col, "best",
                             (json_int_t)m->best, "loss", (json_int_t)m->loss, "better",
                             m->loss > 0 ? json_pack("[ii]", m->better.row, m->better.col) : NULL,
                             "proved", m->is_proved));
    }
    const summary s = sum_up(review);
    print_json(json_pack("{ss sI sb sI sI sb sI so}", "rules", dew_rules_name(dew_game_rules(game)),
                         "score", (json_int_t)dew_game_score(game), "over", dew_game_is_over(game),
                         "best", (json_int_t)s.best, "gap", (json_int_t)s.gap, "proved",
                         dew_review_is_proved(review), "seed", (json_int_t)seed, "moves", moves));
}

static void print_as_text(const dew_game *game, const dew_review *review) {
    const dew_reviewed_move *m;
    const summary s = sum_up(review);
    puts("Move  at       in reach    lost  better");
    for (int32_t i = 0; (m = dew_review_move(review, i)); i++) {
        printf("%4d  %-7s %9s", i + 1, say("%d,%d", m->move.row, m->move.col).text,
               say("%s%" PRId64, m->is_proved ? "" : "~", m->best).text);
        if (m->loss > 0)
            printf(" %7s  %d,%d", say("%s%" PRId64, m->is_proved ? "" : "~", m->loss).text,
                   m->better.row, m->better.col);
        putchar('\n');
    }
    if (dew_game_is_over(game)) {
        printf("The game scores %" PRId64, dew_game_score(game));
    } else {
        printf("The game can go on, to %" PRId64, s.best - s.gap);
    }
    printf(". %" PRId64 " was in reach, so its moves lost %" PRId64 ".\n", s.best, s.gap);
    puts(dew_review_is_proved(review)
             ? "All of this is proved."
             : "The figures with ~ are estimates: a longer search may find more.");
}

static int review(const cli_call *call) {
    const char *const path = call->operands[0];
    stopwatch watch;
    const dew_solve_options options = solve_options(call, USUAL_SECONDS, &watch);
    dew_game *const game = load_game(call, path);
    if (dew_game_move_count(game) == 0)
        fail(path, "there are no moves to review; expected the record of a game");
    dew_review *made;
    dew_error error;
    start_stopwatch(&watch);
    const dew_status status = dew_review_game(game, &options, &made, &error);
    end_progress(&watch.progress, status);
    insist(status, path, &error);
    if (has_option(call, "json")) {
        print_as_json(game, made, options.seed);
    } else {
        print_as_text(game, made);
    }
    dew_review_free(made);
    dew_game_free(game);
    return 0;
}

const cli_command BUBBLES_REVIEW = {
    .name = "review",
    .operands = "RECORD",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Show what each move of a game lost, and a better one",
    .details = "For each move it gives the best score that was still in reach before it.",
    .example = "dewdrop bubbles review bubbles.record",
    .run = review,
    .options = {{"time", "S", "seconds for the whole review (default: 10)", 0},
                SEARCH_OPTIONS,
                JSON_OPTION},
};
