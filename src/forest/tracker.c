#include "forest/tracker.h"

#include "forest/senses.h"

#include <stdlib.h>
#include <string.h>

/* A spot's note holds these, and the way by which the last search came to it. */
enum { WAY_BITS = 3, SEEN = 4, CANDIDATE = 8, QUEUED = 16, BLOCKED = 32 };

/* In a great maze a tree spoils his plan every few steps, and each new plan may search much of the
 * map. So he has an allowance of spots to search, and while it is overdrawn he only finds a way
 * round the tree, back to his plan. Seeded walks that use it up depend on these figures. */
enum { FIRST_ALLOWANCE = 250000000, ALLOWANCE_A_STEP = 100 };

struct dew_tracker {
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

dew_tracker *dew_tracker_create(const dew_forest *forest, bool has_nose) {
    const size_t spots = (size_t)dew_spot_count(forest);
    dew_tracker *const t = calloc(1, sizeof *t);
    if (!t) return NULL;
    *t = (dew_tracker){forest, has_nose, .notes = calloc(spots, 1),
                       .candidates = calloc(6 * spots, sizeof(int32_t))};
    if (!t->notes || !t->candidates || !dew_list_flowers(forest, &t->flowers)) {
        dew_tracker_free(t);
        return NULL;
    }
    t->now = t->candidates + spots;
    t->later = t->now + spots;
    t->queued = t->later + spots;
    t->plan = t->queued + spots;
    t->places = t->plan + spots;
    return t;
}

void dew_tracker_free(dew_tracker *tracker) {
    if (!tracker) return;
    free(tracker->flowers.items);
    free(tracker->notes);
    free(tracker->candidates);
    free(tracker);
}

void dew_tracker_restart(dew_tracker *tracker) {
    const dew_forest *const forest = tracker->forest;
    /* He knows where the map ends, so its border stays blocked. */
    memset(tracker->notes, BLOCKED, (size_t)dew_spot_count(forest));
    for (dew_cell first = {0, 0}; first.row < forest->rows; first.row++)
        memset(tracker->notes + dew_spot(dew_stride(forest), first), 0, (size_t)forest->cols);
    tracker->allowance = FIRST_ALLOWANCE;
    tracker->candidate_count = tracker->planned = 0;
    tracker->has_seen_flower = false;
}

static dew_cell cell_of(const dew_tracker *t, int32_t spot) {
    return dew_spot_cell(dew_stride(t->forest), spot);
}

/* ---- Where the flower may be ---- */

static void add_candidate(dew_tracker *t, int32_t spot) {
    if (!(t->notes[spot] & CANDIDATE)) t->candidates[t->candidate_count++] = spot;
    t->notes[spot] |= CANDIDATE;
}

static void look_around(dew_tracker *t, dew_cell here) {
    for (int32_t row = here.row - DEW_SIGHT; row <= here.row + DEW_SIGHT; row++) {
        for (dew_cell cell = {row, here.col - DEW_SIGHT}; cell.col <= here.col + DEW_SIGHT;
             cell.col++) {
            if (!dew_is_inside(cell, t->forest->rows, t->forest->cols) ||
                !dew_is_in_sight(here, cell))
                continue;
            const int32_t spot = dew_spot(dew_stride(t->forest), cell);
            t->notes[spot] |= t->forest->ground[spot] == DEW_TREE ? SEEN | BLOCKED : SEEN;
            if (t->forest->ground[spot] != DEW_FLOWER) continue;
            t->has_seen_flower = true;
            add_candidate(t, spot);
        }
    }
}

static bool fits(const dew_tracker *t, int32_t spot, dew_cell here, int32_t band) {
    if (t->notes[spot] & SEEN) return t->forest->ground[spot] == DEW_FLOWER;
    return !t->has_seen_flower && (band == 0 || dew_band_between(here, cell_of(t, spot)) == band);
}

/* From this reading alone, or with a band of 0, from none. */
static void list_candidates(dew_tracker *t, dew_cell here, int32_t band) {
    const int32_t reach = band == 0 ? DEW_MAX_SIDE : band * DEW_SCENT_BAND;
    for (int32_t row = DEW_MAX(0, here.row - reach);
         row <= DEW_MIN(t->forest->rows - 1, here.row + reach); row++) {
        for (dew_cell cell = {row, DEW_MAX(0, here.col - reach)};
             cell.col <= DEW_MIN(t->forest->cols - 1, here.col + reach); cell.col++) {
            const int32_t spot = dew_spot(dew_stride(t->forest), cell);
            if (fits(t, spot, here, band)) add_candidate(t, spot);
        }
    }
}

/* Readings can disagree where there are several flowers. He then starts from the latest. */
static void narrow_down(dew_tracker *t, dew_cell here, int32_t band) {
    int32_t kept = 0;
    for (int32_t i = 0; i < t->candidate_count; i++) {
        const int32_t spot = t->candidates[i];
        if (fits(t, spot, here, band)) {
            t->candidates[kept++] = spot;
        } else {
            t->notes[spot] &= ~CANDIDATE;
        }
    }
    t->candidate_count = kept;
    if (kept == 0) list_candidates(t, here, band);
}

/* ---- The way there ---- */

static int32_t steps_between(dew_cell a, dew_cell b) {
    return abs(a.row - b.row) + abs(a.col - b.col);
}

static dew_cell nearest_candidate(const dew_tracker *t, dew_cell here) {
    dew_cell nearest = cell_of(t, t->candidates[0]);
    for (int32_t i = 1; i < t->candidate_count; i++) {
        if (steps_between(here, cell_of(t, t->candidates[i])) < steps_between(here, nearest))
            nearest = cell_of(t, t->candidates[i]);
    }
    return nearest;
}

/* A bit for each direction that leads nearer. */
static uint32_t ways_toward(dew_cell from, dew_cell goal) {
    const uint32_t upright = (goal.row < from.row) << DEW_UP | (goal.row > from.row) << DEW_DOWN;
    return upright | (goal.col < from.col) << DEW_LEFT | (goal.col > from.col) << DEW_RIGHT;
}

/* Whether the spot is one of the last `kept` that he means to go to. */
static bool is_in_plan(const dew_tracker *t, int32_t spot, int32_t kept) {
    return kept > 0 && t->places[spot] < kept && t->plan[t->places[spot]] == spot;
}

/* Takes the way that the search found to `end`, and from there what is kept of the old plan. */
static void adopt_way(dew_tracker *t, int32_t start, int32_t end, int32_t kept) {
    const int32_t stride = dew_stride(t->forest);
    t->planned = is_in_plan(t, end, kept) ? t->places[end] : 0;
    for (int32_t spot = end; spot != start;
         spot -= dew_spot_step(stride, t->notes[spot] & WAY_BITS)) {
        t->places[spot] = t->planned;
        t->plan[t->planned++] = spot;
    }
}

/* Searches for a candidate, or for one of the last `kept` spots of the old plan, breadth first.
 * That is slow where all are far, so then steps toward the nearest go first. */
static void plan_way(dew_tracker *t, dew_cell here, int32_t kept, dew_random *random) {
    enum { FAR = 40 };
    const int32_t stride = dew_stride(t->forest);
    const int32_t start = dew_spot(stride, here);
    const dew_cell goal = nearest_candidate(t, here);
    const bool is_guided = kept == 0 && steps_between(here, goal) > FAR;
    const int32_t turn = dew_random_below(random, DEW_DIRECTIONS);
    int32_t step_of[DEW_DIRECTIONS];
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        step_of[way] = dew_spot_step(stride, way);
    uint8_t *const notes = t->notes;
    int32_t *now = t->now, *later = t->later, *const queued = t->queued;
    int32_t now_count = 1, later_count = 0, queued_count = 1;
    now[0] = queued[0] = start;
    notes[start] |= QUEUED;
    t->planned = 0;
    while (now_count + later_count > 0) {
        if (now_count == 0) {
            int32_t *const empty = now;
            now = later, now_count = later_count;
            later = empty, later_count = 0;
        }
        const int32_t spot = now[--now_count];
        if (spot != start && (notes[spot] & CANDIDATE || is_in_plan(t, spot, kept))) {
            adopt_way(t, start, spot, kept);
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
    t->allowance -= queued_count;
    while (queued_count > 0) notes[queued[--queued_count]] &= ~QUEUED;
}

/* How many spots at the far end of the plan still hold: all, those past a tree, or none if it leads
 * to no candidate. Only its next few spots can have come into sight. */
static int32_t count_sound_spots(const dew_tracker *t) {
    enum { CHECKED = 4 * DEW_SIGHT };
    if (t->planned == 0 || !(t->notes[t->plan[0]] & CANDIDATE)) return 0;
    int32_t sound = DEW_MAX(0, t->planned - CHECKED);
    while (sound < t->planned && !(t->notes[t->plan[sound]] & BLOCKED)) sound++;
    return sound;
}

dew_direction dew_tracker_choose(dew_tracker *tracker, dew_cell here, dew_random *random) {
    look_around(tracker, here);
    narrow_down(tracker, here, tracker->has_nose ? dew_smell(&tracker->flowers, here) : 0);
    if (tracker->candidate_count == 0) return DEW_DIRECTIONS;
    tracker->allowance += ALLOWANCE_A_STEP;
    const int32_t sound = count_sound_spots(tracker);
    if (sound == 0 || sound < tracker->planned)
        plan_way(tracker, here, tracker->allowance < 0 ? sound : 0, random);
    return tracker->planned == 0
               ? DEW_DIRECTIONS
               : dew_way_between(here, cell_of(tracker, tracker->plan[--tracker->planned]));
}
