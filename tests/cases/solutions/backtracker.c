/* A right solution in another style than the course's: global variables, a file read a byte at a
 * time, and a depth-first search that pays for going back. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

const int DOWN[] = {0, 1, 0, -1};
const int ACROSS[] = {1, 0, -1, 0};
char map[16][16], seen[16][16];
int rows, cols, water, start_row, start_col;

int is_open(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < cols && map[r][c] != '#';
}

void cry(int r, int c) {
    printf(map[r][c] == 'F' ? "I have found it on (%d,%d)!\n" : "Help! I am on (%d,%d)\n", r, c);
    exit(0);
}

void search(int r, int c) {
    seen[r][c] = 1;
    if (map[r][c] == 'F' || water == 0) cry(r, c);
    int first = rand() % 4;
    for (int turn = 0; turn < 4; turn++) {
        int row = r + DOWN[(first + turn) % 4];
        int col = c + ACROSS[(first + turn) % 4];
        if (!is_open(row, col) || seen[row][col]) continue;
        water--;
        search(row, col);
        if (--water == 0) cry(r, c);
    }
}

void init_game(void) {
    FILE *file = fopen("init.csv", "r");
    fscanf(file, "%d %d,%d", &water, &rows, &cols);
    for (int r = -1, c = 0, mark; (mark = getc(file)) != EOF;) {
        if (mark == ',') c++;
        if (mark == '\n') r++, c = 0;
        if (mark == 'B') start_row = r, start_col = c;
        if (mark == '#' || mark == 'F') map[r][c] = mark;
    }
    fclose(file);
}

void print_map(void) {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) putchar(map[r][c] ? map[r][c] : '.');
        putchar('\n');
    }
}

int main(void) {
    srand((unsigned)time(NULL));
    init_game();
    print_map();
    search(start_row, start_col);
    cry(start_row, start_col);
}
