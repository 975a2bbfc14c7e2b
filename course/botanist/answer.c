/* The Botanist's Forest: he walks at random, 1 ml a step, until he finds the flower or faints. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_SIDE 50
#define MAX_WATER 5000 /* Each step is a call, and each call takes room on the stack. */

typedef struct {
    char Map[MAX_SIDE][MAX_SIDE]; /* Map[row][column] is '#', 'B', 'F' or ' '. */
    int Width, Height;            /* Take care: Width counts the rows, and Height the columns. */
    int Flower_X, Flower_Y;       /* X is the row, and Y the column. */
} Forest;

typedef struct {
    int Coord_X, Coord_Y;
    int Water_Bottle_Size;
} Botanist;

void require(int condition, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "init.csv: %s\n", complaint);
        exit(1);
    }
}

/* It counts the commas, so an empty cell may be ",," or ", ,". strtok would skip the first. */
void read_row(FILE *file, Forest *forest, Botanist *botanist, int x) {
    char line[4 * MAX_SIDE];
    require(fgets(line, sizeof line, file) != NULL, "a row is missing");
    for (int y = 0; y < forest->Height; y++)
        forest->Map[x][y] = ' ';
    int y = 0;
    for (int i = 0; line[i] != '\0'; i++) {
        if (line[i] == ',')
            y++;
        require(y < forest->Height, "a row is too long");
        if (line[i] == '#' || line[i] == 'B' || line[i] == 'F')
            forest->Map[x][y] = line[i];
        if (line[i] == 'B') {
            botanist->Coord_X = x;
            botanist->Coord_Y = y;
        } else if (line[i] == 'F') {
            forest->Flower_X = x;
            forest->Flower_Y = y;
        }
    }
    require(y == forest->Height - 1, "a row is too short");
}

/* The exercise is often set with init_game(Forest forest, Botanist botanist). C passes a structure
 * as a copy, so that would fill two copies and leave main's as they were. Pointers reach main's. */
void init_game(Forest *forest, Botanist *botanist) {
    FILE *file = fopen("init.csv", "r");
    require(file != NULL, "cannot open it");
    int *water = &botanist->Water_Bottle_Size;
    const int count = fscanf(file, "%9d %9d ,%9d ", water, &forest->Width, &forest->Height);
    require(count == 3, "expected the water, and then rows,columns");
    require(*water >= 0 && *water <= MAX_WATER, "the water is out of range");
    require(forest->Width > 0 && forest->Width <= MAX_SIDE, "too few or too many rows");
    require(forest->Height > 0 && forest->Height <= MAX_SIDE, "too few or too many columns");
    botanist->Coord_X = -1;
    forest->Flower_X = -1;
    for (int x = 0; x < forest->Width; x++)
        read_row(file, forest, botanist, x);
    require(botanist->Coord_X >= 0 && forest->Flower_X >= 0, "the map needs a B and an F");
    fclose(file);
}

void print_map(Forest forest) {
    for (int x = 0; x < forest.Width; x++)
        for (int y = 0; y < forest.Height; y++)
            printf("%c%c", forest.Map[x][y], y < forest.Height - 1 ? ' ' : '\n');
}

int is_open(const Forest *forest, int x, int y) {
    return x >= 0 && x < forest->Width && y >= 0 && y < forest->Height && forest->Map[x][y] != '#';
}

/* The flower is tested before the water, so that a find on the last drop counts. */
void search(const Forest *forest, Botanist botanist) {
    static const int DOWN[] = {-1, 1, 0, 0};
    static const int RIGHT[] = {0, 0, -1, 1};
    const int x = botanist.Coord_X;
    const int y = botanist.Coord_Y;
    int exits = 0;
    for (int way = 0; way < 4; way++)
        exits += is_open(forest, x + DOWN[way], y + RIGHT[way]);

    if (x == forest->Flower_X && y == forest->Flower_Y) {
        printf("I have found it on (%d,%d)!\n", x, y);
    } else if (botanist.Water_Bottle_Size == 0 || exits == 0) {
        printf("Help! I am on (%d,%d)\n", x, y);
    } else {
        int way = rand() % 4;
        while (!is_open(forest, x + DOWN[way], y + RIGHT[way]))
            way = rand() % 4; /* Looking at a tree is free, so he picks again. */
        botanist.Coord_X += DOWN[way];
        botanist.Coord_Y += RIGHT[way];
        botanist.Water_Bottle_Size--;
        search(forest, botanist);
    }
}

int main(void) {
    Forest forest;
    Botanist botanist;
    srand((unsigned)time(NULL));
    init_game(&forest, &botanist);
    print_map(forest);
    printf("\nSearching...\n\n");
    search(&forest, botanist);
    return 0;
}
