/* Bubble Breaker: select a bubble, and its whole same-colour group is deleted. */
#include <stdio.h>
#include <string.h>

#define SIZE 8

const char COLOURS[] = "bgrvy";
const char *const NAMES[] = {"blue", "green", "red", "violet", "yellow"};

int is_on_board(int row, int col) {
    return row >= 0 && row < SIZE && col >= 0 && col < SIZE;
}

/* Returns 1 if the file holds a board and a selection, and 0 if not. */
int read_game(FILE *file, char board[SIZE][SIZE], int *row, int *col) {
    for (int r = 0; r < SIZE; r++)
        for (int c = 0; c < SIZE; c++) {
            /* The space before %c skips spaces and line ends. */
            if (fscanf(file, " %c", &board[r][c]) != 1)
                return 0;
            if (board[r][c] == '\0' || strchr(COLOURS, board[r][c]) == NULL)
                return 0;
        }
    return fscanf(file, "%9d %9d", row, col) == 2 && is_on_board(*row, *col);
}

void print_board(char board[SIZE][SIZE]) {
    for (int row = 0; row < SIZE; row++)
        for (int col = 0; col < SIZE; col++)
            printf("%c%c", board[row][col], col < SIZE - 1 ? ' ' : '\n');
}

/* Returns how many went. A deleted bubble no longer matches, so the recursion ends. */
int delete_group(char board[SIZE][SIZE], int row, int col, char colour) {
    if (!is_on_board(row, col) || board[row][col] != colour)
        return 0;
    board[row][col] = '_';
    int deleted = 1;
    deleted += delete_group(board, row - 1, col, colour);
    deleted += delete_group(board, row + 1, col, colour);
    deleted += delete_group(board, row, col - 1, colour);
    deleted += delete_group(board, row, col + 1, colour);
    return deleted;
}

int main(void) {
    char board[SIZE][SIZE];
    int row, col;
    FILE *file = fopen("bubbles.txt", "r");
    if (file == NULL) {
        perror("bubbles.txt");
        return 1;
    }
    if (!read_game(file, board, &row, &col)) {
        fprintf(stderr, "bubbles.txt: expected 8 rows of 8 bubbles, then a row and a column\n");
        return 1;
    }
    fclose(file);

    const char colour = board[row][col];
    const char *name = NAMES[strchr(COLOURS, colour) - COLOURS];
    printf("Initial Board:\n");
    print_board(board);
    printf("\nBubble selected at (%d,%d) is %s.\n", row, col, name);
    const int deleted = delete_group(board, row, col, colour);
    printf("Number of bubbles deleted: %d.\n", deleted);
    printf("\nFinal Board:\n");
    print_board(board);
    return 0;
}
