#include "bubbles/solver/beam.h"

#include <dewdrop/random.h>

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* These were tuned on random boards. */
static const float CROWDING_PENALTY = 34; /* points, each time that a column's sharers double */
static const float CACHE_MARGIN = 160; /* by which a known move must promise to pass the cutoff */

enum {
    LAYERS_KEPT = 10, /* older positions are played again when a large pop needs one */
    CACHE_LIFE = 20,  /* in layers */
    POOL_A_WIDTH = 2, /* candidates that compete for each place */
    ROOM_A_WIDTH = 4,
    /* Entries in each table. */
    TRANSPOSITIONS_A_WIDTH = 32,
    COLUMNS_A_WIDTH = 16,
    CACHE_A_WIDTH = 16,
    LEAST_TABLE = 2048,
    NODES_A_REPORT = 1024
};

/* How a position came about. */
typedef struct {
    int32_t parent;
    int16_t parent_layer; /* -1 for the root */
    dew_move move;
} origin;

typedef struct {
    float value;
    uint32_t place; /* in the pool */
    uint64_t hash;
    origin from;
} candidate;

typedef struct {
    candidate *candidates;
    int32_t candidate_count, candidate_capacity;
    float cutoff; /* that a candidate must pass, once some have been turned away */
    origin *origins;
    dew_position *positions;
} layer;

/* The best score with which a position has been reached. An unused entry is all 0, and the empty
 * board's hash is 0 too, so the score is kept plus 1. */
typedef struct {
    uint32_t check;
    int32_t score_plus_1;
} transposition;

/* What a move did to the value when it was last tried among the same neighbouring columns. */
typedef struct {
    uint16_t check;
    int16_t cells;
    float gain;
} cached_move;

typedef struct {
    const dew_kernel *kernel;
    const dew_puzzle *puzzle;
    const dew_beam_task *task;
    dew_beam_result *result;
    int32_t width, pool_size, score_to_beat;
    int32_t unreported_nodes;
    layer *layers;
    dew_position *root, *child, *pool;
    float *pool_values;
    cached_move *move_cache;
    uint32_t cache_size;
    transposition *transpositions;
    uint32_t transposition_count;
    uint32_t *column_counts;
    dew_activations activations;
    dew_move_list *moves;
} beam;

int32_t dew_widest_beam(const dew_kernel *kernel, int32_t cells, int64_t bytes) {
    const size_t fixed =
        (DEW_MAX_MOVES + 2 * LAYERS_KEPT) * kernel->position_size +
        (DEW_MAX_CELLS + 1) * sizeof(layer) + sizeof(dew_move_list) +
        LEAST_TABLE * (sizeof(transposition) + sizeof(cached_move) + sizeof(uint32_t));
    const size_t unit = (size_t)(cells + 1) * ROOM_A_WIDTH * sizeof(candidate) +
                        (LAYERS_KEPT + 1 + POOL_A_WIDTH) * kernel->position_size +
                        TRANSPOSITIONS_A_WIDTH * sizeof(transposition) +
                        COLUMNS_A_WIDTH * sizeof(uint32_t) + CACHE_A_WIDTH * sizeof(cached_move) +
                        POOL_A_WIDTH * sizeof(float);
    const int64_t width =
        (DEW_MIN(bytes, (int64_t)(SIZE_MAX / 2)) - (int64_t)fixed) / (int64_t)unit;
    return (int32_t)DEW_MAX(1, DEW_MIN(width, 1 << 24));
}

static uint32_t table_size(int32_t width, int32_t a_width) {
    return (uint32_t)(width * a_width + LEAST_TABLE);
}

/* ---- Ranking ---- */

static bool is_better(const candidate *a, const candidate *b) {
    return a->value != b->value ? a->value > b->value : a->hash > b->hash;
}

/* Quicksort, but only as far as to bring the `wanted` best to the front, in order if asked. */
static void rank(candidate items[], int32_t count, int32_t wanted, bool in_order) {
    while (count > 1 && wanted > 0 && (in_order || wanted < count)) {
        const candidate pivot = items[count / 2];
        items[count / 2] = items[count - 1];
        int32_t better = 0;
        for (int32_t i = 0; i < count - 1; i++) {
            const candidate item = items[i];
            items[i] = items[better];
            items[better] = item;
            better += is_better(&item, &pivot);
        }
        items[count - 1] = items[better];
        items[better] = pivot;
        rank(items, better, wanted, in_order);
        items += better + 1;
        count -= better + 1;
        wanted -= better + 1;
    }
}

static void keep_best(beam *b, layer *l, int32_t wanted) {
    if (l->candidate_count <= wanted) return;
    rank(l->candidates, l->candidate_count, wanted + 1, false);
    rank(l->candidates, wanted + 1, wanted, false);
    l->cutoff = l->candidates[wanted].value;
    l->candidate_count = wanted;
    b->result->is_exhaustive = false;
}

static bool offer(beam *b, layer *l, candidate offered) {
    if (offered.value <= l->cutoff) return true;
    if (l->candidate_count == l->candidate_capacity) {
        l->candidate_capacity = DEW_MIN(4 * l->candidate_count + 64, ROOM_A_WIDTH * b->width);
        candidate *const grown =
            realloc(l->candidates, (size_t)l->candidate_capacity * sizeof *grown);
        if (!grown) return false;
        l->candidates = grown;
    }
    l->candidates[l->candidate_count++] = offered;
    if (l->candidate_count == ROOM_A_WIDTH * b->width) keep_best(b, l, b->pool_size);
    return true;
}

/* ---- Choosing a layer's positions ---- */

static origin origin_of_parent(const beam *b, origin from) {
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a parent's layer has been chosen */
    return b->layers[from.parent_layer].origins[from.parent];
}

static void replay(const beam *b, origin from, dew_position *position) {
    if (from.parent_layer < 0) {
        memcpy(position, b->root, b->kernel->position_size);
        return;
    }
    const layer *const l = &b->layers[from.parent_layer];
    const dew_position *parent = position;
    if (l->positions) {
        parent = dew_position_at(b->kernel, l->positions, (size_t)from.parent);
    } else {
        replay(b, origin_of_parent(b, from), position);
    }
    b->kernel->play(b->puzzle, parent, from.move, position);
}

/* Unlike log2f, it is the same on every platform. */
static float rough_log2(float x) {
    int32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return (float)bits / (1 << 23) - 127;
}

/* Left alone, a beam fills with small variations of one position. So each candidate loses value
 * for the columns that it shares with better ones. */
static void penalise_crowding(beam *b, layer *l) {
    const uint32_t slots = table_size(b->width, COLUMNS_A_WIDTH);
    memset(b->column_counts, 0, slots * sizeof *b->column_counts);
    for (candidate *c = l->candidates; c < l->candidates + l->candidate_count; c++) {
        uint32_t hashes[DEW_LANES];
        const int32_t cols =
            b->kernel->hash_columns(dew_position_at(b->kernel, b->pool, c->place), hashes);
        float crowding = 0;
        for (int32_t col = 0; col < cols; col++) {
            const float shared = (float)b->column_counts[(uint64_t)hashes[col] * slots >> 32]++;
            crowding += rough_log2(1 + shared / 2);
        }
        c->value -= CROWDING_PENALTY * crowding / (float)cols;
    }
}

static transposition *transposition_of(const beam *b, uint64_t hash) {
    return &b->transpositions[(hash >> 32) * b->transposition_count >> 32];
}

static bool choose(beam *b, layer *l) {
    /* Step 1. Sort the best candidates, and play their moves. Drop those that have since been
     * reached with a higher score, or twice. */
    keep_best(b, l, b->pool_size);
    rank(l->candidates, l->candidate_count, l->candidate_count, true);
    int32_t count = 0;
    for (int32_t i = 0; i < l->candidate_count; i++) {
        candidate c = l->candidates[i];
        dew_position *const position = dew_position_at(b->kernel, b->pool, (size_t)count);
        replay(b, c.from, position);
        const transposition seen = *transposition_of(b, c.hash);
        if (seen.check == (uint32_t)c.hash && seen.score_plus_1 > position->score + 1) continue;
        if (count > 0 && l->candidates[count - 1].hash == c.hash) continue;
        c.place = (uint32_t)count;
        b->pool_values[count] = c.value;
        l->candidates[count++] = c;
    }
    l->candidate_count = count;

    /* Step 2. Keep the best after the penalty for crowding. The cutoff stays on the scale without
     * it. */
    if (count > b->width) penalise_crowding(b, l);
    float cutoff = l->cutoff;
    if (cutoff == -INFINITY && count > b->width) cutoff = b->pool_values[count - 1];
    keep_best(b, l, b->width);
    l->cutoff = cutoff;
    rank(l->candidates, l->candidate_count, l->candidate_count, true);

    /* Step 3. Store their positions, and how they came about. */
    l->origins = malloc(((size_t)l->candidate_count + 1) * sizeof *l->origins);
    l->positions = dew_positions_create(b->kernel, (size_t)l->candidate_count + 1);
    if (!l->origins || !l->positions) return false;
    for (int32_t i = 0; i < l->candidate_count; i++) {
        l->origins[i] = l->candidates[i].from;
        memcpy(dew_position_at(b->kernel, l->positions, (size_t)i),
               dew_position_at(b->kernel, b->pool, l->candidates[i].place),
               b->kernel->position_size);
    }
    if (b->task->observe) b->task->observe(b->task->context, l->positions, l->candidate_count);
    return true;
}

/* ---- Expanding them ---- */

static void trace(const beam *b, origin from, dew_line *line) {
    if (from.parent_layer < 0) return;
    trace(b, origin_of_parent(b, from), line);
    line->moves[line->length++] = from.move;
}

static void note_ending(beam *b, const dew_position *position, origin from) {
    dew_line *const best = &b->result->best;
    const int32_t score = dew_final_score(b->puzzle, position);
    if (score <= best->score) return;
    *best = b->task->opening;
    best->score = score;
    best->left = position->cells;
    trace(b, from, best);
    b->score_to_beat = DEW_MAX(b->score_to_beat, score);
}

/* As if each colour went in one group. */
static int32_t upper_bound(const dew_puzzle *puzzle, const dew_position *position) {
    int32_t bound = position->score;
    for (int32_t colour = 0; colour < puzzle->colours; colour++)
        bound += puzzle->points[position->counts[colour]];
    const int32_t singles = dew_count_singles(puzzle, position);
    return bound +
           (singles == 0 ? puzzle->rules->clear_bonus : -dew_cost_of_leftovers(puzzle, singles));
}

static bool is_new(beam *b, uint64_t hash, int32_t score) {
    transposition *const seen = transposition_of(b, hash);
    assert(score >= 0);
    if (seen->check == (uint32_t)hash && seen->score_plus_1 > score) return false;
    *seen = (transposition){(uint32_t)hash, score + 1};
    return true;
}

static float value_of(const beam *b, const dew_position *position,
                      const dew_evaluation *evaluation) {
    return b->task->points_weight * ((float)position->score + dew_points_to_come(evaluation)) +
           (dew_count_singles(b->puzzle, position) == 0 ? b->task->clearing_weight : 0) *
               evaluation->outputs[DEW_CLEARING];
}

static cached_move *cache_entry(const beam *b, const uint32_t hashes[], dew_option option,
                                uint16_t *check) {
    const uint32_t *const near = hashes + option.move / DEW_LANES;
    const uint64_t key = dew_mix(((uint64_t)near[-1] << 32 | near[0]) * 3 +
                                 ((uint64_t)near[1] << 32 | near[2]) * 0x9E3779B97F4A7C15 +
                                 (uint64_t)(option.move % DEW_LANES + DEW_LANES * option.size));
    *check = (uint16_t)key;
    return &b->move_cache[(key >> 32) * b->cache_size >> 32];
}

/* Gives the places in the list of the moves that the task allows, and returns how many there are.
 * If it allows none, all will do. */
static int32_t allow_moves(beam *b, const dew_position *parent, int32_t cols, int16_t allowed[]) {
    const dew_saving saving = b->task->saving;
    const dew_edge edge = b->task->edge;
    const int32_t saved = saving.is_kept ? parent->counts[saving.colour] : 0;
    const int32_t least_saved_group = saved > DEW_KEPT_ABOVE ? (2 * saved + 2) / 3 : 0;
    const int32_t popped = b->root->cells - parent->cells;
    const int32_t reach =
        edge.side == DEW_NO_EDGE ? cols : edge.columns + popped / edge.bubbles_a_column;
    int32_t count = 0;
    for (int32_t i = 0; (least_saved_group > 0 || reach < cols) && i < b->moves->count; i++) {
        const dew_option option = b->moves->options[i];
        const dew_group_facts group = b->kernel->describe_listed(parent, b->moves, i);
        const int32_t from_edge =
            edge.side == DEW_RIGHT_EDGE ? cols - 1 - group.last_column : option.move / DEW_LANES;
        const bool wastes_colour = group.colour == saving.colour && option.size < least_saved_group;
        if (from_edge < reach && !wastes_colour) allowed[count++] = (int16_t)i;
    }
    if (count == 0) {
        for (; count < b->moves->count; count++) allowed[count] = (int16_t)count;
    }
    if (count < b->moves->count) b->result->is_exhaustive = false;
    return count;
}

static bool expand(beam *b, int32_t cells, int32_t index) {
    const dew_kernel *const kernel = b->kernel;
    const layer *const l = &b->layers[cells];
    const dew_position *const parent = dew_position_at(kernel, l->positions, (size_t)index);
    const float parent_value = b->pool_values[l->candidates[index].place];
    uint32_t hashes[DEW_LANES + 3] = {0};
    kernel->list_moves(parent, b->moves);
    int16_t allowed[DEW_MAX_MOVES];
    const int32_t count = allow_moves(b, parent, kernel->hash_columns(parent, hashes + 1), allowed);
    assert(parent->cells == cells);
    b->unreported_nodes += count;
    b->result->nodes += count;
    if (count == 0) note_ending(b, parent, l->origins[index]);
    for (const int16_t *listed = allowed; listed < allowed + count; listed++) {
        const int32_t i = *listed;
        const dew_option option = b->moves->options[i];
        layer *const next = &b->layers[cells - option.size];

        /* Step 1. Skip a move whose cached gain falls short. There is a cutoff only once the search
         * has ceased to be exhaustive. */
        uint16_t check;
        cached_move *const cached = cache_entry(b, hashes + 1, option, &check);
        if (cached->check == check && cached->cells - cells < CACHE_LIFE &&
            parent_value + cached->gain < DEW_MAX(l->cutoff, next->cutoff) + CACHE_MARGIN)
            continue;

        /* Step 2. Play it, and drop a position that is bounded or is a transposition. */
        dew_position *const child = b->child;
        kernel->play_listed(b->puzzle, parent, b->moves, i, child);
        const uint64_t hash = kernel->hash(child);
        if (upper_bound(b->puzzle, child) <= b->score_to_beat || !is_new(b, hash, child->score))
            continue;

        /* Step 3. Evaluate it. */
        const origin from = {index, (int16_t)cells, option.move};
        dew_evaluation evaluation;
        kernel->evaluate(b->puzzle, child, b->task->saving, &b->activations, &evaluation);
        if (evaluation.is_over) {
            note_ending(b, child, from);
            continue;
        }

        /* Step 4. Cache the gain, and offer it to its layer with some noise. */
        const float value = value_of(b, child, &evaluation);
        const float noise = b->task->noise * (float)(dew_mix(hash ^ b->task->seed) >> 48) / 65536;
        *cached = (cached_move){check, (int16_t)cells, value - parent_value};
        if (!offer(b, next, (candidate){value + noise, 0, hash, from})) return false;
    }
    return true;
}

static bool keep_going(beam *b) {
    if (b->unreported_nodes < NODES_A_REPORT) return true;
    const int32_t nodes = b->unreported_nodes;
    b->unreported_nodes = 0;
    return b->task->keep_going(b->task->context, nodes);
}

static bool search(beam *b) {
    const int32_t top = b->root->cells;
    for (int32_t cells = 0; cells <= top; cells++) b->layers[cells].cutoff = -INFINITY;
    if (!offer(b, &b->layers[top], (candidate){.from = {.parent_layer = -1}})) return false;
    for (int32_t cells = top; cells >= 0; cells--) {
        layer *const l = &b->layers[cells];
        if (l->candidate_count > 0 && !choose(b, l)) return false;
        for (int32_t i = 0; i < l->candidate_count; i++) {
            if (!expand(b, cells, i)) return false;
            if (keep_going(b)) continue;
            b->result->is_exhaustive = false;
            return true;
        }
        free(l->candidates);
        l->candidates = NULL;
        if (cells + LAYERS_KEPT <= top) {
            free(l[LAYERS_KEPT].positions);
            l[LAYERS_KEPT].positions = NULL;
        }
    }
    return true;
}

bool dew_run_beam(const dew_kernel *kernel, const dew_puzzle *puzzle, const dew_beam_task *task,
                  dew_beam_result *result) {
    *result = (dew_beam_result){{.score = DEW_NO_SCORE}, true, 0};
    beam b = {kernel,
              puzzle,
              task,
              result,
              task->width,
              POOL_A_WIDTH * task->width,
              .score_to_beat = task->score_to_beat};
    b.layers = calloc(DEW_MAX_CELLS + 1, sizeof *b.layers);
    b.root = dew_positions_create(kernel, 2 + (size_t)b.pool_size);
    b.pool_values = calloc((size_t)b.pool_size, sizeof *b.pool_values);
    b.cache_size = table_size(b.width, CACHE_A_WIDTH);
    b.move_cache = calloc(b.cache_size, sizeof *b.move_cache);
    b.transposition_count = table_size(b.width, TRANSPOSITIONS_A_WIDTH);
    b.transpositions = calloc(b.transposition_count, sizeof *b.transpositions);
    b.column_counts = malloc(table_size(b.width, COLUMNS_A_WIDTH) * sizeof *b.column_counts);
    b.moves = malloc(sizeof *b.moves);
    bool has_memory = b.moves && b.layers && b.root && b.pool_values && b.move_cache &&
                      b.transpositions && b.column_counts;
    if (has_memory) {
        b.child = dew_position_at(kernel, b.root, 1);
        b.pool = dew_position_at(kernel, b.root, 2);
        kernel->start(puzzle, b.root);
        for (int32_t i = 0; i < task->opening.length; i++)
            kernel->play(puzzle, b.root, task->opening.moves[i], b.root);
        has_memory = search(&b);
        task->keep_going(task->context, b.unreported_nodes);
    }
    for (int32_t cells = 0; b.layers && cells <= DEW_MAX_CELLS; cells++) {
        free(b.layers[cells].candidates);
        free(b.layers[cells].origins);
        free(b.layers[cells].positions);
    }
    free(b.layers);
    free(b.root);
    free(b.moves);
    free(b.transpositions);
    free(b.move_cache);
    free(b.pool_values);
    free(b.column_counts);
    return has_memory;
}
