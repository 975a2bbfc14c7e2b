/* Bubble Breaker: select a bubble, and its whole same-colour group is deleted.
 *
 *     cc -o bubbles bubbles.c && ./bubbles
 *
 * As the exercise demands, there are no structures and no dynamic memory.
 */
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 8, DELETED = '_' };

static const char COLOURS[] = "bgrvy";
static const char *const COLOUR_NAMES[] = {"blue", "green", "red", "violet", "yellow"};

/* ---- The exercise ---- */

static void print_board(const char *heading, char board[SIZE][SIZE]) {
    puts(heading);
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) {
            printf("%c%c", board[row][col], col < SIZE - 1 ? ' ' : '\n');
        }
    }
}

/* Returns how many went. A deleted bubble no longer matches, so none is counted twice. */
static int delete_group(char board[SIZE][SIZE], int row, int col, char colour) {
    if (row < 0 || row >= SIZE || col < 0 || col >= SIZE) return 0;
    if (board[row][col] != colour) return 0;
    board[row][col] = DELETED;
    int deleted = 1;
    deleted += delete_group(board, row - 1, col, colour);
    deleted += delete_group(board, row + 1, col, colour);
    deleted += delete_group(board, row, col - 1, colour);
    deleted += delete_group(board, row, col + 1, colour);
    return deleted;
}

static void play(char board[SIZE][SIZE], int row, int col) {
    const char colour = board[row][col];
    int index = 0;
    while (COLOURS[index] != colour) index++;
    print_board("Initial Board:", board);
    printf("\nBubble selected at (%d,%d) is %s.\n", row, col, COLOUR_NAMES[index]);
    printf("Number of bubbles deleted: %d.\n\n", delete_group(board, row, col, colour));
    print_board("Final Board:", board);
}

/* ---- Reading the file ---- */

enum { MAX_BYTES = 256 * 1024 * 1024, MAX_LINE = 65536 };

/* What people and their editors put around bubbles. All of it counts as spaces. */
static const char *const GAPS[] = {
    "\t",     ",",      ";",      "\u00A0",   "\u202F",   "\xA0",   "\f",     /* separators */
    "\"",     "'",      "\u2018", "\u2019",   "\u201A",   "\u201C", "\u201D", /* quotes */
    "\uFEFF", "\u200B", "\x1A",   "\xFF\xFE", "\xFE\xFF",                     /* unseen marks */
    "\x18",   "\x19",   "\x1C",   "\x1D",     "\v",       NULL /* their halves in UTF-16 */
};

static const char *file_name = "bubbles.txt";
static FILE *file;
static char line[MAX_LINE];
static int line_number, bytes_read, last_byte;

/* Like printf, but it names the file and the line, and ends the program. */
static void refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (line_number > 0) fprintf(stderr, "%s:%d: ", file_name, line_number);
    if (line_number == 0) fprintf(stderr, "%s: ", file_name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

/* Skips the zero bytes of UTF-16, and the LF of a CRLF. Every line end comes out as '\n'. */
static int read_byte(void) {
    for (;;) {
        const int byte = getc(file);
        if (byte == EOF && ferror(file)) refuse("cannot read: %s", strerror(errno));
        if (byte != EOF && ++bytes_read > MAX_BYTES) refuse("larger than the 256 MB limit");
        if (byte == 0) continue;
        const int ends_crlf = byte == '\n' && last_byte == '\r';
        last_byte = byte;
        if (!ends_crlf) return byte == '\r' ? '\n' : byte;
    }
}

/* Reads the next line that is neither blank nor a code fence. Returns 0 at the end. */
static int read_line(void) {
    while (!feof(file)) {
        int length = 0;
        for (int byte = read_byte(); byte != '\n' && byte != EOF; byte = read_byte()) {
            if (length == MAX_LINE - 1) refuse("the next line is over the limit of 64 KB");
            line[length++] = (char)tolower(byte);
        }
        line[length] = '\0';
        line_number++;
        for (int i = 0; length > 0 && GAPS[i]; i++) {
            for (char *at = line; (at = strstr(at, GAPS[i]));) memset(at, ' ', strlen(GAPS[i]));
        }
        const char *text = line + strspn(line, " ");
        if (*text != '\0' && strncmp(text, "```", 3) != 0) return 1;
    }
    line_number = 0; /* no line is to blame for what is missing */
    return 0;
}

/* Prose has a word in it, and is mostly not made of colours. */
static int is_prose(void) {
    int has_word = 0, letters = 0, colours = 0, others = 0;
    for (int i = 0; line[i] != '\0'; i++) {
        letters = isalpha((unsigned char)line[i]) ? letters + 1 : 0;
        if (letters == 3 || !isprint((unsigned char)line[i])) has_word = 1;
        if (strchr(COLOURS, line[i])) colours++;
        if (!strchr(COLOURS, line[i]) && line[i] != ' ') others++;
    }
    return has_word && others > colours;
}

/* A title may also be short, like "HW2", or mostly colours, like "by Gary": it has a word with a
 * letter that is no colour. But beside half a row of bubbles, or alone and as long as a row, such a
 * word is a damaged row. */
static int is_title(void) {
    int has_word = 0, words = 0, bubbles = 0, length = 0;
    for (const char *word = line; *(word += strspn(word, " ")) != '\0'; word += length) {
        length = (int)strcspn(word, " ");
        const int colours = (int)strspn(word, COLOURS);
        if (colours == length) bubbles += length;
        if (length > 1 && isalpha((unsigned char)word[colours])) has_word = 1;
        words++;
    }
    const int is_row = bubbles >= SIZE / 2 || (words == 1 && length == SIZE);
    return is_prose() || (has_word && !is_row);
}

static void read_row(char row[SIZE]) {
    int count = 0;
    for (int i = 0; line[i] != '\0'; i++) {
        if (line[i] == ' ') continue;
        if (!isprint((unsigned char)line[i])) refuse("a special character is no colour");
        if (!strchr(COLOURS, line[i])) refuse("'%c' is no colour; expected b g r v y", line[i]);
        if (count < SIZE) row[count] = line[i];
        count++;
    }
    if (count != SIZE) refuse("%d bubbles where %d are expected", count, SIZE);
}

static void read_board(char board[SIZE][SIZE]) {
    do {
        if (!read_line()) refuse("the file holds no board; expected rows of b g r v y");
    } while (is_title());
    read_row(board[0]);
    for (int row = 1; row < SIZE; row++) {
        const int is_row = read_line() && line[strspn(line, "0123456789()[] ")] != '\0';
        if (!is_row) refuse("%d rows where %d are expected", row, SIZE);
        read_row(board[row]);
    }
}

/* The row and the column may share a line or have one each. */
static void read_selection(int selected[2]) {
    int count = 0;
    while (read_line()) {
        for (char *word = strtok(line, " ()[]"); word; word = strtok(NULL, " ()[]")) {
            const char *name = count == 0 ? "row" : "column";
            char *end;
            const long number = strtol(word, &end, 10);
            if (count == 2) refuse("more text after the selection; expected none");
            if (*end != '\0') refuse("expected the selected %s, a number, after 8 rows", name);
            if (number < 0 || number >= SIZE) refuse("%s %s is off the board (0 to 7)", name, word);
            selected[count++] = (int)number;
        }
    }
    if (count < 2) refuse("no bubble is selected; expected a row and a column last");
}

/* ---- The command line ---- */

static const char USAGE[] =
    "Usage: bubbles [FILE]\n"
    "Deletes the selected bubble and all that are linked to it by its colour.\n"
    "FILE (default: bubbles.txt) holds 8 rows of 8 bubbles (b g r v y), then the\n"
    "row and column of the selected one, counted from 0 at the top left.\n";

int main(int argc, char *argv[]) {
    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        fputs(USAGE, stdout);
    } else if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        fprintf(stderr, "bubbles: unexpected argument '%s'\n%s", argv[argc - 1], USAGE);
        return 2;
    } else {
        char board[SIZE][SIZE];
        int selected[2];
        if (argc == 2) file_name = argv[1];
        file = fopen(file_name, "rb");
        if (!file) refuse("cannot open: %s", strerror(errno));
        read_board(board);
        read_selection(selected);
        fclose(file);
        play(board, selected[0], selected[1]);
    }
    if (fflush(stdout) == 0 && !ferror(stdout)) return 0;
    perror("bubbles: cannot write the output");
    return 1;
}
