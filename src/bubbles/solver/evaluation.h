/* The network's view of a position, written once for all kernels. Besides what bitboard.h needs, a
 * kernel defines:
 *
 *   tally             a vector of SIDE 16-bit words
 *   count_pair        counts two planes, column by column, into the bytes of a tally
 *   tally_from_left, tally_from_right
 *   list_columns      a bit for each word that is not zero
 *   run_column_layer  brings one column's units, and their sums, up to date
 */
#include "bubbles/solver/bitboard.h"

#include <math.h>

/* The cells with each value of a colour's two low bits, and of its two high ones. */
typedef struct {
    plane low[4], high[3];
} colour_key;

static DEW_INLINE colour_key make_key(const plane p[]) {
    return (colour_key){{~(p[0] | p[1]), p[0] & ~p[1], ~p[0] & p[1], p[0] & p[1]},
                        {~(p[2] | p[3]), p[2], p[3]}};
}

static DEW_INLINE plane cells_of(const colour_key *key, int32_t colour) {
    return key->low[(colour + 1) & 3] & key->high[(colour + 1) >> 2];
}

static DEW_INLINE plane at_or_below(plane cells) {
    for (int32_t shift = 1; shift < SIDE; shift *= 2) cells |= cells >> shift;
    return cells;
}

static DEW_INLINE plane below_all(plane cells) {
    return ~(cells | -cells);
}

/* The largest group among `cells` that has a fork in it. Any other is too small to matter. */
static DEW_INLINE plane main_group(plane cells, const linkage *links, int32_t *size) {
    const plane left = from_left(links->right);
    const plane down = links->up << 1;
    plane forks = cells & ((links->up & down & (left | links->right)) |
                           (left & links->right & (links->up | down)));
    plane largest = {0};
    *size = 0;
    while (!is_empty(forks)) {
        const plane group = fill(first_cell(forks), links);
        const int32_t count = count_cells(group);
        if (count > *size) {
            *size = count;
            largest = group;
        }
        forks &= ~group;
    }
    return largest;
}

/* How near each cell is to others of its colour. */
typedef struct {
    plane gap_above, rising, falling; /* the colour recurs two above, up to the right, down to it */
    plane alone;                      /* in its column */
    plane none_beside;                /* in the columns on either side */
    plane none_to_fall;               /* in those columns, as high or higher */
} nearness;

static DEW_INLINE nearness find_nearness(const colour_key *key, int32_t colours, int32_t saved) {
    nearness near_by = {0};
    for (int32_t other = 0; other < colours - 1; other++) {
        const plane cells = cells_of(key, other + (other >= saved));
        const plane right = from_right(cells);
        const plane beside = from_left(cells) | right;
        near_by.gap_above |= cells & cells >> 2;
        near_by.rising |= cells & right >> 1;
        near_by.falling |= cells & right << 1;
        near_by.alone |= cells & empty_columns(cells & (cells - 1));
        near_by.none_beside |= cells & empty_columns(beside);
        near_by.none_to_fall |= cells & ~at_or_below(beside);
    }
    return near_by;
}

/* Each bubble is in the saved colour's main group, or a stray of that colour, or buried below one
 * of those, or on top. */
typedef struct {
    plane strays, buried, on_top;
} classes;

/* Returns the size of the main group. */
static DEW_INLINE int32_t count_features(const bitboard *board, const linkage *links,
                                         int32_t colours, const int32_t ranked[], tally pairs[],
                                         classes *found) {
    const colour_key key = make_key(board->planes);
    const plane saved = cells_of(&key, ranked[0]);
    const plane second = cells_of(&key, ranked[1]);
    const plane others = links->filled & ~saved;
    const plane buried = others & at_or_below(saved);
    const plane beneath = others & below_all(saved);
    const plane lone = others & ~links->movable;
    const plane frozen = below_all(others & links->movable);
    const nearness near_by = find_nearness(&key, colours, ranked[0]);
    const plane remote =
        lone & ~(near_by.gap_above | near_by.gap_above << 2 | near_by.rising | near_by.falling |
                 from_left(near_by.rising << 1 | near_by.falling >> 1));
    const plane saved_right = saved & links->right;
    int32_t main_size;
    const plane main = main_group(saved, links, &main_size);

    pairs[DEW_HEIGHT_AND_SAVED] = count_pair(links->filled, saved);
    pairs[DEW_LINKS_ACROSS] = count_pair(saved_right, others & links->right);
    pairs[DEW_BENEATH_AND_BETWEEN] = count_pair(beneath, buried & ~beneath);
    pairs[DEW_SAVED_LINKS] = count_pair(saved & links->up, saved_right & saved_right >> 1);
    pairs[DEW_SAVED_STRAYS] = count_pair(saved & ~main, saved & ~links->movable);
    pairs[DEW_OTHER_LINKS_AND_LONE] = count_pair(others & links->up, lone);
    pairs[DEW_BURIED_AND_REMOTE] = count_pair(lone & buried, remote);
    pairs[DEW_BOTH_AND_GAPPED] = count_pair(remote & buried, near_by.gap_above & ~links->up);
    pairs[DEW_ONLY_IN_COLUMN] = count_pair(near_by.alone, near_by.alone & near_by.none_beside);
    pairs[DEW_HOPELESS_AND_FROZEN] = count_pair(lone & near_by.none_to_fall, lone & frozen);
    pairs[DEW_SECOND_AND_LINKS] = count_pair(second, second & links->up);
    pairs[DEW_SECOND_ACROSS_AND_LONE] = count_pair(second & links->right, second & ~links->movable);
    pairs[DEW_FROZEN_FOR_GOOD] =
        count_pair(lone & near_by.none_to_fall & frozen, saved & ~main & frozen);
    pairs[DEW_LEFT_HEIGHTS] = tally_from_left(pairs[DEW_HEIGHT_AND_SAVED]);
    pairs[DEW_RIGHT_HEIGHTS] = tally_from_right(pairs[DEW_HEIGHT_AND_SAVED]);
    pairs[DEW_LEFT_LINKS] = tally_from_left(pairs[DEW_LINKS_ACROSS]);
    pairs[DEW_LEFT_BENEATH] = tally_from_left(pairs[DEW_BENEATH_AND_BETWEEN]);
    pairs[DEW_RIGHT_BENEATH] = tally_from_right(pairs[DEW_BENEATH_AND_BETWEEN]);
    *found = (classes){saved & ~main, buried, others & ~buried};
    return main_size;
}

/* The cells that have the colour of the cell `rise` levels higher in `other`. */
static DEW_INLINE plane alike(const plane planes[], const plane other[], int32_t rise) {
    plane differences = {0};
    for (int32_t i = 0; i < DEW_PLANES; i++)
        differences |= planes[i] ^ (rise >= 0 ? other[i] >> rise : other[i] << -rise);
    return filled_cells(planes) & ~differences;
}

/* Turns 16 words of 16 bits on their side, in every column at once. */
static DEW_INLINE void transpose(tally words[16]) {
    static const uint16_t MASKS[] = {0x5555, 0x3333, 0x0F0F, 0x00FF};
#pragma GCC unroll 4
    for (int32_t stage = 0; stage < 4; stage++) {
        const int32_t gap = 1 << stage;
#pragma GCC unroll 16
        for (int32_t i = 0; i < 16; i++) {
            if (i & gap) continue;
            const tally swapped = (words[i] >> gap ^ words[i + gap]) & MASKS[stage];
            words[i + gap] ^= swapped;
            words[i] ^= swapped << gap;
        }
    }
}

/* Stores the new word, and returns where it differs from the old. */
static DEW_INLINE tally replace(uint16_t old[DEW_LANES], tally word) {
    const tally changed = *(tally *)old ^ word;
    *(tally *)old = word;
    return changed;
}

/* A bubble's neighbours are two below and two above it, and on each side one below to two above.
 * Returns the columns in which any pattern has changed. */
static DEW_INLINE tally find_patterns(const plane planes[], const linkage *links, const classes *c,
                                      dew_activations *a) {
    plane right[DEW_PLANES];
    for (int32_t i = 0; i < DEW_PLANES; i++) right[i] = from_right(planes[i]);
    const plane two_up = alike(planes, planes, 2);
    const plane rising = alike(planes, right, 1);
    const plane falling = alike(planes, right, -1);
    const plane bits[DEW_PATTERN_BITS] = {links->up,
                                          links->up << 1,
                                          two_up,
                                          two_up << 2,
                                          falling,
                                          links->right,
                                          rising,
                                          alike(planes, right, 2),
                                          from_left(rising) << 1,
                                          from_left(links->right),
                                          from_left(falling) >> 1,
                                          from_left(alike(planes, right, -2)) >> 2,
                                          c->strays | c->on_top,
                                          c->buried | c->on_top};
    tally changed = {0};
    for (int32_t base = 0; base < SIDE; base += 16) {
        tally words[16] = {{0}};
#pragma GCC unroll 16
        for (int32_t i = 0; i < DEW_PATTERN_BITS; i++)
            words[i] = __builtin_convertvector(bits[i] >> base, tally);
        transpose(words);
#pragma GCC unroll 16
        for (int32_t i = 0; i < 16; i++) changed |= replace(a->patterns[base + i], words[i]);
    }
    return changed;
}

typedef struct {
    int32_t ranked[2]; /* the colour to save, and the next */
    int32_t third_count, least_count, colours_left;
} ranking;

static DEW_INLINE ranking rank_colours(const dew_position *position, int32_t colours,
                                       dew_saving saving) {
    enum { HEAD_START = 12, COLOUR_BITS = 4 };
    /* A colour that cannot be on the board stands in for those that are missing. */
    int32_t keys[] = {DEW_SOLVER_MAX_COLOURS, DEW_SOLVER_MAX_COLOURS, 0};
    ranking found = {.least_count = DEW_MAX_CELLS};
    for (int32_t colour = 0; colour < colours; colour++) {
        const int32_t count = position->counts[colour];
        const bool is_kept = saving.is_kept && count > DEW_KEPT_ABOVE;
        const int32_t head_start = is_kept ? DEW_MAX_CELLS : DEW_MIN(count / 4, HEAD_START);
        const int32_t weight = count + (colour == saving.colour ? head_start : 0);
        const int32_t key = weight << COLOUR_BITS | colour;
        keys[2] = DEW_MAX(keys[2], DEW_MIN(keys[1], key));
        keys[1] = DEW_MAX(keys[1], DEW_MIN(keys[0], key));
        keys[0] = DEW_MAX(keys[0], key);
        found.colours_left += count > 0;
        found.least_count = count > 0 ? DEW_MIN(found.least_count, count) : found.least_count;
    }
    for (int32_t i = 0; i < 2; i++) found.ranked[i] = keys[i] % (1 << COLOUR_BITS);
    found.third_count = keys[2] >> COLOUR_BITS;
    return found;
}

static DEW_INLINE void list_facts(const dew_puzzle *puzzle, const dew_position *position,
                                  const ranking *colours, int32_t main_size,
                                  float facts[DEW_FACTS]) {
    const int32_t saved = position->counts[colours->ranked[0]];
    const int32_t counts[] = {[DEW_FACT_CELLS] = position->cells,
                              [DEW_FACT_OTHERS] = position->cells - saved,
                              [DEW_FACT_SAVED] = saved,
                              [DEW_FACT_SECOND] = position->counts[colours->ranked[1]],
                              [DEW_FACT_THIRD] = colours->third_count,
                              [DEW_FACT_RAREST] = colours->least_count,
                              [DEW_FACT_MAIN_GROUP] = main_size,
                              [DEW_FACT_STRAYS] = saved - main_size};
    for (int32_t i = 0; i < DEW_COUNT(counts); i++) facts[i] = sqrtf((float)counts[i]) / 4;
    facts[DEW_FACT_SHARE_GATHERED] = (float)main_size / (float)saved;
    facts[DEW_FACT_COLOURS] = (float)colours->colours_left / 4;
    facts[DEW_FACT_HAS_SINGLE] = (float)(colours->least_count == 1);
    facts[DEW_FACT_HAS_THREE] = (float)(colours->least_count == 3);
    facts[DEW_FACT_LINEAR_SCORE] = (float)(puzzle->rules->square == 0);
    facts[DEW_FACT_SLIDING] = puzzle->rules->slides_right;
    facts[DEW_FACT_PENALTY] = puzzle->rules->penalises_leftovers;
    facts[DEW_FACT_BONUS] = (float)(puzzle->rules->clear_bonus > 0 || puzzle->leftover_cost > 0);
}

static DEW_INLINE void run_board_layers(const dew_network *network, const float inputs[],
                                        float units[], float outputs[]) {
    enum { STRIPE = 8, STRIPES = DEW_BOARD_UNITS / STRIPE };
    typedef float stripe
        __attribute__((vector_size(STRIPE * sizeof(float)), aligned(4), may_alias));
    stripe sums[STRIPES];
    for (int32_t s = 0; s < STRIPES; s++)
        sums[s] = ((const stripe *)network->board[DEW_BOARD_INPUTS])[s];
    for (int32_t i = DEW_BOARD_INPUTS - 1; i >= 0; i--) {
        for (int32_t s = 0; s < STRIPES; s++)
            sums[s] += ((const stripe *)network->board[i])[s] * inputs[i];
    }
    typedef int32_t stripe_bits __attribute__((vector_size(sizeof(stripe))));
    for (int32_t s = 0; s < STRIPES; s++) {
        const stripe_bits bits = (stripe_bits)sums[s];
        ((stripe *)units)[s] = sums[s] = (stripe)(bits & ~(bits >> 31)); /* none below 0 */
    }
    for (int32_t i = 0; i < DEW_OUTPUTS; i++) {
        stripe sum = {network->output[i][DEW_BOARD_UNITS]};
        for (int32_t s = 0; s < STRIPES; s++)
            sum += ((const stripe *)network->output[i])[s] * sums[s];
        outputs[i] =
            ((sum[0] + sum[4]) + (sum[2] + sum[6])) + ((sum[1] + sum[5]) + (sum[3] + sum[7]));
    }
}

static void evaluate(const dew_puzzle *puzzle, const dew_position *position, dew_saving saving,
                     dew_activations *a, dew_evaluation *result) {
    const bitboard *const board = (const bitboard *)position;
    const linkage links = link_cells(board->planes);
    result->is_over = is_empty(links.movable);
    if (result->is_over) return;

    /* Step 1. Find the features, and in which columns they differ from the last position's. */
    tally pairs[DEW_FEATURE_PAIRS];
    classes kinds;
    const ranking colours = rank_colours(position, puzzle->colours, saving);
    const int32_t main_size =
        count_features(board, &links, puzzle->colours, colours.ranked, pairs, &kinds);
    const bool has_patterns = puzzle->network->patterns;
    tally changed = has_patterns ? find_patterns(board->planes, &links, &kinds, a) : (tally){0};
#pragma GCC unroll 18
    for (int32_t i = 0; i < DEW_FEATURE_PAIRS; i++) changed |= replace(a->features[i], pairs[i]);
    list_facts(puzzle, position, &colours, main_size, a->inputs + DEW_COLUMN_UNITS);

    /* Step 2. Run the first layer on those columns alone. */
    for (uint32_t columns = list_columns(changed); columns != 0; columns &= columns - 1) {
        const int32_t col = __builtin_ctz(columns);
        run_column_layer(puzzle, a, col,
                         has_patterns ? a->features[DEW_HEIGHT_AND_SAVED][col] & 0xFF : 0);
    }
    for (int32_t i = 0; i < DEW_COLUMN_UNITS; i++)
        a->inputs[i] = (float)a->pooled[i] * DEW_POOL_SCALE;

    /* Step 3. Run the other layers, and set what is at stake. */
    run_board_layers(puzzle->network, a->inputs, a->units, result->outputs);
    const float odds = result->outputs[DEW_CLEARING];
    result->outputs[DEW_CLEARING] = 0.5F + 0.5F * odds / sqrtf(1 + odds * odds);
    result->stakes[DEW_FIRST_COLOUR] = (float)puzzle->points[position->counts[colours.ranked[0]]];
    result->stakes[DEW_SECOND_COLOUR] = (float)puzzle->points[position->counts[colours.ranked[1]]];
    result->stakes[DEW_MAIN_GROUP] = (float)puzzle->points[main_size];
    result->stakes[DEW_ALL_CELLS] = position->cells;
}

#define KERNEL                                                                                     \
    {                                                                                              \
        SIDE, sizeof(bitboard), start, play, list_moves, play_listed, hash_position,               \
            describe_listed, evaluate, hash_columns                                                \
    }
