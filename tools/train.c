/* Trains a network of the solver by playing it against itself on random boards, and prints it as C.
 * It always plays the move that looks best, and learns to foretell how the game will go:
 * TD(lambda). The result depends on nothing but the arguments. */
#include "optimiser.h"
#include "system/system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES_A_BATCH = 8 };

static const float LAMBDA = 0.7F;
static const float LEARNING_RATE = 0.0015F;
/* A beam clears far more boards than greedy play does, so here the bonus counts for more. */
static const float BONUS_WEIGHT = 4;
/* Near misses teach too: each cell left multiplies the credit for clearing by this. */
static const float NEAR_MISS = 0.95F;

/* How a game ends: the points without the bonus, and how nearly the board is cleared. */
typedef struct {
    float points, clearing;
} forecast;

typedef struct {
    dew_sight sight;
    dew_outlook outlook;
    forecast guess;
} turn;

typedef struct {
    dew_puzzle puzzle;
    bool is_general;
    dew_random random;
    dew_network network;
    optimiser optimiser;
    turn turns[DEW_MAX_MOVES + 1];
    int32_t length;
} trainer;

static const dew_kernel *deal(trainer *t) {
    dew_random *const random = &t->random;
    dew_deal_options options = DEW_DEAL_OPTIONS_INIT;
    options.seed = dew_random_next(random);
    if (t->is_general) {
        const int32_t spread = dew_random_below(random, 40) == 0 ? 28 : 12;
        int32_t sides[4];
        for (int32_t i = 0; i < DEW_COUNT(sides); i++)
            sides[i] = 5 + dew_random_below(random, spread);
        options.rows = DEW_MAX(sides[0], sides[1]);
        options.cols = DEW_MAX(sides[2], sides[3]);
        int32_t rule_sets = 0;
        while (dew_rules_at(rule_sets)) rule_sets++;
        options.rules = dew_rules_at(dew_random_below(random, rule_sets));
        options.colours = dew_random_below(random, 3) ? 3 + dew_random_below(random, 3)
                                                      : 2 + dew_random_below(random, 8);
    }
    dew_game *game;
    dew_error error;
    insist(dew_game_deal(&options, &game, &error), "train", &error);
    insist(dew_puzzle_set(&t->puzzle, game, &error), "train", &error);
    dew_judge_prepare(&t->puzzle.judge, &t->network);
    const dew_kernel *const kernel = dew_kernel_for(dew_game_board(game));
    dew_game_free(game);
    return kernel;
}

static forecast foretell(const dew_puzzle *puzzle, const dew_position *position,
                         const dew_outlook *outlook) {
    if (!outlook->is_over) {
        return (forecast){(float)position->score + dew_points_to_come(outlook),
                          outlook->outputs[DEW_CLEARING]};
    }
    float clearing = 1;
    for (int32_t i = 0; i < position->cells; i++) clearing *= NEAR_MISS;
    return (forecast){
        (float)(position->cells == 0 ? position->score : dew_final_score(puzzle, position)),
        clearing};
}

/* There must be room for another position after this one. */
static dew_move best_move(const trainer *t, const dew_kernel *kernel, dew_position *position,
                          int32_t favourite) {
    dew_position *const child = dew_position_at(kernel, position, 1);
    dew_option options[DEW_MAX_MOVES];
    const int32_t count = kernel->list_moves(position, options);
    dew_move best = 0;
    float most = -INFINITY;
    for (int32_t i = 0; i < count; i++) {
        dew_outlook outlook;
        kernel->play(&t->puzzle, position, options[i].move, child);
        kernel->judge(&t->puzzle, child, favourite, &outlook, NULL);
        const forecast guess = foretell(&t->puzzle, child, &outlook);
        const float worth =
            guess.points + BONUS_WEIGHT * (float)t->puzzle.rules->clear_bonus * guess.clearing;
        if (worth > most) {
            most = worth;
            best = options[i].move;
        }
    }
    return best;
}

static void play_game(trainer *t) {
    const dew_kernel *const kernel = deal(t);
    dew_position *const position = need(dew_positions_create(kernel, 2));
    const int32_t favourite =
        dew_random_below(&t->random, 2 * t->puzzle.colours); /* half have none */
    kernel->start(&t->puzzle, position);
    for (t->length = 0;; t->length++) {
        turn *const now = &t->turns[t->length];
        kernel->judge(&t->puzzle, position, favourite, &now->outlook, &now->sight);
        now->guess = foretell(&t->puzzle, position, &now->outlook);
        if (now->outlook.is_over) break;
        kernel->play(&t->puzzle, position, best_move(t, kernel, position, favourite), position);
    }
    free(position);
}

static void learn_from_game(trainer *t) {
    const float bonus = (float)t->puzzle.rules->clear_bonus;
    forecast truth = t->turns[t->length].guess;
    for (int32_t i = t->length - 1; i >= 0; i--) {
        const turn *const now = &t->turns[i];
        const float *const stakes = now->outlook.stakes;
        /* Errors are weighed against what is at stake, so that large boards do not drown small
         * ones. */
        const float scale = (stakes[DEW_FIRST_COLOUR] + stakes[DEW_ALL_CELLS] + bonus / 2) / 4 + 1;
        float errors[DEW_OUTPUTS];
        for (int32_t o = 0; o < DEW_CLEARING; o++)
            errors[o] = (now->guess.points - truth.points) / scale * stakes[o] / scale;
        errors[DEW_CLEARING] = bonus > 0 ? now->guess.clearing - truth.clearing : 0;
        add_gradient(&t->network, &now->sight, errors, &t->optimiser.gradient);
        truth.points += (1 - LAMBDA) * (now->guess.points - truth.points);
        truth.clearing += (1 - LAMBDA) * (now->guess.clearing - truth.clearing);
    }
    if (t->length > 0)
        observe_position(&t->optimiser, &t->turns[dew_random_below(&t->random, t->length)].sight,
                         &t->random);
}

static void train(trainer *t, int32_t batches) {
    enum { WATCHING = 30, WARM_UP = 200, REPORTS = 10 };
    double points = 0;
    begin_optimiser(&t->optimiser);
    for (int32_t batch = 1; batch <= batches; batch++) {
        round_into(&t->network, &t->optimiser.values);
        t->optimiser.gradient = (weights){0};
        for (int32_t game = 0; game < GAMES_A_BATCH; game++) {
            play_game(t);
            learn_from_game(t);
            points += t->turns[t->length].guess.points;
        }
        const float rate =
            LEARNING_RATE * fminf((float)batch / WARM_UP, 1 - (float)batch / (float)batches);
        if (batch > WATCHING) descend(&t->optimiser, rate);
        if (batch % (batches / REPORTS) == 0) {
            fprintf(stderr, "%3.0f%%: mean points %.0f\n", 100.0 * batch / batches,
                    points * REPORTS / batches / GAMES_A_BATCH);
            points = 0;
        }
    }
}

static void print_network(const dew_network *network, const char *name) {
    printf("/* Made by tools/train.c: make networks */\n#include \"bubbles/solver/network.h\"\n\n"
           "/* clang-format off */\nconst dew_network dew_%s_network = {{\n",
           name);
    for (int32_t f = 0; f <= FEATURES; f++) {
        for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++)
            printf(u == 0 ? "{%d" : ",%d", network->column[f][u]);
        puts("},");
    }
    puts("}, {");
    for (int32_t i = 0; i <= DEW_BOARD_INPUTS; i++) {
        for (int32_t u = 0; u < DEW_BOARD_UNITS; u++)
            printf(u == 0 ? "{%.4fF" : ",%.4fF", network->board[i][u]);
        puts("},");
    }
    puts("}, {");
    for (int32_t o = 0; o < DEW_OUTPUTS; o++) {
        for (int32_t u = 0; u <= DEW_BOARD_UNITS; u++)
            printf(u == 0 ? "{%.5fF" : ",%.5fF", network->output[o][u]);
        puts("},");
    }
    puts("}};");
}

int main(int argc, char *argv[]) {
    static trainer t = {.random = {1}};
    const int64_t games = argc == 3 ? strtoll(argv[2], NULL, 10) : 0;
    t.is_general = argc == 3 && strcmp(argv[1], "general") == 0;
    if (games < 100 || games > INT32_MAX || !(t.is_general || strcmp(argv[1], "standard") == 0)) {
        fail("train", "expected 'standard' or 'general', and a number of games from 100");
    }
    train(&t, (int32_t)games / GAMES_A_BATCH);
    print_network(&t.network, argv[1]);
    flush_output();
    return 0;
}
