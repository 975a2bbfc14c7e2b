/* The Botanist's Forest. Fill in the functions, and hand it in under your student number. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_SIDE 50

typedef struct {
    char Map[MAX_SIDE][MAX_SIDE]; /* Map[row][column] */
    int Width, Height;            /* Take care: Width counts the rows, and Height the columns. */
    int Flower_X, Flower_Y;       /* X is the row, and Y the column. */
} Forest;

typedef struct {
    int Coord_X, Coord_Y;
    int Water_Bottle_Size;
} Botanist;

void init_game(Forest *forest, Botanist *botanist) {
    /* Fill both structures from init.csv. */
}

void print_map(Forest forest) {
    /* Print the map, a line for each row, with # for a tree. */
}

void search(Forest *forest, Botanist *botanist) {
    /* Cry out if the walk is over. If not, take one random step, and call search again. */
}

int main(void) {
    /* Call srand(time(NULL)) once, and then init_game, print_map and search. */
    return 0;
}
