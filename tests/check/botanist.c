/* Two solutions in a student's style: a fixed-order depth-first search that pays for going back,
 * and with RANDOM_WALK a plain random walk. The tests plant bugs in them with sed. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const int DOWN[] = {0, 1, 0, -1};
static const int ACROSS[] = {1, 0, -1, 0};
static char map[16][16];
static int rows, cols, water, start;

static int is_open(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < cols && map[r][c] != '#';
}

static void cry(int r, int c) {
    printf(map[r][c] == 'F' ? "I have found it on (%d,%d)!\n" : "Help! I am on (%d,%d)\n", r, c);
    exit(0);
}

#ifdef RANDOM_WALK
static void search(int r, int c) {
    if (!is_open(r + 1, c) && !is_open(r - 1, c) && !is_open(r, c + 1) && !is_open(r, c - 1))
        return;
    if (water == 0 || map[r][c] == 'F') cry(r, c);
    int way = rand() % 4;
    while (!is_open(r + DOWN[way], c + ACROSS[way])) way = rand() % 4;
    water--;
    search(r + DOWN[way], c + ACROSS[way]);
}
#else
static void search(int r, int c) {
    static char seen[16][16];
    seen[r][c] = 1;
    if (map[r][c] == 'F' || water == 0) cry(r, c);
    for (int way = 0; way < 4; way++) {
        int row = r + DOWN[way];
        int col = c + ACROSS[way];
        if (!is_open(row, col) || seen[row][col]) continue;
        water--;
        search(row, col);
        if (--water == 0) cry(r, c);
    }
}
#endif

static void init_game(void) {
    FILE *file = fopen("init.csv", "r");
    fscanf(file, "%d %d,%d", &water, &rows, &cols);
    for (int r = -1, c = 0, mark; (mark = getc(file)) != EOF;) {
        if (mark == ',') c++;
        if (mark == '\n') r++, c = 0;
        if (mark == 'B') start = 16 * r + c;
        if (mark == '#' || mark == 'F') map[r][c] = (char)mark;
    }
    fclose(file);
}

static void print_map(void) {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) putchar(map[r][c] ? map[r][c] : '.');
        putchar('\n');
    }
}

int main(void) {
    srand((unsigned)time(NULL));
    init_game();
    print_map();
    search(start / 16, start % 16);
    cry(start / 16, start % 16);
}
