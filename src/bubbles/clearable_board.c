/* Makes a clearable board by playing a game backwards: small groups are pushed into the columns,
 * each in a colour that none of its new neighbours has. Later pushes split and shear the earlier
 * groups, which hides them. The heights always form a staircase down from the side to which the
 * columns close, so nothing ever moves sideways and the game holds under every rule set. */
#include "bubbles/deal.h"

#include <stdlib.h>
#include <string.h>

enum { WINDOW = 16, TRIES_BEFORE_BACKING_UP = 1000 };

typedef struct {
    int16_t col, level; /* of its corner; level 0 is the floor */
    int8_t width, height;
} piece;

typedef struct {
    int32_t rows, cols, colours;
    int8_t *stacks; /* column by column, from the floor up */
    int32_t heights[DEW_MAX_SIDE];
    int32_t full_cols;
    piece *pieces;
    int32_t piece_count, filled;
    dew_random *random;
} builder;

static uint32_t colour_bit(const builder *b, int32_t col, int32_t level) {
    if (col < 0 || col >= b->cols || level < 0 || level >= b->heights[col]) return 0;
    return 1U << b->stacks[col * b->rows + level];
}

static bool fits(const builder *b, piece p) {
    const int32_t ceiling = p.col == 0 ? b->rows : b->heights[p.col - 1];
    return p.col + p.width <= b->cols && b->heights[p.col] + p.height <= ceiling &&
           p.level <= b->heights[p.col + p.width - 1];
}

/* Or -1, if the piece would touch every colour. */
static int32_t pick_colour(const builder *b, piece p) {
    uint32_t touched = 0;
    for (int32_t col = p.col; col < p.col + p.width; col++) {
        touched |= colour_bit(b, col, p.level - 1) | colour_bit(b, col, p.level);
    }
    for (int32_t level = p.level; level < p.level + p.height; level++) {
        touched |= colour_bit(b, p.col - 1, level) | colour_bit(b, p.col + p.width, level);
    }
    const int32_t choices = b->colours - __builtin_popcount(touched);
    if (choices == 0) return -1;
    uint32_t untouched = ~touched;
    for (int32_t skip = dew_random_below(b->random, choices); skip > 0; skip--) {
        untouched &= untouched - 1;
    }
    return __builtin_ctz(untouched);
}

/* With few colours, the gap inside a pair is by far the easiest place to push into. Taking it
 * every time would leave fewer upright pairs than a random board has. */
static bool spares_a_pair(const builder *b, piece p) {
    const uint32_t above = colour_bit(b, p.col, p.level);
    const bool splits = above != 0 && above == colour_bit(b, p.col, p.level - 1);
    return splits && dew_random_below(b->random, 32) > (b->colours - 2) * (b->colours - 2);
}

static void push(builder *b, piece p, int32_t colour) {
    for (int32_t col = p.col; col < p.col + p.width; col++) {
        int8_t *const at = b->stacks + col * b->rows + p.level;
        memmove(at + p.height, at, (size_t)(b->heights[col] - p.level));
        memset(at, colour, (size_t)p.height);
        b->heights[col] += p.height;
    }
    b->pieces[b->piece_count++] = p;
    b->filled += p.width * p.height;
    while (b->full_cols < b->cols && b->heights[b->full_cols] == b->rows) b->full_cols++;
}

static void pull(builder *b) {
    const piece p = b->pieces[--b->piece_count];
    for (int32_t col = p.col; col < p.col + p.width; col++) {
        int8_t *const at = b->stacks + col * b->rows + p.level;
        b->heights[col] -= p.height;
        memmove(at, at + p.height, (size_t)(b->heights[col] - p.level));
    }
    b->filled -= p.width * p.height;
    b->full_cols = DEW_MIN(b->full_cols, p.col);
}

/* As on a random board, runs are longer where colours are few. */
static piece pick_shape(const builder *b) {
    int8_t length = DEW_SMALLEST_GROUP;
    while (length < 5 && dew_random_below(b->random, DEW_MAX(b->colours - 1, 2)) == 0) length++;
    return dew_random_below(b->random, 2) ? (piece){0, 0, 1, length} : (piece){0, 0, length, 1};
}

static bool push_somewhere(builder *b) {
    const int32_t window = DEW_MIN(WINDOW, b->cols - b->full_cols);
    /* Upright pieces fit less often, and the fewer the colours, the more of them are needed. */
    const int32_t tries_a_shape = b->colours <= 3   ? 250
                                  : b->colours == 4 ? 25
                                  : b->colours == 5 ? 6
                                                    : 1;
    piece p = {0};
    for (int32_t i = 0; i < TRIES_BEFORE_BACKING_UP; i++) {
        if (i % tries_a_shape == 0 || i > TRIES_BEFORE_BACKING_UP / 2) p = pick_shape(b);
        p.col = (int16_t)(b->full_cols + dew_random_below(b->random, window));
        p.level = (int16_t)dew_random_below(b->random, b->heights[p.col] + 1);
        const int32_t colour = fits(b, p) && !spares_a_pair(b, p) ? pick_colour(b, p) : -1;
        if (colour >= 0) {
            push(b, p, colour);
            return true;
        }
    }
    return false;
}

/* When stuck it backs up, and further the longer it makes no headway. */
static bool build(builder *b) {
    enum { PATIENCE = 4000 };
    int32_t most_filled = 0;
    int32_t setbacks = 0;
    while (b->full_cols < b->cols && setbacks < PATIENCE) {
        if (!push_somewhere(b)) {
            const int32_t depth = 1 + dew_random_below(b->random, 2 + setbacks++);
            for (int32_t i = 0; i < depth && b->piece_count > 0; i++) pull(b);
        } else if (b->filled > most_filled) {
            most_filled = b->filled;
            setbacks = 0;
        }
    }
    return b->full_cols == b->cols;
}

static dew_cell cell_of(const builder *b, const dew_rules *rules, int32_t col, int32_t level) {
    return (dew_cell){b->rows - 1 - level, rules->closes_right ? b->cols - 1 - col : col};
}

static dew_status copy_out(const builder *b, const dew_rules *rules, dew_board *board,
                           dew_cell_list *solution, dew_error *error) {
    for (int32_t i = 0; i < b->filled; i++) {
        const dew_cell cell = cell_of(b, rules, i / b->rows, i % b->rows);
        board->cells[dew_board_index(board, cell)] = DEW_COLOUR_SYMBOLS[b->stacks[i]];
    }
    for (int32_t i = b->piece_count - 1; solution && i >= 0; i--) {
        if (!dew_cell_list_add(solution, cell_of(b, rules, b->pieces[i].col, b->pieces[i].level))) {
            return DEW_OUT_OF_MEMORY(error);
        }
    }
    return DEW_OK;
}

dew_status dew_fill_backwards(dew_board *board, const dew_rules *rules, int32_t colours,
                              dew_random *random, dew_cell_list *solution, dew_error *error) {
    const size_t area = (size_t)dew_board_area(board);
    if (area < DEW_SMALLEST_GROUP) {
        return DEW_FAIL(error, DEW_BAD_ARGUMENT,
                        "one bubble cannot be cleared; expected two or more");
    }
    builder b = {.rows = board->rows, .cols = board->cols, .colours = colours, .random = random};
    b.stacks = calloc(area, 1);
    b.pieces = calloc(area / DEW_SMALLEST_GROUP, sizeof *b.pieces);
    dew_status status;
    if (!b.stacks || !b.pieces) {
        status = DEW_OUT_OF_MEMORY(error);
    } else if (build(&b)) {
        status = copy_out(&b, rules, board, solution, error);
    } else {
        status = DEW_FAIL(error, DEW_BAD_ARGUMENT,
                          "found no clearable board of this size; try more colours");
    }
    free(b.stacks);
    free(b.pieces);
    return status;
}
