/* A solution with the exercise's own signature for init_game, and with a loop for its search. */
#include <stdio.h>

typedef struct {
    int x, y, water;
} Botanist;

void init_game(Botanist botanist) {
    FILE *file = fopen("init.csv", "r");
    fscanf(file, "%d", &botanist.water);
    fclose(file);
}

void print_map(void) {
    puts("###");
}

void search(Botanist botanist) {
    while (botanist.water > 0) botanist.water--;
    printf("Help! I am on (%d,%d)\n", botanist.x, botanist.y);
}

int main(void) {
    Botanist botanist = {0};
    init_game(botanist);
    print_map();
    search(botanist);
}
