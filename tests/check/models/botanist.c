/* A botanist who walks at random, and one who searches depth first and pays for going back. */
#include "model.h"

#include <string.h>

enum {
    OTHER_FILE,
    NEEDS_LF,
    NEEDS_SPACES,
    ONLY_TEN,
    NO_MAP,
    TRANSPOSES,
    NEVER_UP,
    THROUGH_TREES,
    DIAGONALS,
    LEAPS,
    AVOIDS_FLOWER,
    PAST_THE_EDGE,
    AVOIDS_COLUMN_0,
    UNSEEDED,
    PAYS_TO_LOOK,
    STEP_SHORT,
    STEP_OVER,
    FREE_RETURN,
    GIVES_UP,
    COLUMN_FIRST,
    FROM_ONE,
    CELL_BEFORE,
    OTHER_WORDS,
    CRIES_TWICE,
    NO_HELP,
    STRAYS,
    UNSET,
    CRASHES_LAST,
    LOOPS,
    OTHER_NAME,
    SLIP_COUNT
};

static const slip SLIPS[SLIP_COUNT] = {
    [OTHER_FILE] = {"other-file", "file-name"},
    [NEEDS_LF] = {"needs-lf", "file-forms"},
    [NEEDS_SPACES] = {"needs-spaces", "file-forms"},
    [ONLY_TEN] = {"only-ten", "fixed-size"},
    [NO_MAP] = {"no-map", "no-map"},
    [TRANSPOSES] = {"transposes", "no-map"},
    [NEVER_UP] = {"never-up", "misses-flower"},
    [THROUGH_TREES] = {"through-trees", "jumps"},
    [DIAGONALS] = {"diagonals", "jumps"},
    [LEAPS] = {"leaps", "jumps"},
    [AVOIDS_FLOWER] = {"avoids-flower", "misses-flower"},
    [PAST_THE_EDGE] = {"past-the-edge", "off-the-map"},
    [AVOIDS_COLUMN_0] = {"avoids-column-0", "off-the-map"},
    [UNSEEDED] = {"unseeded", "not-random"},
    [PAYS_TO_LOOK] = {"pays-to-look", "water"},
    [STEP_SHORT] = {"step-short", "water"},
    [STEP_OVER] = {"step-over", "water"},
    [FREE_RETURN] = {"free-return", "water"},
    [GIVES_UP] = {"gives-up", "gives-up"},
    [COLUMN_FIRST] = {"column-first", "wrong-place"},
    [FROM_ONE] = {"from-one", "wrong-place"},
    [CELL_BEFORE] = {"cell-before", "wrong-place"},
    [OTHER_WORDS] = {"other-words", "wording"},
    [CRIES_TWICE] = {"cries-twice", "wording"},
    [NO_HELP] = {"no-help", "no-cry"},
    [STRAYS] = {"strays", "memory"},
    [UNSET] = {"unset", "memory"},
    [CRASHES_LAST] = {"crashes-last", "memory"},
    [LOOPS] = {"loops", "not-recursive"},
    [OTHER_NAME] = {"other-name", "required-names"},
};

static const slip_set ENTANGLED[] = {
    /* 1 ml less and 1 ml more is the right bottle. */
    SLIP(STEP_SHORT) | SLIP(STEP_OVER),
    /* The cell before one step too many is the right cell. */
    SLIP(STEP_OVER) | SLIP(CELL_BEFORE),
    /* A leap overshoots the bend, and either of these lets him round it after all. */
    SLIP(LEAPS) | SLIP(THROUGH_TREES), SLIP(LEAPS) | SLIP(DIAGONALS),
    /* One who walks through trees has none to pay for. */
    SLIP(PAYS_TO_LOOK) | SLIP(THROUGH_TREES),
    /* With no trees to guide him, these leave him stranded beside a flower that he would find. */
    SLIP(GIVES_UP) | SLIP(THROUGH_TREES), SLIP(NEVER_UP) | SLIP(THROUGH_TREES), 0};

enum { MOST_SIDE = 16, DICE_LAG = 31 };

typedef struct {
    slip_set slips;
    run_record run;
    text_buffer output;
    uint32_t dice[DICE_LAG];
    int32_t next_die;
    int32_t rows, cols, water;
    char cells[MOST_SIDE][MOST_SIDE];
    bool is_seen[MOST_SIDE][MOST_SIDE];
    dew_cell at, before;
    bool is_over;
} botanist;

static bool has(const botanist *b, int32_t which) {
    return b->slips & SLIP(which);
}

/* ---- glibc's rand, for which the cases' clocks were chosen ---- */

static int32_t roll(botanist *b) {
    uint32_t *const sum = &b->dice[(b->next_die + 3) % DICE_LAG];
    *sum += b->dice[b->next_die];
    b->next_die = (b->next_die + 1) % DICE_LAG;
    b->run.rolls++;
    return (int32_t)(*sum >> 1);
}

static void seed_dice(botanist *b, int64_t seed) {
    for (int32_t i = 0; i < DICE_LAG; i++, seed = seed * 16807 % INT32_MAX)
        b->dice[i] = (uint32_t)seed;
    for (int32_t i = 0; i < 10 * DICE_LAG; i++) roll(b);
    b->run.rolls = 0;
}

/* ---- The file, the map and the cries ---- */

/* Returns false if it gives up on the file. */
static bool read_map(botanist *b, const char *file) {
    if (has(b, NEEDS_LF) && strchr(file, '\r')) return false;
    if (has(b, NEEDS_SPACES) && (strstr(file, ",,") || strstr(file, "\n,"))) return false;
    char *rest;
    b->water = (int32_t)strtol(file, &rest, 10) - has(b, STEP_SHORT) + has(b, STEP_OVER);
    b->rows = (int32_t)strtol(rest, &rest, 10);
    b->cols = (int32_t)strtol(rest + 1, &rest, 10);
    memset(b->cells, ' ', sizeof b->cells);
    for (dew_cell cell = {-1, 0}; *rest != '\0'; rest++) {
        if (*rest == '\n') cell = (dew_cell){cell.row + 1, 0};
        if (*rest == ',') cell.col++;
        if (*rest == 'B') b->at = b->before = cell;
        if (strchr("#BF", *rest)) b->cells[cell.row][cell.col] = *rest;
    }
    return !has(b, ONLY_TEN) || (b->rows == 10 && b->cols == 10);
}

static void print_map(botanist *b) {
    for (int32_t row = 0; row < b->rows; row++) {
        for (int32_t col = 0; col < b->cols; col++)
            append(&b->output, "%c ", has(b, TRANSPOSES) ? b->cells[col][row] : b->cells[row][col]);
        append(&b->output, "\n");
    }
}

static void cry(botanist *b, bool has_found) {
    b->is_over = true;
    if (!has_found && has(b, NO_HELP)) return;
    dew_cell cell = has(b, CELL_BEFORE) ? b->before : b->at;
    if (has(b, COLUMN_FIRST)) cell = (dew_cell){cell.col, cell.row};
    if (has(b, FROM_ONE)) cell = (dew_cell){cell.row + 1, cell.col + 1};
    const phrase words = has(b, OTHER_WORDS)
                             ? say("%s (%d,%d)", has_found ? "Buldum" : "Imdat", cell.row, cell.col)
                             : cry_at(cell, has_found);
    for (int32_t i = 0; i <= has(b, CRIES_TWICE); i++) append(&b->output, "%s\n", words.text);
}

/* ---- Walking ---- */

static int32_t count_ways(const botanist *b) {
    return has(b, DIAGONALS) ? 8 : 4;
}

/* His own cell, for a way that he never tries. */
static dew_cell look(const botanist *b, int32_t way) {
    static const dew_cell WAYS[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                    {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    if (has(b, NEVER_UP) && WAYS[way].row < 0) return b->at;
    const int32_t length = has(b, LEAPS) && way == 3 ? 2 : 1;
    return (dew_cell){b->at.row + length * WAYS[way].row, b->at.col + length * WAYS[way].col};
}

static bool can_enter(botanist *b, dew_cell to) {
    if (!dew_is_inside(to, b->rows + has(b, PAST_THE_EDGE), b->cols)) return false;
    if (has(b, AVOIDS_COLUMN_0) && to.col == 0) return false;
    if (dew_same_cell(to, b->at)) return false;
    if (b->cells[to.row][to.col] == 'F') return !has(b, AVOIDS_FLOWER);
    return b->cells[to.row][to.col] != '#' || has(b, THROUGH_TREES);
}

static void cry_if_over(botanist *b) {
    const bool has_found = b->cells[b->at.row][b->at.col] == 'F';
    if (has_found || b->water <= 0) cry(b, has_found);
}

static void step(botanist *b, dew_cell to, int32_t cost) {
    b->before = b->at;
    b->at = to;
    b->water -= cost;
    cry_if_over(b);
}

static void turn_away(botanist *b, dew_cell blocked) {
    if (has(b, PAYS_TO_LOOK) && !dew_same_cell(blocked, b->at)) b->water--;
    cry_if_over(b);
}

static void walk_at_random(botanist *b) {
    while (!b->is_over) {
        bool has_exit = false;
        for (int32_t way = 0; way < count_ways(b); way++) has_exit |= can_enter(b, look(b, way));
        if (!has_exit) return;
        const dew_cell to = look(b, roll(b) % count_ways(b));
        if (can_enter(b, to)) {
            step(b, to, 1);
        } else {
            turn_away(b, to);
        }
    }
}

static void backtrack(botanist *b) {
    const dew_cell here = b->at;
    const int32_t first = roll(b) % count_ways(b);
    b->is_seen[here.row][here.col] = true;
    for (int32_t turn = 0; turn < count_ways(b) && !b->is_over; turn++) {
        const dew_cell to = look(b, (first + turn) % count_ways(b));
        if (!can_enter(b, to)) {
            turn_away(b, to);
        } else if (!b->is_seen[to.row][to.col]) {
            step(b, to, 1);
            if (!b->is_over) backtrack(b);
            if (!b->is_over && has(b, GIVES_UP)) cry(b, false);
            if (!b->is_over) step(b, here, !has(b, FREE_RETURN));
        }
    }
}

static run_record run_botanist(slip_set slips, const run_input *input, void (*search)(botanist *)) {
    botanist b = {.slips = slips};
    b.run.seedings = !has(&b, UNSEEDED);
    seed_dice(&b, has(&b, UNSEEDED) ? 1 : input->clock);
    if (has(&b, OTHER_FILE) && !input->substitutes_file) {
        strcpy(b.run.missing_file, "map.txt");
    } else if (read_map(&b, input->file)) {
        if (has(&b, STRAYS)) add_stray(&b.run, 2);
        if (has(&b, UNSET) && input->has_garbage) b.water = 0;
        if (!has(&b, NO_MAP)) print_map(&b);
        cry_if_over(&b);
        if (!b.is_over) search(&b);
        if (!b.is_over) cry(&b, false);
        if (has(&b, CRASHES_LAST)) end_badly(&b.run, RUN_CRASHED);
    }
    b.run.output = finish_text(&b.output);
    return b.run;
}

static run_record run_walker(slip_set slips, const run_input *input) {
    return run_botanist(slips, input, walk_at_random);
}

static run_record run_backtracker(slip_set slips, const run_input *input) {
    return run_botanist(slips, input, backtrack);
}

static char *write_source(slip_set slips) {
    return format_text("void init_game() {}\nvoid %s() {}\nvoid search() { %s }\nint main() {}\n",
                       slips & SLIP(OTHER_NAME) ? "draw" : "print_map",
                       slips & SLIP(LOOPS) ? "while (step());" : "search();");
}

const model RANDOM_WALKER = {"the random walker",
                             &BOTANIST_EXERCISE,
                             SLIPS,
                             SLIP_COUNT,
                             .impossible = SLIP(FREE_RETURN) | SLIP(GIVES_UP),
                             ENTANGLED,
                             run_walker,
                             write_source};
const model BACKTRACKER = {"the backtracker", &BOTANIST_EXERCISE, SLIPS,           SLIP_COUNT,
                           .impossible = 0,   ENTANGLED,          run_backtracker, write_source};
