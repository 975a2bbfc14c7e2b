/* Bubble Breaker. Fill in the functions, and hand it in as bubbles.c. */
#include <stdio.h>

#define SIZE 8

int read_game(FILE *file, char board[SIZE][SIZE], int *row, int *col) {
    /* Read the 64 bubbles, then the selected row and column. Return 1 if all went well. */
    return 0;
}

void print_board(char board[SIZE][SIZE]) {
    /* Print 8 lines, with a space between two bubbles. */
}

int delete_group(char board[SIZE][SIZE], int row, int col, char colour) {
    /* If this bubble has that colour, delete it and its group. Return how many went. */
    return 0;
}

int main(void) {
    /* Open bubbles.txt, read it, and print what the task's sample run shows. */
    return 0;
}
