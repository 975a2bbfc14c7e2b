/* Usage: train standard|general GAMES BEAMS WIDTH
 *
 * Trains a network of the solver further on random boards, and prints it as C: first by that many
 * games of self-play, and then by that many beams of that width. The result depends on nothing but
 * the arguments and the network that is built in. */
#include "base/parallel.h"
#include "lessons.h"
#include "system/system.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

enum { BATCH = 8, PARTS = 2 };

typedef struct {
    bool is_general;
    dew_random random;
    optimiser optimiser;
    gradient gradients[PARTS]; /* a fixed number, so that any machine gets the same sums */
    lesson lessons[BATCH];
    void (*teach)(lesson *l);
    atomic_int next_part;
} trainer;

static void deal(trainer *t, lesson *l) {
    dew_random *const random = &t->random;
    dew_deal_options options = DEW_DEAL_OPTIONS_INIT;
    options.seed = dew_random_next(random);
    if (t->is_general) {
        const int32_t spread = dew_random_below(random, 40) == 0 ? 28 : 12;
        int32_t sides[4];
        for (int32_t i = 0; i < COUNT(sides); i++) sides[i] = 5 + dew_random_below(random, spread);
        options.rows = MAX(sides[0], sides[1]);
        options.cols = MAX(sides[2], sides[3]);
        do options.rules = dew_rules_at(dew_random_below(random, 16));
        while (!options.rules || options.rules->without_refills);
        options.colours = dew_random_below(random, 3) ? 3 + dew_random_below(random, 3)
                                                      : 2 + dew_random_below(random, 8);
    }
    dew_game *game;
    dew_error error;
    insist(dew_game_deal(&options, &game, &error), "train", &error);
    insist(dew_puzzle_set(&l->puzzle, game, false, &error), "train", &error);
    dew_puzzle_use(&l->puzzle, &t->optimiser.network);
    l->kernel = dew_kernel_for(dew_game_board(game));
    l->random.state = dew_random_next(random);
    l->sample = (dew_activations){0};
    dew_game_free(game);
}

static void teach_parts(void *context, int32_t thread) {
    trainer *const t = context;
    (void)thread;
    for (int32_t part; (part = t->next_part++) < PARTS;) {
        for (int32_t i = part; i < BATCH; i += PARTS) {
            t->lessons[i].gradient = &t->gradients[part];
            t->teach(&t->lessons[i]);
        }
    }
}

static void train(trainer *t, void (*teach)(lesson *l), int32_t batches, float rate,
                  float pattern_rate) {
    enum { WATCHING = 20, WARM_UP = 60, REPORTS = 10 };
    const int32_t period = batches / REPORTS + 1;
    double points = 0;
    t->teach = teach;
    reset_averages(&t->optimiser);
    for (int32_t batch = 1; batch <= batches; batch++) {
        for (int32_t i = 0; i < BATCH; i++) deal(t, &t->lessons[i]);
        t->next_part = 0;
        dew_run_in_parallel(PARTS, teach_parts, t);
        for (int32_t part = 1; part < PARTS; part++)
            move_gradient(&t->gradients[part], t->gradients);
        for (const lesson *l = t->lessons; l < t->lessons + BATCH; l++) {
            points += l->score;
            observe_position(&t->optimiser, &l->sample, &t->random);
        }
        const float share = batch <= WATCHING
                                ? 0
                                : fminf((float)batch / WARM_UP, 1 - (float)batch / (float)batches);
        descend(&t->optimiser, t->gradients, rate * share, pattern_rate * share);
        if (batch % period == 0) {
            fprintf(stderr, "%3.0f%%: mean score %.0f\n", 100.0 * batch / batches,
                    points / period / BATCH);
            points = 0;
        }
    }
}

/* Rows that stay zero are left out. */
static void print_patterns(const dew_pattern_row table[]) {
    static const dew_pattern_row UNUSED;
    puts("static const dew_pattern_row PATTERNS[DEW_PATTERNS] = {");
    for (int32_t row = 0; row < DEW_PATTERNS; row++) {
        if (row > 0 && memcmp(table[row], UNUSED, sizeof UNUSED) == 0) continue;
        printf("[%d]=", row);
        for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++)
            printf(u == 0 ? "{%d" : ",%d", table[row][u]);
        puts("},");
    }
    puts("};\n");
}

static void print_floats(const float values[], int32_t count) {
    for (int32_t i = 0; i < count; i++) printf(i == 0 ? "{%.5fF" : ",%.5fF", values[i]);
    puts("},");
}

static void print_network(const dew_network *network, const char *name) {
    puts("/* Made by tools/train.c: make networks */\n"
         "#include \"bubbles/solver/network.h\"\n\n"
         "/* clang-format off */");
    if (network->patterns) print_patterns(network->patterns);
    printf("const dew_network dew_%s_network = {{\n", name);
    for (int32_t f = 0; f <= FEATURES; f++) {
        for (int32_t u = 0; u < DEW_COLUMN_UNITS; u++)
            printf(u == 0 ? "{%d" : ",%d", network->column[f][u]);
        puts("},");
    }
    puts("}, {");
    for (int32_t i = 0; i <= DEW_BOARD_INPUTS; i++)
        print_floats(network->board[i], DEW_BOARD_UNITS);
    puts("}, {");
    for (int32_t o = 0; o < DEW_OUTPUTS; o++) print_floats(network->output[o], DEW_BOARD_UNITS + 1);
    printf("}, %s};\n", network->patterns ? "PATTERNS" : "0");
}

int main(int argc, char *argv[]) {
    static trainer t;
    t.is_general = argc == 5 && strcmp(argv[1], "general") == 0;
    if (argc != 5 || !(t.is_general || strcmp(argv[1], "standard") == 0))
        fail("train", "expected standard or general, GAMES, BEAMS and WIDTH");
    const int32_t games = (int32_t)strtol(argv[2], NULL, 10);
    const int32_t beams = (int32_t)strtol(argv[3], NULL, 10);
    for (int32_t i = 0; i < BATCH; i++)
        t.lessons[i].width = MAX(1, (int32_t)strtol(argv[4], NULL, 10));
    t.random.state = dew_mix((uint64_t)games << 32 | (uint64_t)beams);
    begin_optimiser(&t.optimiser, t.is_general ? &dew_general_network : &dew_standard_network,
                    !t.is_general);
    train(&t, learn_from_self_play, games / BATCH, 0.0007F, 0.03F);
    train(&t, learn_from_beam, beams / BATCH, 0.0005F, 0.02F);
    print_network(&t.optimiser.network, argv[1]);
    flush_output();
    return 0;
}
