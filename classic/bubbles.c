/* Bubble Breaker: select a bubble, and its whole same-colour group is deleted.
 *
 *     cc -std=c99 -o bubbles bubbles.c && ./bubbles
 *
 * As the exercise demands, there are no structures and no dynamic memory.
 * The game comes first; the rest of the file reads bubbles.txt.
 */
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 8, DELETED = '_' };

static const char COLOURS[] = "bgrvy";
static const char *const COLOUR_NAMES[] = {"blue", "green", "red", "violet", "yellow"};

static const char USAGE[] =
    "Usage: bubbles [FILE]\n"
    "Deletes the selected bubble and all that are linked to it by its colour.\n"
    "FILE (default: bubbles.txt) holds 8 rows of 8 bubbles (b g r v y), then the\n"
    "row and column of the selected one, counted from 0 at the top left.\n";

static void read_game(const char *path, char board[SIZE][SIZE], int32_t selected[2]);

/* ---- The game ---- */

static void print_board(const char *heading, char board[SIZE][SIZE]) {
    puts(heading);
    for (int32_t row = 0; row < SIZE; row++) {
        for (int32_t col = 0; col < SIZE; col++) {
            printf("%c%c", board[row][col], col < SIZE - 1 ? ' ' : '\n');
        }
    }
}

/* Returns how many went. A deleted bubble no longer matches, so none is counted twice. */
static int32_t delete_group(char board[SIZE][SIZE], int32_t row, int32_t col, char colour) {
    if (row < 0 || row >= SIZE || col < 0 || col >= SIZE || board[row][col] != colour) {
        return 0;
    }
    board[row][col] = DELETED;
    int32_t deleted = 1;
    deleted += delete_group(board, row - 1, col, colour);
    deleted += delete_group(board, row + 1, col, colour);
    deleted += delete_group(board, row, col - 1, colour);
    deleted += delete_group(board, row, col + 1, colour);
    return deleted;
}

static void play(const char *path) {
    char board[SIZE][SIZE];
    int32_t selected[2];
    read_game(path, board, selected);

    const int32_t row = selected[0];
    const int32_t col = selected[1];
    const char colour = board[row][col];
    const char *const name = COLOUR_NAMES[strchr(COLOURS, colour) - COLOURS];

    print_board("Initial Board:", board);
    printf("\nBubble selected at (%d,%d) is %s.\n", row, col, name);
    printf("Number of bubbles deleted: %d.\n\n", delete_group(board, row, col, colour));
    print_board("Final Board:", board);
}

int main(int argc, char *argv[]) {
    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        fputs(USAGE, stdout);
    } else if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        fprintf(stderr, "bubbles: unexpected argument '%s'\n%s", argv[argc - 1], USAGE);
        return 2;
    } else {
        play(argc == 2 ? argv[1] : "bubbles.txt");
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("bubbles: cannot write the output");
        return 1;
    }
    return 0;
}

/* ---- Reading text, however it was saved ---- */

enum { MAX_BYTES = 256 * 1024 * 1024, MAX_LINE = 65536, NO_LINE = 0, NOT_ASCII = 0x7F };

static const char *file_name;
static FILE *file;
static int32_t bytes_read;
static int32_t line_number;

#ifdef __GNUC__
static void refuse(int32_t line, const char *format, ...) __attribute__((noreturn));
#endif

static void refuse(int32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, line == NO_LINE ? "%s: " : "%s:%d: ", file_name, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

static int32_t read_byte(void) {
    const int32_t byte = getc(file);
    if (byte == EOF && ferror(file)) refuse(NO_LINE, "cannot read: %s", strerror(errno));
    if (byte != EOF && ++bytes_read > MAX_BYTES) refuse(NO_LINE, "larger than the 256 MB limit");
    return byte;
}

/* UTF-16 announces itself in its first byte; anything else is UTF-8 or, failing that, Latin-1. */
static int32_t read_unicode(void) {
    static int32_t first_byte;
    int32_t code = read_byte();
    if (bytes_read == 1) first_byte = code;
    if (code != EOF && first_byte >= 0xFE) {
        const int32_t other = read_byte();
        if (other == EOF) refuse(NO_LINE, "the UTF-16 text ends in half a character");
        return first_byte == 0xFF ? other << 8 | code : code << 8 | other;
    }
    const int32_t more = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    for (int32_t i = 0; i < more; i++) {
        if ((ungetc(getc(file), file) & 0xC0) != 0x80) return NOT_ASCII;
        code = (i == 0 ? code & 0x3F >> more : code) << 6 | (read_byte() & 0x3F);
    }
    return more > 0 && code < 0x80 ? NOT_ASCII : code;
}

/* Quotes, cell separators and invisible marks all come out as plain spaces. */
static char simplify(int32_t code) {
    const bool is_invisible = code == 0xA0 || code == 0xFEFF || code == 0x200B || code == 0x202F;
    const bool is_curly_quote = code >= 0x2018 && code <= 0x201D;
    if (is_invisible || is_curly_quote) return ' ';
    if (code == 0) refuse(line_number, "a NUL byte where text is expected; save it as UTF-8");
    if (code < NOT_ASCII && strchr("\t,;\"'\x1A", code)) return ' ';
    return (char)(code < ' ' || code > NOT_ASCII ? NOT_ASCII : tolower(code));
}

/* Lines end in LF, CRLF or CR. Returns false at the end of the file. */
static bool read_line(char line[MAX_LINE]) {
    static bool after_cr;
    int32_t length = 0;
    int32_t code = read_unicode();
    if (after_cr && code == '\n') code = read_unicode();
    if (code == EOF) return false;
    line_number++;
    for (; code != EOF && code != '\n' && code != '\r'; code = read_unicode()) {
        if (length == MAX_LINE - 1) refuse(line_number, "over %d characters in one line", length);
        line[length++] = simplify(code);
    }
    line[length] = '\0';
    after_cr = code == '\r';
    return true;
}

/* Returns the next line that is neither blank nor a code fence, or NULL at the end. */
static const char *next_line(void) {
    static char line[MAX_LINE];
    while (read_line(line)) {
        const char *const text = line + strspn(line, " ");
        if (*text != '\0' && strncmp(text, "```", 3) != 0) return text;
    }
    return NULL;
}

/* ---- Reading the board and the selection ---- */

/* A title has a word in it. A line made mostly of colours is a row, even a damaged one. */
static bool is_title(const char *line) {
    bool has_word = false;
    int32_t letters_in_a_row = 0;
    int32_t colours = 0;
    int32_t others = 0;
    for (; *line != '\0'; line++) {
        letters_in_a_row = isalpha(*line) || *line == NOT_ASCII ? letters_in_a_row + 1 : 0;
        has_word = has_word || letters_in_a_row >= 3;
        colours += strchr(COLOURS, *line) != NULL;
        others += strchr(COLOURS, *line) == NULL && *line != ' ';
    }
    return has_word && others > colours;
}

static bool is_selection(const char *line) {
    return line[strspn(line, "0123456789+-()[] ")] == '\0';
}

static void read_row(const char *line, char row[SIZE]) {
    int32_t count = 0;
    for (; *line != '\0'; line++) {
        if (*line == ' ') continue;
        if (*line == NOT_ASCII) {
            refuse(line_number, "a special character is no colour; expected b, g, r, v or y");
        }
        if (!strchr(COLOURS, *line)) {
            refuse(line_number, "'%c' is no colour; expected b, g, r, v or y", *line);
        }
        if (count < SIZE) row[count] = *line;
        count++;
    }
    if (count != SIZE) refuse(line_number, "%d bubbles where %d are expected", count, SIZE);
}

/* The row and the column may share a line or have one each. */
static void read_selection(int32_t selected[2]) {
    static const char *const NAMES[] = {"row", "column"};
    static const char GAPS[] = " ()[]";
    int32_t count = 0;
    for (const char *text = next_line(); text; text = next_line()) {
        while (*(text += strspn(text, GAPS)) != '\0') {
            if (count == 2) refuse(line_number, "more text after the selection; expected none");
            char *end;
            const int64_t number = strtoll(text, &end, 10);
            if (end == text || (*end != '\0' && !strchr(GAPS, *end))) {
                refuse(line_number, "expected the selected %s, a whole number, after %d rows",
                       NAMES[count], SIZE);
            }
            if (number < 0 || number >= SIZE) {
                refuse(line_number, "%s %.*s is off the board; expected 0 to %d", NAMES[count],
                       (int)(end - text), text, SIZE - 1);
            }
            selected[count++] = (int32_t)number;
            text = end;
        }
    }
    if (count == 0) refuse(NO_LINE, "no bubble is selected; expected a row and a column last");
    if (count == 1) refuse(NO_LINE, "the selection has a row but no column; expected both");
}

static void read_game(const char *path, char board[SIZE][SIZE], int32_t selected[2]) {
    file_name = path;
    file = fopen(path, "rb");
    if (!file) refuse(NO_LINE, "cannot open: %s", strerror(errno));

    const char *line = next_line();
    while (line && is_title(line)) line = next_line();
    if (!line) refuse(NO_LINE, "the file holds no board; expected %d rows of bubbles", SIZE);
    read_row(line, board[0]);
    for (int32_t row = 1; row < SIZE; row++) {
        line = next_line();
        if (!line || is_selection(line)) {
            refuse(line ? line_number : NO_LINE, "%d rows where %d are expected", row, SIZE);
        }
        read_row(line, board[row]);
    }
    read_selection(selected);
    fclose(file);
}
