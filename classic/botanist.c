/* The Botanist's Forest: a botanist walks at random among the trees, drinking
 * 1 ml a step, to find a rare flower before he faints.
 *
 *     cc -std=c99 -o botanist botanist.c && ./botanist
 *
 * The game comes first; the rest of the file reads init.csv.
 */
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_SIDE = 4096, MAX_WATER = 1000000000 };
enum { OPEN = ' ', TREE = '#', BOTANIST = 'B', FLOWER = 'F' };

/* Each type is an array of one, so that a function given a Forest can change it. */
typedef struct {
    int **Map;  /* Map[row][col] */
    int Width;  /* the exercise's name for the number of rows */
    int Height; /* and for the number of columns */
    int Flower_X, Flower_Y;
} Forest[1];

typedef struct {
    int Coord_X, Coord_Y; /* X is the row */
    int Water_Bottle_Size;
} Botanist[1];

void init_game(Forest forest, Botanist botanist);
void print_map(Forest forest);
void search(Forest forest, Botanist botanist, int steps);

/* ---- The game ---- */

typedef enum { NOWHERE, UP, DOWN, LEFT, RIGHT } Direction;

static const int ROW_STEP[] = {0, -1, 1, 0, 0};
static const int COL_STEP[] = {0, 0, 0, -1, 1};
static const Direction OPPOSITE[] = {NOWHERE, DOWN, UP, RIGHT, LEFT};

static uint64_t random_state;
static bool is_wandering; /* he is forgetful, or has seen all there is */
static bool trodden[MAX_SIDE][MAX_SIDE];
static uint8_t way_back[MAX_SIDE][MAX_SIDE]; /* a Direction; NOWHERE at the start */

/* SplitMix64 and not rand(), so that a seed means the same walk on every platform. */
static int random_below(int limit) {
    uint64_t bits = random_state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    bits ^= bits >> 31;
    return (int)((bits >> 32) * (uint64_t)limit >> 32);
}

/* Picks evenly among the neighbours that he would step on. Looking costs no water. */
static Direction pick_neighbour(Forest forest, int row, int col) {
    Direction choices[4];
    int count = 0;
    for (Direction way = UP; way <= RIGHT; way++) {
        const int x = row + ROW_STEP[way];
        const int y = col + COL_STEP[way];
        const bool is_inside = x >= 0 && x < forest->Width && y >= 0 && y < forest->Height;
        if (is_inside && forest->Map[x][y] != TREE && (is_wandering || !trodden[x][y])) {
            choices[count++] = way;
        }
    }
    return count == 0 ? NOWHERE : choices[random_below(count)];
}

/* New ground first, then back the way he came, and when that runs out too, anywhere. */
static Direction choose_step(Forest forest, int row, int col) {
    if (!is_wandering) {
        trodden[row][col] = true;
        const Direction way = pick_neighbour(forest, row, col);
        if (way != NOWHERE) {
            way_back[row + ROW_STEP[way]][col + COL_STEP[way]] = (uint8_t)OPPOSITE[way];
            return way;
        }
        if (way_back[row][col] != NOWHERE) return (Direction)way_back[row][col];
        is_wandering = true;
    }
    return pick_neighbour(forest, row, col);
}

static bool has_found_flower(Forest forest, Botanist botanist) {
    return botanist->Coord_X == forest->Flower_X && botanist->Coord_Y == forest->Flower_Y;
}

static void take_step(Forest forest, Botanist botanist) {
    const Direction way = choose_step(forest, botanist->Coord_X, botanist->Coord_Y);
    if (way == NOWHERE) {
        botanist->Water_Bottle_Size = 0; /* walled in: he faints where he stands */
        return;
    }
    forest->Map[botanist->Coord_X][botanist->Coord_Y] = OPEN;
    botanist->Coord_X += ROW_STEP[way];
    botanist->Coord_Y += COL_STEP[way];
    botanist->Water_Bottle_Size--;
    if (!has_found_flower(forest, botanist)) {
        forest->Map[botanist->Coord_X][botanist->Coord_Y] = BOTANIST;
    }
}

/* Walks at most `steps` steps. A walk is two walks of half the length, so a
 * billion steps nest only 31 calls deep and no bottle can overflow the stack. */
void search(Forest forest, Botanist botanist, int steps) {
    if (steps <= 0 || botanist->Water_Bottle_Size == 0 || has_found_flower(forest, botanist)) {
        return;
    }
    if (steps == 1) {
        take_step(forest, botanist);
    } else {
        search(forest, botanist, steps / 2);
        search(forest, botanist, steps - steps / 2);
    }
}

void print_map(Forest forest) {
    for (int row = 0; row < forest->Width; row++) {
        for (int col = 0; col < forest->Height; col++) {
            putchar(forest->Map[row][col]);
            putchar(col < forest->Height - 1 ? ' ' : '\n');
        }
    }
    putchar('\n');
}

static void play(void) {
    Forest forest;
    Botanist botanist;
    init_game(forest, botanist);

    print_map(forest);
    printf("Searching...\n\n");
    search(forest, botanist, botanist->Water_Bottle_Size);
    print_map(forest);
    printf(has_found_flower(forest, botanist) ? "I have found it on (%d,%d)!\n"
                                              : "Help! I am on (%d,%d)\n",
           botanist->Coord_X, botanist->Coord_Y);

    for (int row = 0; row < forest->Width; row++) free(forest->Map[row]);
    free(forest->Map);
}

/* ---- The command line ---- */

static const char USAGE[] =
    "Usage: botanist [--seed N] [--forgetful] [FILE]\n"
    "Walks the botanist at random until he finds the flower or faints.\n"
    "FILE (default: init.csv, or else init.txt) holds the water in ml, the size as\n"
    "rows,columns, and the map: # a tree, B the botanist, F the flower.\n"
    "  --seed N     repeat a walk exactly\n"
    "  --forgetful  he does not remember where he has been\n";

static const char *file_name;

static void wrong_call(const char *problem, const char *argument) {
    fprintf(stderr, "botanist: %s '%s'\n%s", problem, argument, USAGE);
    exit(2);
}

static uint64_t parse_seed(const char *text) {
    char *end;
    const uint64_t seed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end != '\0' || seed > INT64_MAX) {
        wrong_call("--seed takes a whole number from 0 to 2^63-1, not", text);
    }
    return seed;
}

int main(int argc, char *argv[]) {
    bool wants_help = false;
    /* The stack's address and the clock tell apart runs that start in the same second. */
    random_state = (uint64_t)time(NULL) << 32 ^ (uint64_t)clock() << 20 ^ (uintptr_t)&wants_help;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            wants_help = true;
        } else if (strcmp(argv[i], "--forgetful") == 0) {
            is_wandering = true;
        } else if (strcmp(argv[i], "--seed") == 0) {
            random_state = parse_seed(++i < argc ? argv[i] : "");
        } else if (argv[i][0] != '-' && !file_name) {
            file_name = argv[i];
        } else {
            wrong_call("unexpected argument", argv[i]);
        }
    }
    if (wants_help) {
        fputs(USAGE, stdout);
    } else {
        play();
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("botanist: cannot write the output");
        return 1;
    }
    return 0;
}

/* ---- Reading text, however it was saved ---- */

enum { MAX_BYTES = 256 * 1024 * 1024, MAX_LINE = 65536, NO_LINE = 0, NOT_ASCII = 0x7F };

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

static void *allocate(int count, size_t size) {
    void *const memory = calloc((size_t)count, size);
    if (!memory) refuse(NO_LINE, "out of memory");
    return memory;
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

/* Reads a line as ASCII, without its quotes and invisible marks. False at the end of the file. */
static bool read_line(char line[MAX_LINE]) {
    static bool after_cr;
    int length = 0;
    int32_t code = read_unicode();
    if (after_cr && code == '\n') code = read_unicode();
    if (code == EOF) return false;
    line_number++;
    for (; code != EOF && code != '\n' && code != '\r'; code = read_unicode()) {
        const bool is_quote = code == '"' || code == '\'' || (code >= 0x2018 && code <= 0x201D);
        if (is_quote || code == 0xFEFF || code == 0x200B || code == 0x1A) continue;
        if (code == 0) refuse(line_number, "a NUL byte where text is expected; save it as UTF-8");
        if (code == 0xA0 || code == 0x202F) code = ' ';
        if (code > NOT_ASCII || (code < ' ' && code != '\t')) code = NOT_ASCII;
        if (length == MAX_LINE - 1) refuse(line_number, "over %d characters in one line", length);
        line[length++] = (char)code;
    }
    line[length] = '\0';
    after_cr = code == '\r';
    return true;
}

/* ---- Reading the forest ---- */

static const char PADDING[] = " \t,;";

typedef struct {
    char *cells;
    int length; /* all its cells */
    int used;   /* those up to its last mark: the rest may be a spreadsheet's padding */
    int32_t line;
} Row;

/* Returns the next line that is not a code fence, nor blank unless asked, or NULL at the end. */
static const char *next_line(bool even_if_blank) {
    static char line[MAX_LINE];
    while (read_line(line)) {
        const char *const text = line + strspn(line, PADDING);
        if (*text == '\0' ? even_if_blank && *line : strncmp(text, "```", 3) != 0) return line;
    }
    return NULL;
}

static bool is_title(const char *line) {
    int letters_in_a_row = 0;
    for (; *line != '\0' && letters_in_a_row < 3; line++) {
        letters_in_a_row = isalpha(*line) || *line == NOT_ASCII ? letters_in_a_row + 1 : 0;
    }
    return letters_in_a_row == 3;
}

/* The line must hold exactly `count` whole numbers from `least` to `most`. */
static void read_numbers(const char *line, const char *what, int least, int most, int count,
                         int numbers[]) {
    const char *const form = count == 1 ? "one whole number" : "two whole numbers";
    if (!line) refuse(NO_LINE, "the file holds no forest: it ends where %s is expected", what);
    const char *text = line;
    for (int i = 0; i < count; i++) {
        char *end;
        text += strspn(text, i == 0 ? PADDING : " \t,;xX");
        const int64_t number = strtoll(text, &end, 10);
        if (end == text) refuse(line_number, "found '%.30s'; expected %s, %s", line, what, form);
        if (number < least || number > most) {
            refuse(line_number, "%s has %.*s, which is %s %d", what, (int)(end - text), text,
                   number < least ? "below" : "over the limit of", number < least ? least : most);
        }
        numbers[i] = (int)number;
        text = end;
    }
    if (text[strspn(text, PADDING)] != '\0') {
        refuse(line_number, "found '%.30s'; expected %s, %s", line, what, form);
    }
}

/* Splits by hand, because strtok would swallow the empty cells.
 * A line with no separator is a drawing, where each character is a cell. */
static Row split_row(const char *text) {
    const char *const separators = strpbrk(text, ",;") ? ",;" : strchr(text, '\t') ? "\t" : "";
    Row row = {allocate((int)strlen(text) + 1, 1), 0, 0, line_number};
    for (;; text++) {
        char cell = OPEN;
        const char *const end = text + (*separators ? strcspn(text, separators) : 1);
        for (const char *mark = text; mark < end; mark++) {
            if (*mark == ' ' || *mark == '\t') continue;
            if (*mark == NOT_ASCII) refuse(row.line, "a special character; expected #, B, F or .");
            if (!strchr("#BbFf.", *mark)) {
                refuse(row.line, "'%c' is no tree (#), botanist (B), flower (F) or open ground",
                       *mark);
            }
            if (cell != OPEN) refuse(row.line, "two marks in one cell; expected a comma between");
            cell = (char)toupper(*mark);
        }
        row.cells[row.length++] = cell;
        if (cell != OPEN) row.used = row.length;
        if (*end == '\0') return row;
        if (*separators) text = end;
    }
}

/* A blank line counts as open ground only if it is as wide as the map. */
static bool is_map_row(const Row *row, int cols) {
    return row->used > 0 || row->length >= cols;
}

/* Blank rows below the announced size are padding. */
static int count_map_rows(const Row rows[], int count, int announced, int cols) {
    int found = 0;
    int marked = 0;
    for (int i = 0; i < count; i++) {
        found += is_map_row(&rows[i], cols);
        if (rows[i].used > 0) marked = found;
    }
    return marked > announced ? marked : found < announced ? found : announced;
}

static const Row *find_misfit(const Row rows[], int count, int cols) {
    for (const Row *row = rows; row < rows + count; row++) {
        if (row->used > cols || (row->used > 0 && row->length < cols)) return row;
    }
    return NULL;
}

/* The size is rows,columns wherever that fits, and columns,rows where only that does. */
static void settle_size(Forest forest, const int size[2], const Row rows[], int count) {
    for (int first = 0; first < 2; first++) {
        forest->Width = size[first];
        forest->Height = size[1 - first];
        if (count_map_rows(rows, count, forest->Width, forest->Height) == forest->Width &&
            !find_misfit(rows, count, forest->Height)) {
            return;
        }
    }
    const int found = count_map_rows(rows, count, size[0], size[1]);
    const int cols = found == size[1] ? size[0] : size[1];
    const Row *const misfit = find_misfit(rows, count, cols);
    if (misfit) {
        refuse(misfit->line, "%d cells where %d are expected",
               misfit->used > cols ? misfit->used : misfit->length, cols);
    }
    refuse(NO_LINE, "%d rows where %d are announced", found, size[0]);
}

static void place(const char *what, int *x, int *y, int row, int col, int32_t line) {
    if (*x >= 0) refuse(line, "a second %s; expected only the one on (%d,%d)", what, *x, *y);
    *x = row;
    *y = col;
}

static void fill_map(Forest forest, Botanist botanist, const Row *row) {
    botanist->Coord_X = botanist->Coord_Y = forest->Flower_X = forest->Flower_Y = -1;
    forest->Map = allocate(forest->Width, sizeof *forest->Map);
    for (int x = 0; x < forest->Width; x++, row++) {
        while (!is_map_row(row, forest->Height)) row++;
        forest->Map[x] = allocate(forest->Height, sizeof **forest->Map);
        for (int y = 0; y < forest->Height; y++) {
            const int cell = forest->Map[x][y] = row->cells[y] == '.' ? OPEN : row->cells[y];
            if (cell == BOTANIST) {
                place("botanist", &botanist->Coord_X, &botanist->Coord_Y, x, y, row->line);
            } else if (cell == FLOWER) {
                place("flower", &forest->Flower_X, &forest->Flower_Y, x, y, row->line);
            }
        }
    }
    if (botanist->Coord_X < 0) refuse(NO_LINE, "there is no botanist; expected one B on the map");
    if (forest->Flower_X < 0) refuse(NO_LINE, "there is no flower; expected one F on the map");
}

static void open_file(void) {
    const bool is_default = !file_name;
    if (is_default) file_name = "init.csv";
    file = fopen(file_name, "rb");
    if (!file && is_default && errno == ENOENT) {
        file = fopen("init.txt", "rb");
        if (file) file_name = "init.txt";
    }
    if (!file) refuse(NO_LINE, "cannot open: %s", strerror(errno));
}

void init_game(Forest forest, Botanist botanist) {
    enum { MAX_ROWS = 2 * MAX_SIDE }; /* leaves room for a blank line after each */
    static Row rows[MAX_ROWS];
    int count = 0;
    int size[2];

    open_file();
    const char *line = next_line(false);
    while (line && is_title(line)) line = next_line(false);
    read_numbers(line, "the water", 0, MAX_WATER, 1, &botanist->Water_Bottle_Size);
    line = next_line(false);
    read_numbers(line, "the size", 1, MAX_SIDE, 2, size);

    /* The size's indent, or its spreadsheet's empty columns, are no part of the map either. */
    static char margin[MAX_LINE];
    const size_t indent = strspn(line, PADDING);
    memcpy(margin, line, indent);
    while ((line = next_line(count < MAX_ROWS))) {
        if (count == MAX_ROWS) refuse(line_number, "more rows than the limit of %d", MAX_SIDE);
        const bool has_margin = strncmp(line, margin, indent) == 0 && line[indent] != '\0';
        rows[count++] = split_row(has_margin ? line + indent : line);
    }
    fclose(file);

    settle_size(forest, size, rows, count);
    fill_map(forest, botanist, rows);
    while (count > 0) free(rows[--count].cells);
}
