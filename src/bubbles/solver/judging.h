/* What the network sees of a position, written once for both kernels. Besides what moving.h needs,
 * a kernel defines:
 *
 *   tally         a vector of SIDE pairs of counts, a byte each
 *   count_pair    counts two planes, column by column
 *   tally_from_left, tally_from_right
 *   pool_columns  the network's first layer
 */
#include "bubbles/solver/moving.h"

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
} kinship;

static DEW_INLINE kinship find_kin(const colour_key *key, int32_t colours, int32_t saved) {
    kinship kin = {0};
    for (int32_t other = 0; other < colours - 1; other++) {
        const plane cells = cells_of(key, other + (other >= saved));
        const plane right = from_right(cells);
        const plane beside = from_left(cells) | right;
        kin.gap_above |= cells & cells >> 2;
        kin.rising |= cells & right >> 1;
        kin.falling |= cells & right << 1;
        kin.alone |= cells & empty_columns(cells & (cells - 1));
        kin.none_beside |= cells & empty_columns(beside);
        kin.none_to_fall |= cells & ~at_or_below(beside);
    }
    return kin;
}

/* Returns the size of the saved colour's main group. */
static DEW_INLINE int32_t count_features(const bitboard *board, const linkage *links,
                                         int32_t colours, const int32_t ranked[], tally pairs[]) {
    const colour_key key = make_key(board->planes);
    const plane saved = cells_of(&key, ranked[0]);
    const plane second = cells_of(&key, ranked[1]);
    const plane others = links->filled & ~saved;
    const plane buried = others & at_or_below(saved);
    const plane beneath = others & below_all(saved);
    const plane lone = others & ~links->movable;
    const plane frozen = below_all(others & links->movable);
    const kinship kin = find_kin(&key, colours, ranked[0]);
    const plane remote = lone & ~(kin.gap_above | kin.gap_above << 2 | kin.rising | kin.falling |
                                  from_left(kin.rising << 1 | kin.falling >> 1));
    const plane saved_right = saved & links->right;
    int32_t main_size;
    const plane main = main_group(saved, links, &main_size);

    pairs[0] = count_pair(links->filled, saved);
    pairs[1] = count_pair(saved_right, others & links->right);
    pairs[2] = count_pair(beneath, buried & ~beneath);
    pairs[3] = count_pair(saved & links->up, saved_right & saved_right >> 1);
    pairs[4] = count_pair(saved & ~main, saved & ~links->movable);
    pairs[5] = count_pair(others & links->up, lone);
    pairs[6] = count_pair(lone & buried, remote);
    pairs[7] = count_pair(remote & buried, kin.gap_above & ~links->up);
    pairs[8] = count_pair(kin.alone, kin.alone & kin.none_beside);
    pairs[9] = count_pair(lone & kin.none_to_fall, lone & frozen);
    pairs[10] = count_pair(second, second & links->up);
    pairs[11] = count_pair(second & links->right, second & ~links->movable);
    pairs[12] = count_pair(lone & kin.none_to_fall & frozen, saved & ~main & frozen);
    pairs[13] = tally_from_left(pairs[0]);
    pairs[14] = tally_from_right(pairs[0]);
    pairs[15] = tally_from_left(pairs[1]);
    pairs[16] = tally_from_left(pairs[2]);
    pairs[17] = tally_from_right(pairs[2]);
    return main_size;
}

typedef struct {
    int32_t ranked[2]; /* the colour to save, and the next */
    int32_t third_count, least_count, colours_left;
} census;

static DEW_INLINE census take_census(const dew_position *position, int32_t colours,
                                     int32_t favourite) {
    enum { HEAD_START = 12, COLOUR_BITS = 4 };
    /* A colour that cannot be on the board stands in for those that are missing. */
    int32_t keys[] = {DEW_SOLVER_MAX_COLOURS, DEW_SOLVER_MAX_COLOURS, 0};
    census found = {.least_count = DEW_MAX_CELLS};
    for (int32_t colour = 0; colour < colours; colour++) {
        const int32_t count = position->counts[colour];
        const int32_t weight = count + (colour == favourite ? DEW_MIN(count / 4, HEAD_START) : 0);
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
                                  const census *colours, int32_t main_size,
                                  float facts[DEW_FACTS]) {
    const int32_t saved = position->counts[colours->ranked[0]];
    const int32_t counts[] = {position->cells,
                              position->cells - saved,
                              saved,
                              position->counts[colours->ranked[1]],
                              colours->third_count,
                              colours->least_count,
                              main_size,
                              saved - main_size};
    for (int32_t i = 0; i < DEW_COUNT(counts); i++) facts[i] = sqrtf((float)counts[i]) / 4;
    float *const rest = facts + DEW_COUNT(counts);
    rest[0] = (float)main_size / (float)saved;
    rest[1] = (float)colours->colours_left / 4;
    rest[2] = (float)(colours->least_count == 1);
    rest[3] = (float)(colours->least_count == 3);
    rest[4] = (float)(puzzle->rules->square == 0);
    rest[5] = puzzle->rules->slides_right;
    rest[6] = puzzle->rules->penalises_leftovers;
    rest[7] = (float)(puzzle->rules->clear_bonus > 0);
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

static void judge_position(const dew_puzzle *puzzle, const dew_position *position,
                           int32_t favourite, dew_outlook *outlook, dew_sight *sight) {
    const bitboard *const board = (const bitboard *)position;
    const linkage links = link_cells(board->planes);
    outlook->is_over = is_empty(links.movable);
    if (outlook->is_over) return;

    tally pairs[DEW_FEATURE_PAIRS];
    float inputs[DEW_BOARD_INPUTS];
    float units[DEW_BOARD_UNITS];
    const census colours = take_census(position, puzzle->colours, favourite);
    const int32_t main_size = count_features(board, &links, puzzle->colours, colours.ranked, pairs);
    list_facts(puzzle, position, &colours, main_size, inputs + DEW_COLUMN_UNITS);
    pool_columns(&puzzle->judge, pairs, inputs);
    run_board_layers(puzzle->judge.network, inputs, units, outlook->outputs);

    const float odds = outlook->outputs[DEW_CLEARING];
    outlook->outputs[DEW_CLEARING] = 0.5F + 0.5F * odds / sqrtf(1 + odds * odds);
    outlook->stakes[DEW_FIRST_COLOUR] = (float)puzzle->points[position->counts[colours.ranked[0]]];
    outlook->stakes[DEW_SECOND_COLOUR] = (float)puzzle->points[position->counts[colours.ranked[1]]];
    outlook->stakes[DEW_MAIN_GROUP] = (float)puzzle->points[main_size];
    outlook->stakes[DEW_ALL_CELLS] = position->cells;
    if (sight) {
        memset(sight->pairs, 0, sizeof sight->pairs);
        for (int32_t i = 0; i < DEW_FEATURE_PAIRS; i++)
            memcpy(sight->pairs[i], &pairs[i], sizeof pairs[i]);
        memcpy(sight->inputs, inputs, sizeof inputs);
        memcpy(sight->units, units, sizeof units);
    }
}
