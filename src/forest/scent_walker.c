#include "forest/scent_walker.h"

#include "forest/senses.h"

#include <stdlib.h>
#include <string.h>

/* A spot's note holds these, and the way by which the last search came to it. */
enum { WAY_BITS = 3, SEEN = 4, CANDIDATE = 8, QUEUED = 16, BLOCKED = 32 };

/* In a great maze a tree spoils his plan every few steps, and each new plan may search much of the
 * map. So he has an allowance of spots to search, and while it is overdrawn he only finds a way
 * round the tree, back to his plan. Seeded walks that use it up depend on these figures. */
enum { FIRST_ALLOWANCE = 250000000, ALLOWANCE_A_STEP = 100 };

struct dew_scent_walker {
    const dew_forest *forest;
    bool has_nose, has_seen_flower;
    dew_cell_list flowers; /* for the scent alone */
    uint8_t *notes;
    int32_t *candidates, candidate_count;
    int32_t *now, *later, *queued; /* for a search */
    int32_t *plan, planned;        /* the spots to go to, the last first */
    int32_t *places;               /* by spot: its index in the plan, if the plan agrees */
    int64_t allowance;
};

dew_scent_walker *dew_scent_walker_create(const dew_forest *forest, bool has_nose) {
    const size_t spots = (size_t)dew_spot_count(forest);
    dew_scent_walker *const w = calloc(1, sizeof *w);
    if (!w) return NULL;
    *w = (dew_scent_walker){forest, has_nose, .notes = calloc(spots, 1),
                            .candidates = calloc(6 * spots, sizeof(int32_t))};
    if (!w->notes || !w->candidates || !dew_list_flowers(forest, &w->flowers)) {
        dew_scent_walker_free(w);
        return NULL;
    }
    w->now = w->candidates + spots;
    w->later = w->now + spots;
    w->queued = w->later + spots;
    w->plan = w->queued + spots;
    w->places = w->plan + spots;
    return w;
}

void dew_scent_walker_free(dew_scent_walker *walker) {
    if (!walker) return;
    free(walker->flowers.items);
    free(walker->notes);
    free(walker->candidates);
    free(walker);
}

void dew_scent_walker_restart(dew_scent_walker *walker) {
    const dew_forest *const forest = walker->forest;
    /* He knows where the map ends, so its border stays blocked. */
    memset(walker->notes, BLOCKED, (size_t)dew_spot_count(forest));
    for (dew_cell first = {0, 0}; first.row < forest->rows; first.row++)
        memset(walker->notes + dew_spot(dew_stride(forest), first), 0, (size_t)forest->cols);
    walker->allowance = FIRST_ALLOWANCE;
    walker->candidate_count = walker->planned = 0;
    walker->has_seen_flower = false;
}

static dew_cell cell_of(const dew_scent_walker *w, int32_t spot) {
    return dew_spot_cell(dew_stride(w->forest), spot);
}

/* ---- Where the flower may be ---- */

static void add_candidate(dew_scent_walker *w, int32_t spot) {
    if (!(w->notes[spot] & CANDIDATE)) w->candidates[w->candidate_count++] = spot;
    w->notes[spot] |= CANDIDATE;
}

static void look_around(dew_scent_walker *w, dew_cell here) {
    for (int32_t row = here.row - DEW_SIGHT; row <= here.row + DEW_SIGHT; row++) {
        for (dew_cell cell = {row, here.col - DEW_SIGHT}; cell.col <= here.col + DEW_SIGHT;
             cell.col++) {
            if (!dew_is_inside(cell, w->forest->rows, w->forest->cols) ||
                !dew_is_in_sight(here, cell))
                continue;
            const int32_t spot = dew_spot(dew_stride(w->forest), cell);
            w->notes[spot] |= w->forest->ground[spot] == DEW_TREE ? SEEN | BLOCKED : SEEN;
            if (w->forest->ground[spot] != DEW_FLOWER) continue;
            w->has_seen_flower = true;
            add_candidate(w, spot);
        }
    }
}

static bool fits(const dew_scent_walker *w, int32_t spot, dew_cell here, int32_t band) {
    if (w->notes[spot] & SEEN) return w->forest->ground[spot] == DEW_FLOWER;
    return !w->has_seen_flower && (band == 0 || dew_band_between(here, cell_of(w, spot)) == band);
}

/* From this reading alone, or with a band of 0, from none. */
static void list_candidates(dew_scent_walker *w, dew_cell here, int32_t band) {
    const int32_t reach = band == 0 ? DEW_MAX_SIDE : band * DEW_SCENT_BAND;
    for (int32_t row = DEW_MAX(0, here.row - reach);
         row <= DEW_MIN(w->forest->rows - 1, here.row + reach); row++) {
        for (dew_cell cell = {row, DEW_MAX(0, here.col - reach)};
             cell.col <= DEW_MIN(w->forest->cols - 1, here.col + reach); cell.col++) {
            const int32_t spot = dew_spot(dew_stride(w->forest), cell);
            if (fits(w, spot, here, band)) add_candidate(w, spot);
        }
    }
}

/* Readings can disagree where there are several flowers. He then starts from the latest. */
static void narrow_down(dew_scent_walker *w, dew_cell here, int32_t band) {
    int32_t kept = 0;
    for (int32_t i = 0; i < w->candidate_count; i++) {
        const int32_t spot = w->candidates[i];
        if (fits(w, spot, here, band)) {
            w->candidates[kept++] = spot;
        } else {
            w->notes[spot] &= ~CANDIDATE;
        }
    }
    w->candidate_count = kept;
    if (kept == 0) list_candidates(w, here, band);
}

/* ---- The way there ---- */

static int32_t steps_between(dew_cell a, dew_cell b) {
    return abs(a.row - b.row) + abs(a.col - b.col);
}

static dew_cell nearest_candidate(const dew_scent_walker *w, dew_cell here) {
    dew_cell nearest = cell_of(w, w->candidates[0]);
    for (int32_t i = 1; i < w->candidate_count; i++) {
        if (steps_between(here, cell_of(w, w->candidates[i])) < steps_between(here, nearest))
            nearest = cell_of(w, w->candidates[i]);
    }
    return nearest;
}

/* A bit for each direction that leads nearer. */
static uint32_t ways_toward(dew_cell from, dew_cell goal) {
    const uint32_t upright = (goal.row < from.row) << DEW_UP | (goal.row > from.row) << DEW_DOWN;
    return upright | (goal.col < from.col) << DEW_LEFT | (goal.col > from.col) << DEW_RIGHT;
}

/* Whether the spot is one of the last `kept` that he means to go to. */
static bool is_in_plan(const dew_scent_walker *w, int32_t spot, int32_t kept) {
    return kept > 0 && w->places[spot] < kept && w->plan[w->places[spot]] == spot;
}

/* Takes the way that the search found to `end`, and from there what is kept of the old plan. */
static void adopt_way(dew_scent_walker *w, int32_t start, int32_t end, int32_t kept) {
    const int32_t stride = dew_stride(w->forest);
    w->planned = is_in_plan(w, end, kept) ? w->places[end] : 0;
    for (int32_t spot = end; spot != start;
         spot -= dew_spot_step(stride, w->notes[spot] & WAY_BITS)) {
        w->places[spot] = w->planned;
        w->plan[w->planned++] = spot;
    }
}

/* Searches for a candidate, or for one of the last `kept` spots of the old plan, breadth first.
 * That is slow where all are far, so then steps toward the nearest go first. */
static void plan_way(dew_scent_walker *w, dew_cell here, int32_t kept, dew_random *random) {
    enum { FAR = 40 };
    const int32_t stride = dew_stride(w->forest);
    const int32_t start = dew_spot(stride, here);
    const dew_cell goal = nearest_candidate(w, here);
    const bool is_guided = kept == 0 && steps_between(here, goal) > FAR;
    const int32_t turn = dew_random_below(random, DEW_DIRECTIONS);
    int32_t step_of[DEW_DIRECTIONS];
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        step_of[way] = dew_spot_step(stride, way);
    uint8_t *const notes = w->notes;
    int32_t *now = w->now, *later = w->later, *const queued = w->queued;
    int32_t now_count = 1, later_count = 0, queued_count = 1;
    now[0] = queued[0] = start;
    notes[start] |= QUEUED;
    w->planned = 0;
    while (now_count + later_count > 0) {
        if (now_count == 0) {
            int32_t *const empty = now;
            now = later;
            now_count = later_count;
            later = empty;
            later_count = 0;
        }
        const int32_t spot = now[--now_count];
        if (spot != start && (notes[spot] & CANDIDATE || is_in_plan(w, spot, kept))) {
            adopt_way(w, start, spot, kept);
            break;
        }
        const uint32_t nearer = is_guided ? ways_toward(dew_spot_cell(stride, spot), goal) : 0;
        for (int32_t i = 0; i < DEW_DIRECTIONS; i++) {
            const int32_t way = i ^ turn;
            const int32_t next = spot + step_of[way];
            if (notes[next] & (QUEUED | BLOCKED)) continue;
            notes[next] = (uint8_t)((notes[next] & ~WAY_BITS) | QUEUED | way);
            queued[queued_count++] = next;
            if (nearer >> way & 1) {
                now[now_count++] = next;
            } else {
                later[later_count++] = next;
            }
        }
    }
    w->allowance -= queued_count;
    while (queued_count > 0) notes[queued[--queued_count]] &= ~QUEUED;
}

/* How many spots at the far end of the plan still hold: all, those past a tree, or none if it leads
 * to no candidate. Only its next few spots can have come into sight. */
static int32_t count_sound_spots(const dew_scent_walker *w) {
    enum { CHECKED = 4 * DEW_SIGHT };
    if (w->planned == 0 || !(w->notes[w->plan[0]] & CANDIDATE)) return 0;
    int32_t sound = DEW_MAX(0, w->planned - CHECKED);
    while (sound < w->planned && !(w->notes[w->plan[sound]] & BLOCKED)) sound++;
    return sound;
}

dew_direction dew_scent_walker_choose(dew_scent_walker *walker, dew_cell here, dew_random *random) {
    look_around(walker, here);
    narrow_down(walker, here, walker->has_nose ? dew_smell(&walker->flowers, here) : 0);
    if (walker->candidate_count == 0) return DEW_DIRECTIONS;
    walker->allowance += ALLOWANCE_A_STEP;
    const int32_t sound = count_sound_spots(walker);
    if (sound == 0 || sound < walker->planned)
        plan_way(walker, here, walker->allowance < 0 ? sound : 0, random);
    return walker->planned == 0
               ? DEW_DIRECTIONS
               : dew_way_between(here, cell_of(walker, walker->plan[--walker->planned]));
}
