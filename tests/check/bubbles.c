/* A solution in a student's style. The tests plant bugs in it with sed. It needs no struct or
 * malloc. */
#include <stdio.h>

static char board[8][8];

static void show(void) {
    for (int r = 0; r < 8; r++) {
        for (int c = 0; c < 8; c++) printf(c < 7 ? "%c " : "%c\n", board[r][c]);
    }
}

static int pop(int r, int c, char colour) {
    if (r < 0 || r > 7 || c < 0 || c > 7 || board[r][c] != colour) return 0;
    board[r][c] = '_';
    int count = 1 + pop(r - 1, c, colour) + pop(r + 1, c, colour);
    count += pop(r, c - 1, colour) + pop(r, c + 1, colour);
    return count;
}

static const char *name_of(char colour) {
    if (colour == 'b') return "blue";
    if (colour == 'g') return "green";
    if (colour == 'r') return "red";
    return colour == 'v' ? "violet" : "yellow";
}

int main(void) {
    FILE *file = fopen("bubbles.txt", "r");
    int row = 0;
    int col = 0;
    for (int i = 0; i < 64; i++) fscanf(file, " %c", &board[i / 8][i % 8]);
    fscanf(file, "%d %d", &row, &col);
    fclose(file);
    puts("Initial Board:");
    show();
    printf("\nBubble selected at (%d,%d) is %s.\n", row, col, name_of(board[row][col]));
    int deleted = pop(row, col, board[row][col]);
    printf("Number of bubbles deleted: %d.\n\nFinal Board:\n", deleted);
    show();
    return 0;
}
