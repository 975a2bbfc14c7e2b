/* The rules on bit planes, written once for all kernels. A kernel defines these first:
 *
 *   plane                  a vector of SIDE columns, with the floor in each one's lowest bit
 *   from_left, from_right  give each column its neighbour's bits
 *   empty_columns          all ones in each column that is zero
 *   columns_from           all ones in that column and those to its right
 *   is_empty, first_column, count_cells
 */
#include <dewdrop/random.h>

#include <string.h>

/* Plane i holds bit i of each cell's colour, and 0 is a blank. */
typedef struct {
    dew_position position;
    plane planes[DEW_PLANES];
} bitboard;

typedef struct {
    plane filled;
    plane up, right; /* the cells whose neighbour that way has their colour */
    plane movable;
} linkage;

static DEW_INLINE plane filled_cells(const plane planes[]) {
    return planes[0] | planes[1] | planes[2] | planes[3];
}

static DEW_INLINE plane both_ends(plane up, plane right) {
    return up | up << 1 | right | from_left(right);
}

static DEW_INLINE linkage link_cells(const plane planes[]) {
    plane up = filled_cells(planes);
    plane right = up;
    for (int32_t i = 0; i < DEW_PLANES; i++) {
        up &= ~(planes[i] ^ planes[i] >> 1);
        right &= ~(planes[i] ^ from_right(planes[i]));
    }
    return (linkage){filled_cells(planes), up, right, both_ends(up, right)};
}

static DEW_INLINE plane first_cell(plane cells) {
    return cells & -cells & ~columns_from(first_column(cells) + 1);
}

static DEW_INLINE plane grow(plane group, const linkage *links) {
    /* The carry of an addition runs up a whole chain of links at once. */
    group |= ((links->up + (group & links->up)) ^ links->up) | (group >> 1 & links->up);
    return group | from_left(group & links->right) | (from_right(group) & links->right);
}

static DEW_INLINE plane fill(plane seed, const linkage *links) {
    for (;;) {
        const plane group = grow(grow(seed, links), links);
        seed = grow(group, links);
        if (is_empty(seed ^ group)) return group;
    }
}

/* Each round takes the lowest cell of the group out of every column. */
static DEW_INLINE void drop(plane planes[], plane group) {
    do {
        for (int32_t round = 0; round < 2; round++) {
            const plane moving = group | -group;
            for (int32_t i = 0; i < DEW_PLANES; i++)
                planes[i] = (planes[i] & ~moving) | (planes[i] >> 1 & moving);
            group = (group & (group - 1)) >> 1;
        }
    } while (!is_empty(group));
}

static DEW_INLINE void close_columns(plane planes[], int32_t emptied) {
    for (; emptied > 0; emptied--) {
        const plane moving = columns_from(first_column(empty_columns(filled_cells(planes))));
        for (int32_t i = 0; i < DEW_PLANES; i++)
            planes[i] = (planes[i] & ~moving) | (from_right(planes[i]) & moving);
    }
}

static DEW_INLINE void slide_rows(plane planes[]) {
    for (;;) {
        const plane filled = filled_cells(planes);
        const plane moving = filled & from_left(~filled);
        if (is_empty(moving)) return;
        for (int32_t i = 0; i < DEW_PLANES; i++)
            planes[i] = (planes[i] & ~moving) | from_right(planes[i] & moving);
    }
}

static DEW_INLINE int32_t colour_at(const bitboard *board, dew_move move) {
    int32_t colour = 0;
    for (int32_t i = 0; i < DEW_PLANES; i++)
        colour |= (int32_t)(board->planes[i][move / DEW_LANES] >> move % DEW_LANES & 1) << i;
    return colour;
}

static DEW_INLINE void pop(const dew_puzzle *puzzle, const bitboard *from, plane group,
                           dew_move move, bitboard *to) {
    const int32_t size = count_cells(group);
    plane planes[DEW_PLANES];
    const int32_t colour = colour_at(from, move);
    for (int32_t i = 0; i < DEW_PLANES; i++) planes[i] = from->planes[i];
    drop(planes, group);
    const plane emptied = group & ~filled_cells(planes) & 1;
    if (puzzle->rules->slides_right) {
        slide_rows(planes);
    } else if (!is_empty(emptied)) {
        close_columns(planes, count_cells(emptied));
    }
    to->position = from->position;
    to->position.score += puzzle->points[size];
    to->position.cells = (int16_t)(to->position.cells - size);
    to->position.counts[colour - 1] = (int16_t)(to->position.counts[colour - 1] - size);
    for (int32_t i = 0; i < DEW_PLANES; i++) to->planes[i] = planes[i];
}

/* Blank ground adds nothing, and the words go by 16 levels, so that the kernels agree. */
static uint64_t hash_position(const dew_position *position) {
    const bitboard *const board = (const bitboard *)position;
    uint64_t hash = 0;
    for (int32_t base = 0; base < SIDE; base += 16) {
#pragma GCC unroll 4
        for (int32_t i = 0; i < DEW_PLANES; i++) {
            const tally levels = __builtin_convertvector(board->planes[i] >> base, tally);
            uint64_t words[SIDE / 4];
            memcpy(words, &levels, sizeof words);
            for (int32_t w = 0; w < SIDE / 4; w++) {
                hash += (words[w] ^ words[w] >> 31) *
                        (dew_mix(1 + (uint64_t)(4 * base + 8 * i + w)) | 1);
            }
        }
    }
    return dew_mix(hash);
}

static void start(const dew_puzzle *puzzle, dew_position *position) {
    bitboard *const board = (bitboard *)position;
    memset(board, 0, sizeof *board);
    for (int32_t at = 0; at < DEW_MAX_CELLS; at++) {
        const uint32_t colour = puzzle->cells[at];
        if (colour == 0) continue;
        position->cells++;
        position->counts[colour - 1]++;
        for (int32_t i = 0; i < DEW_PLANES; i++)
            board->planes[i][at / DEW_LANES] |= (column)((colour >> i & 1) << at % DEW_LANES);
    }
}

static void play(const dew_puzzle *puzzle, const dew_position *from, dew_move move,
                 dew_position *to) {
    const bitboard *const board = (const bitboard *)from;
    const linkage links = link_cells(board->planes);
    const plane seed =
        first_cell(columns_from(move / DEW_LANES) & (column)(1U << move % DEW_LANES));
    pop(puzzle, board, fill(seed, &links), move, (bitboard *)to);
}

static void list_moves(const dew_position *position, dew_move_list *list) {
    const linkage links = link_cells(((const bitboard *)position)->planes);
    int32_t count = 0;
    for (plane left = links.movable; !is_empty(left); count++) {
        const int32_t col = first_column(left);
        const plane group = ((plane *)list->groups)[count] = fill(first_cell(left), &links);
        list->options[count] = (dew_option){(dew_move)(col * DEW_LANES + __builtin_ctz(left[col])),
                                            (int16_t)count_cells(group)};
        left &= ~group;
    }
    list->count = count;
}

static void play_listed(const dew_puzzle *puzzle, const dew_position *from,
                        const dew_move_list *list, int32_t index, dew_position *to) {
    pop(puzzle, (const bitboard *)from, ((const plane *)list->groups)[index],
        list->options[index].move, (bitboard *)to);
}

static dew_group_facts describe_listed(const dew_position *position, const dew_move_list *list,
                                       int32_t index) {
    const dew_move move = list->options[index].move;
    const plane *const group = &((const plane *)list->groups)[index];
    dew_group_facts facts = {colour_at((const bitboard *)position, move) - 1, move / DEW_LANES};
    while (facts.last_column + 1 < SIDE && (*group)[facts.last_column + 1] != 0)
        facts.last_column++;
    return facts;
}

static int32_t hash_columns(const dew_position *position, uint32_t hashes[DEW_LANES]) {
    const plane *const planes = ((const bitboard *)position)->planes;
    for (int32_t col = 0; col < SIDE; col++) {
        hashes[col] = planes[0][col] * 0x9E3779B1U + planes[1][col] * 0x85EBCA6BU +
                      planes[2][col] * 0xC2B2AE35U + planes[3][col] * 0x27D4EB2FU;
    }
    return count_cells(filled_cells(planes) & 1);
}
