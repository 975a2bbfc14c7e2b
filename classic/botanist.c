/* The Botanist's Forest: a botanist walks at random among the trees, drinking
 * 1 ml a step, to find a rare flower before he faints.
 *
 *     cc -o botanist botanist.c && ./botanist
 */
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { OPEN = ' ', TREE = '#', BOTANIST = 'B', FLOWER = 'F' };
enum { NOWHERE, UP, DOWN, LEFT, RIGHT, START };

/* Each type is an array of one, so that a function given a Forest can change it. */
typedef struct {
    int **Map;       /* Map[row][col] */
    char **Way_Back; /* from each cell, towards the start; NOWHERE until he has been there */
    int Width;       /* the exercise's name for the number of rows */
    int Height;      /* and for the number of columns */
    int Flower_X, Flower_Y;
} Forest[1];

typedef struct {
    int Coord_X, Coord_Y; /* X is the row */
    int Water_Bottle_Size;
} Botanist[1];

void init_game(Forest forest, Botanist botanist);
void print_map(Forest forest);
void search(Forest forest, Botanist botanist, int steps);

/* ---- The exercise ---- */

/* In the order of the directions above. */
static const int ROW_STEP[] = {0, -1, 1, 0, 0};
static const int COL_STEP[] = {0, 0, 0, -1, 1};
static const char OPPOSITE[] = {NOWHERE, DOWN, UP, RIGHT, LEFT};

static unsigned long long seed;
static int is_wandering; /* he is forgetful, or has seen all there is */

/* Does the job of rand() % limit, but alike on every computer. The recipe is SplitMix64. */
static int random_below(int limit) {
    seed += 0x9E3779B97F4A7C15;
    unsigned long long bits = seed;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    bits = bits ^ (bits >> 31);
    return (int)(((bits >> 32) * limit) >> 32);
}

static int would_step_on(Forest forest, int x, int y) {
    if (x < 0 || x >= forest->Width || y < 0 || y >= forest->Height) return 0;
    return forest->Map[x][y] != TREE && (is_wandering || forest->Way_Back[x][y] == NOWHERE);
}

/* Picks evenly among the neighbours that he would step on. Looking costs no water. */
static int pick_way(Forest forest, int x, int y) {
    int ways[4], count = 0;
    for (int way = UP; way <= RIGHT; way++) {
        if (would_step_on(forest, x + ROW_STEP[way], y + COL_STEP[way])) ways[count++] = way;
    }
    return count == 0 ? NOWHERE : ways[random_below(count)];
}

/* New ground first, then back the way he came, and when that runs out too, anywhere. */
static int choose_way(Forest forest, int x, int y) {
    const int way = pick_way(forest, x, y);
    if (way != NOWHERE || is_wandering) return way;
    if (forest->Way_Back[x][y] != START) return forest->Way_Back[x][y];
    is_wandering = 1;
    return pick_way(forest, x, y);
}

static void take_step(Forest forest, Botanist botanist) {
    const int way = choose_way(forest, botanist->Coord_X, botanist->Coord_Y);
    if (way == NOWHERE) {
        botanist->Water_Bottle_Size = 0; /* walled in: he faints where he stands */
        return;
    }
    const int x = botanist->Coord_X + ROW_STEP[way];
    const int y = botanist->Coord_Y + COL_STEP[way];
    forest->Map[botanist->Coord_X][botanist->Coord_Y] = OPEN;
    if (forest->Map[x][y] != FLOWER) forest->Map[x][y] = BOTANIST;
    if (forest->Way_Back[x][y] == NOWHERE) forest->Way_Back[x][y] = OPPOSITE[way];
    botanist->Coord_X = x;
    botanist->Coord_Y = y;
    botanist->Water_Bottle_Size--;
}

static int is_on_flower(Forest forest, Botanist botanist) {
    return botanist->Coord_X == forest->Flower_X && botanist->Coord_Y == forest->Flower_Y;
}

/* He stops on the flower, on his last drop, or for a rest after `steps` steps. */
void search(Forest forest, Botanist botanist, int steps) {
    if (is_on_flower(forest, botanist) || botanist->Water_Bottle_Size == 0 || steps <= 0) return;
    take_step(forest, botanist);
    search(forest, botanist, steps - 1);
}

void print_map(Forest forest) {
    for (int x = 0; x < forest->Width; x++) {
        for (int y = 0; y < forest->Height; y++) {
            putchar(forest->Map[x][y]);
            putchar(y < forest->Height - 1 ? ' ' : '\n');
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
    /* Each call of search takes room on the stack, so a long walk is made in stretches. */
    while (!is_on_flower(forest, botanist) && botanist->Water_Bottle_Size > 0) {
        search(forest, botanist, 1000);
    }
    print_map(forest);
    if (is_on_flower(forest, botanist)) {
        printf("I have found it on (%d,%d)!\n", botanist->Coord_X, botanist->Coord_Y);
    } else {
        printf("Help! I am on (%d,%d)\n", botanist->Coord_X, botanist->Coord_Y);
    }
    for (int x = 0; x < forest->Width; x++) {
        free(forest->Map[x]);
        free(forest->Way_Back[x]);
    }
    free(forest->Map);
    free(forest->Way_Back);
}

/* ---- Reading lines, however the file was saved ---- */

enum { MAX_BYTES = 256 * 1024 * 1024, MAX_LINE = 65536, MAX_SIDE = 4096, MAX_WATER = 1000000000 };

static const char PADDING[] = " \t,;";

/* What editors add unasked. */
static const char *const EXTRAS[] = {
    "\u00A0", "\u202F", "\xA0",                                     /* three kinds of space */
    "'",      "\u2018", "\u2019", "\u201A",   "\u201C",   "\u201D", /* quotes */
    "\uFEFF", "\u200B", "\x1A",   "\xFF\xFE", "\xFE\xFF", "\f",     /* unseen marks */
    "\x18",   "\x19",   "\x1C",   "\x1D",     "\v",       NULL      /* their halves in UTF-16 */
};

static const char *file_name;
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

static void *allocate(int count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) refuse("out of memory");
    return memory;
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

/* Writes plain quotes over the extras, then takes all the quotes out. */
static void remove_extras(void) {
    for (int i = 0; EXTRAS[i]; i++) {
        for (char *at = line; (at = strstr(at, EXTRAS[i]));) {
            memset(at, '"', strlen(EXTRAS[i]));
            if (i < 3) *at = ' '; /* the three kinds of space */
        }
    }
    int length = 0;
    for (int i = 0; line[i] != '\0'; i++) {
        if (line[i] != '"') line[length++] = line[i];
    }
    line[length] = '\0';
}

/* Reads the next line that is neither empty nor a code fence. Returns 0 at the end. */
static int read_line(void) {
    while (!feof(file)) {
        int length = 0;
        for (int byte = read_byte(); byte != '\n' && byte != EOF; byte = read_byte()) {
            if (length == MAX_LINE - 1) refuse("the next line is over the limit of 64 KB");
            line[length++] = (char)toupper(byte);
        }
        line[length] = '\0';
        line_number++;
        if (length > 0) remove_extras();
        if (line[0] != '\0' && strncmp(line + strspn(line, PADDING), "```", 3) != 0) return 1;
    }
    line_number = 0; /* no line is to blame for what is missing */
    return 0;
}

static int is_blank(const char *text) {
    return text[strspn(text, PADDING)] == '\0';
}

/* ---- Reading the forest ---- */

/* The rows as they were written: one character a cell, with a space for an empty one. */
static char *rows[2 * MAX_SIDE];
static int row_lines[2 * MAX_SIDE], row_count;

static int is_title(void) {
    int letters = 0;
    for (int i = 0; line[i] != '\0'; i++) {
        letters = isalpha((unsigned char)line[i]) ? letters + 1 : 0;
        const int next = line[i + 1] == ' ' ? line[i + 2] : line[i + 1];
        if (letters == 2 && isdigit((unsigned char)next)) return 1; /* as in "HW2" */
        if (letters == 3 || (!isprint((unsigned char)line[i]) && line[i] != '\t')) return 1;
    }
    return 0;
}

/* The line must hold just `count` whole numbers from `least` to `most`. */
static void read_numbers(const char *what, int count, int least, int most, int numbers[]) {
    while (line_number > 0 && is_blank(line)) read_line();
    if (line_number == 0) refuse("the file holds no forest: it ends where %s is expected", what);
    char *text = line;
    for (int i = 0; i < count; i++) {
        const char *digits = text + strspn(text, i == 0 ? PADDING : " \t,;X");
        const long number = strtol(digits, &text, 10);
        if (text == digits || (i == count - 1 && !is_blank(text))) {
            refuse("expected %s, as %s", what, count == 1 ? "one whole number" : "rows,columns");
        }
        if (number < least) refuse("%s is below %d", what, least);
        if (number > most) refuse("%s is over the limit of %d", what, most);
        numbers[i] = (int)number;
    }
}

/* Splits by hand, because strtok would swallow the empty cells.
 * A line with no separator is a drawing, where each character is a cell. */
static char *split_row(const char *text) {
    const char *separators = strpbrk(text, ",;") ? ",;" : "\t";
    const int is_drawing = !strpbrk(text, separators);
    char *cells = (char *)allocate((int)strlen(text) + 2, 1);
    int y = 0;
    for (cells[0] = OPEN; *text != '\0'; text++) {
        if (!strchr(PADDING, *text)) {
            if (!isprint((unsigned char)*text)) refuse("a special character; expected # B F or .");
            if (!strchr("#BF.", *text)) refuse("'%c' is no tree, botanist, flower or dot", *text);
            if (cells[y] != OPEN) refuse("two marks in one cell; expected a comma between");
            cells[y] = *text;
        }
        const int ends_cell = is_drawing ? text[1] != '\0' : strchr(separators, *text) != NULL;
        if (ends_cell) cells[++y] = OPEN;
    }
    return cells;
}

/* The size's indent, or the empty columns before it, are no part of the map either. */
static void read_rows(void) {
    static char margin[MAX_LINE];
    const size_t indent = strspn(line, PADDING);
    memcpy(margin, line, indent);
    while (read_line()) {
        if (row_count == 2 * MAX_SIDE && is_blank(line)) continue;
        if (row_count == 2 * MAX_SIDE) refuse("more rows than the limit of %d", MAX_SIDE);
        const int has_margin = strncmp(line, margin, indent) == 0 && line[indent] != '\0';
        row_lines[row_count] = line_number;
        rows[row_count++] = split_row(has_margin ? line + indent : line);
    }
}

/* A blank line is open ground if it is as wide as the map, and the map still lacks rows. */
static int is_map_row(const char *row, int columns, int rows_lacking) {
    return !is_blank(row) || ((int)strlen(row) >= columns && rows_lacking > 0);
}

/* Empty cells past the end of a row are a spreadsheet's padding. */
static int has_length(const char *row, int columns) {
    return (int)strlen(row) >= columns && is_blank(row + columns);
}

static int fits(int rows_lacking, int columns) {
    for (int i = 0; i < row_count; i++) {
        if (!is_map_row(rows[i], columns, rows_lacking)) continue;
        if (!has_length(rows[i], columns)) return 0;
        rows_lacking--;
    }
    return rows_lacking == 0;
}

static void fill_row(Forest forest, Botanist botanist, int x, const char *row) {
    forest->Map[x] = (int *)allocate(forest->Height, sizeof(int));
    forest->Way_Back[x] = (char *)allocate(forest->Height, sizeof(char));
    for (int y = 0; y < forest->Height; y++) {
        forest->Map[x][y] = row[y] == '.' ? (int)OPEN : row[y];
        if (row[y] == BOTANIST) {
            if (botanist->Coord_X >= 0) refuse("a second botanist; expected only one B");
            botanist->Coord_X = x;
            botanist->Coord_Y = y;
            forest->Way_Back[x][y] = START;
        } else if (row[y] == FLOWER) {
            if (forest->Flower_X >= 0) refuse("a second flower; expected only one F");
            forest->Flower_X = x;
            forest->Flower_Y = y;
        }
    }
}

static void fill_map(Forest forest, Botanist botanist) {
    forest->Map = (int **)allocate(forest->Width, sizeof(int *));
    forest->Way_Back = (char **)allocate(forest->Width, sizeof(char *));
    botanist->Coord_X = forest->Flower_X = -1;
    int x = 0;
    for (int i = 0; i < row_count; i++) {
        if (!is_map_row(rows[i], forest->Height, forest->Width - x)) continue;
        line_number = row_lines[i];
        if (!has_length(rows[i], forest->Height)) {
            refuse("%d cells where %d are expected", (int)strlen(rows[i]), forest->Height);
        }
        if (x < forest->Width) fill_row(forest, botanist, x, rows[i]);
        x++;
    }
    line_number = 0;
    if (x != forest->Width) refuse("%d rows where %d are announced", x, forest->Width);
    if (botanist->Coord_X < 0) refuse("there is no botanist; expected one B on the map");
    if (forest->Flower_X < 0) refuse("there is no flower; expected one F on the map");
}

static void open_file(void) {
    const int is_named = file_name != NULL;
    if (!is_named) file_name = "init.csv";
    file = fopen(file_name, "rb");
    if (!file && !is_named && errno == ENOENT) {
        file = fopen("init.txt", "rb");
        if (file) file_name = "init.txt";
    }
    if (!file) refuse("cannot open: %s", strerror(errno));
}

void init_game(Forest forest, Botanist botanist) {
    int size[2];
    open_file();
    while (read_line() && (is_blank(line) || is_title())) continue;
    read_numbers("the water", 1, 0, MAX_WATER, &botanist->Water_Bottle_Size);
    read_line();
    read_numbers("the size", 2, 1, MAX_SIDE, size);
    read_rows();
    fclose(file);

    /* The size is rows,columns, unless only columns,rows fits the map. */
    const int is_turned = !fits(size[0], size[1]) && fits(size[1], size[0]);
    forest->Width = size[is_turned ? 1 : 0];
    forest->Height = size[is_turned ? 0 : 1];
    fill_map(forest, botanist);
    while (row_count > 0) free(rows[--row_count]);
}

/* ---- The command line ---- */

static const char USAGE[] =
    "Usage: botanist [--seed N] [--forgetful] [FILE]\n"
    "Walks the botanist at random until he finds the flower or faints.\n"
    "FILE (default: init.csv, or else init.txt) holds the water in ml, the size as\n"
    "rows,columns, and the map: # a tree, B the botanist, F the flower.\n"
    "  --seed N     repeat a walk exactly\n"
    "  --forgetful  he does not remember where he has been\n";

static void wrong_call(const char *problem, const char *argument) {
    fprintf(stderr, "botanist: %s '%s'\n%s", problem, argument, USAGE);
    exit(2);
}

static void set_seed(const char *text) {
    char *end;
    seed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end != '\0' || seed > LLONG_MAX) {
        wrong_call("--seed takes a whole number from 0 to 2^63-1, not", text);
    }
}

int main(int argc, char *argv[]) {
    int wants_help = 0;
    seed = time(NULL) * 1000000ULL + clock(); /* the clock tells apart runs of the same second */
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            wants_help = 1;
        } else if (strcmp(argv[i], "--forgetful") == 0) {
            is_wandering = 1;
        } else if (strcmp(argv[i], "--seed") == 0) {
            set_seed(++i < argc ? argv[i] : "");
        } else if (argv[i][0] != '-' && !file_name) {
            file_name = argv[i];
        } else {
            wrong_call("unexpected argument", argv[i]);
        }
    }
    if (wants_help) fputs(USAGE, stdout);
    if (!wants_help) play();
    if (fflush(stdout) == 0 && !ferror(stdout)) return 0;
    perror("botanist: cannot write the output");
    return 1;
}
