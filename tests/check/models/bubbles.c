/* A Bubble Breaker program with a recursive fill. */
#include "model.h"

#include <string.h>

enum {
    OTHER_FILE,
    KEYBOARD_INPUT,
    NEEDS_CRLF,
    LAST_BUBBLE,
    COLUMN_FIRST,
    FROM_ONE,
    ECHOES_FROM_ONE,
    PURPLE,
    LONE_STAYS,
    NEVER_LEFT,
    NEVER_UP,
    NEIGHBOURS_ONLY,
    SHALLOW,
    DIAGONALS,
    WRAPS,
    SHORT_OF_ROW_7,
    COUNTS_HIGH,
    NO_FULL_STOP,
    NO_FINAL_BOARD,
    CRASHES_IN_CORNER,
    HANGS_LAST,
    STRAYS,
    UNSET,
    STRUCTURE,
    SLIP_COUNT
};

static const slip SLIPS[SLIP_COUNT] = {
    [OTHER_FILE] = {"other-file", "file-name"},
    [KEYBOARD_INPUT] = {"keyboard", "keyboard"},
    [NEEDS_CRLF] = {"needs-crlf", "reading"},
    [LAST_BUBBLE] = {"last-bubble", "reading"},
    [COLUMN_FIRST] = {"column-first", "selection"},
    [FROM_ONE] = {"from-one", "selection"},
    [ECHOES_FROM_ONE] = {"echoes-from-one", "selection"},
    [PURPLE] = {"purple", "colour"},
    [LONE_STAYS] = {"lone-stays", "lone-bubble"},
    [NEVER_LEFT] = {"never-left", "missing-direction"},
    [NEVER_UP] = {"never-up", "missing-direction"},
    [NEIGHBOURS_ONLY] = {"neighbours-only", "not-spreading"},
    [SHALLOW] = {"shallow", "not-spreading"},
    [DIAGONALS] = {"diagonals", "diagonals"},
    [WRAPS] = {"wraps", "bound"},
    [SHORT_OF_ROW_7] = {"short-of-row-7", "bound"},
    [COUNTS_HIGH] = {"counts-high", "count"},
    [NO_FULL_STOP] = {"no-full-stop", "wording"},
    [NO_FINAL_BOARD] = {"no-final-board", "lone-bubble"},
    [CRASHES_IN_CORNER] = {"crashes-in-corner", "bound"},
    [HANGS_LAST] = {"hangs-last", "wording"},
    [STRAYS] = {"strays", "memory"},
    [UNSET] = {"unset", "memory"},
    [STRUCTURE] = {"structure", "structures"},
};

static const slip_set ENTANGLED[] = {0};

enum { SIDE = 8 };

typedef struct {
    slip_set slips;
    run_record run;
    text_buffer output;
    char cells[SIDE][SIDE];
    dew_cell selected;
    char colour;
} breaker;

static bool has(const breaker *b, int32_t which) {
    return b->slips & SLIP(which);
}

/* Returns false if it gives up. */
static bool read_game(breaker *b, const run_input *input) {
    if (has(b, OTHER_FILE) && !input->substitutes_file) {
        strcpy(b->run.missing_file, "input.txt");
        return false;
    }
    const char *text = input->file;
    if (has(b, NEEDS_CRLF) && !strchr(text, '\r')) return false;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        text += strspn(text, " \r\n");
        b->cells[i / SIDE][i % SIDE] = *text++;
    }
    if (has(b, LAST_BUBBLE)) b->cells[SIDE - 1][SIDE - 1] = 'b';
    b->run.has_read_keys = has(b, KEYBOARD_INPUT);
    if (b->run.has_read_keys) text = input->typed;
    char *rest;
    const int32_t first = (int32_t)strtol(text, &rest, 10) - has(b, FROM_ONE);
    const int32_t second = (int32_t)strtol(rest, &rest, 10) - has(b, FROM_ONE);
    b->selected = has(b, COLUMN_FIRST) ? (dew_cell){second, first} : (dew_cell){first, second};
    return rest != text && dew_is_inside(b->selected, SIDE, SIDE);
}

static void print_board(breaker *b, const char *heading) {
    append(&b->output, "%s\n", heading);
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        append(&b->output, "%c%c", b->cells[i / SIDE][i % SIDE], (i + 1) % SIDE ? ' ' : '\n');
}

static int32_t fill(breaker *b, dew_cell at, int32_t depth) {
    if (has(b, WRAPS)) at = (dew_cell){(at.row + SIDE) % SIDE, (at.col + SIDE) % SIDE};
    if (has(b, STRAYS) && at.row == SIDE - 1) add_stray(&b->run, 2);
    if (!dew_is_inside(at, SIDE - has(b, SHORT_OF_ROW_7), SIDE)) return 0;
    if (b->cells[at.row][at.col] != b->colour) return 0;
    b->cells[at.row][at.col] = '_';
    if ((has(b, NEIGHBOURS_ONLY) && depth == 1) || (has(b, SHALLOW) && depth == 12)) return 1;
    int32_t count = 1;
    for (int32_t down = has(b, NEVER_UP) ? 0 : -1; down <= 1; down++) {
        for (int32_t right = has(b, NEVER_LEFT) ? 0 : -1; right <= 1; right++) {
            if (down == 0 || right == 0 || has(b, DIAGONALS))
                count += fill(b, (dew_cell){at.row + down, at.col + right}, depth + 1);
        }
    }
    return count;
}

static void play(breaker *b, bool has_garbage) {
    const dew_cell at = b->selected;
    b->colour = b->cells[at.row][at.col];
    print_board(b, "Initial Board:");
    const int32_t first = has(b, ECHOES_FROM_ONE);
    append(&b->output, "\nBubble selected at (%d,%d) is %s.\n", at.row + first, at.col + first,
           has(b, PURPLE) && b->colour == 'v' ? "purple" : name_colour(b->colour).text);
    if (has(b, CRASHES_IN_CORNER) && at.row == 0 && at.col == 0) {
        end_badly(&b->run, RUN_CRASHED);
        return;
    }
    int32_t count = fill(b, at, 0);
    if (has(b, LONE_STAYS) && count == 1) b->cells[at.row][at.col] = b->colour;
    if (has(b, COUNTS_HIGH)) count++;
    if (has(b, UNSET) && has_garbage) count += 12345;
    append(&b->output, "Number of bubbles deleted: %d%s\n", count, has(b, NO_FULL_STOP) ? "" : ".");
    if (!has(b, NO_FINAL_BOARD)) print_board(b, "\nFinal Board:");
    if (has(b, HANGS_LAST)) end_badly(&b->run, RUN_ENDLESS);
}

static run_record run_breaker(slip_set slips, const run_input *input) {
    breaker b = {.slips = slips};
    if (read_game(&b, input)) play(&b, input->has_garbage);
    b.run.output = finish_text(&b.output);
    return b.run;
}

static char *write_source(slip_set slips) {
    return format_text("%s\nint main() { fscanf(); }\n",
                       slips & SLIP(STRUCTURE) ? "struct cell { int row; };" : "");
}

const model BUBBLE_BREAKER = {"Bubble Breaker", &BUBBLES_EXERCISE, SLIPS,       SLIP_COUNT,
                              .impossible = 0,  ENTANGLED,         run_breaker, write_source};
