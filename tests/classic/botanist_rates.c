/* Calls the exercise's functions by their required names, and counts how often he succeeds. */
int botanist_main(int argc, char *argv[]);
#define main botanist_main
#include "../../classic/botanist.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

static double success_rate(Forest forest, Botanist start, int is_forgetful, int runs) {
    int successes = 0;
    for (int run = 0; run < runs; run++) {
        Botanist botanist = {*start};
        seed = run;
        is_wandering = is_forgetful;
        for (int x = 0; x < forest->Width; x++)
            memset(forest->Way_Back[x], NOWHERE, forest->Height);
        forest->Way_Back[start->Coord_X][start->Coord_Y] = START;
        search(forest, botanist, botanist->Water_Bottle_Size);
        successes += botanist->Coord_X == forest->Flower_X && botanist->Coord_Y == forest->Flower_Y;
    }
    return 100.0 * successes / runs;
}

int main(void) {
    static Forest forest;
    Botanist botanist;
    init_game(forest, botanist);
    const double careful = success_rate(forest, botanist, 0, 200000);
    const double forgetful = success_rate(forest, botanist, 1, 1000000);
    printf("found in %.2f%% of runs, and %.4f%% when forgetful\n", careful, forgetful);
    return !(careful > 68.4 && careful < 69.2 && forgetful > 0.133 && forgetful < 0.157);
}
