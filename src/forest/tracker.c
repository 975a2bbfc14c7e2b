#include "forest/tracker.h"

#include "forest/senses.h"

#include <stdlib.h>
#include <string.h>

/* A spot's note holds these, and the way by which the last search came to it. */
enum { WAY_BITS = 3, SEEN = 4, CANDIDATE = 8, QUEUED = 16 };

struct dew_tracker {
    const dew_forest *forest;
    bool has_nose, has_seen_flower;
    dew_cell_list flowers; /* for the scent alone */
    uint8_t *notes;
    int32_t *candidates, candidate_count;
    int32_t *now, *later, *queued; /* for a search */
    int32_t *plan, planned;        /* the spots to go to, the last first */
};

dew_tracker *dew_tracker_create(const dew_forest *forest, bool has_nose) {
    const size_t spots = (size_t)dew_spot_count(forest);
    dew_tracker *const t = calloc(1, sizeof *t);
    if (!t) return NULL;
    *t = (dew_tracker){forest, has_nose, .notes = calloc(spots, 1),
                       .candidates = malloc(5 * spots * sizeof(int32_t))};
    if (!t->notes || !t->candidates || !dew_list_flowers(forest, &t->flowers)) {
        dew_tracker_free(t);
        return NULL;
    }
    t->now = t->candidates + spots;
    t->later = t->now + spots;
    t->queued = t->later + spots;
    t->plan = t->queued + spots;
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
    memset(tracker->notes, 0, (size_t)dew_spot_count(tracker->forest));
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
            t->notes[spot] |= SEEN;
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

static bool may_be_open(const dew_tracker *t, int32_t spot) {
    return t->notes[spot] & SEEN
               ? t->forest->ground[spot] != DEW_TREE
               : dew_is_inside(cell_of(t, spot), t->forest->rows, t->forest->cols);
}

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

/* Breadth first. That is slow where all are far, so steps toward the nearest go first. */
static void plan_way(dew_tracker *t, dew_cell here, dew_random *random) {
    enum { FAR = 40 };
    const int32_t stride = dew_stride(t->forest);
    const int32_t start = dew_spot(stride, here);
    const dew_cell goal = nearest_candidate(t, here);
    const bool is_guided = steps_between(here, goal) > FAR;
    const int32_t turn = dew_random_below(random, DEW_DIRECTIONS);
    int32_t *now = t->now, *later = t->later;
    int32_t now_count = 1, later_count = 0, queued = 1;
    now[0] = t->queued[0] = start;
    t->notes[start] |= QUEUED;
    t->planned = 0;
    while (now_count + later_count > 0 && t->planned == 0) {
        if (now_count == 0) {
            int32_t *const empty = now;
            now = later, now_count = later_count;
            later = empty, later_count = 0;
        }
        int32_t spot = now[--now_count];
        if (t->notes[spot] & CANDIDATE) {
            for (; spot != start; spot -= dew_spot_step(stride, t->notes[spot] & WAY_BITS))
                t->plan[t->planned++] = spot;
        }
        for (int32_t i = 0; i < DEW_DIRECTIONS && t->planned == 0; i++) {
            const dew_direction way = (dew_direction)(i ^ turn);
            const int32_t next = spot + dew_spot_step(stride, way);
            if (t->notes[next] & QUEUED || !may_be_open(t, next)) continue;
            t->notes[next] = (uint8_t)((t->notes[next] & ~WAY_BITS) | QUEUED | way);
            t->queued[queued++] = next;
            const bool is_nearer = is_guided && steps_between(cell_of(t, next), goal) <
                                                    steps_between(cell_of(t, spot), goal);
            *(is_nearer ? &now[now_count++] : &later[later_count++]) = next;
        }
    }
    while (queued > 0) t->notes[t->queued[--queued]] &= ~QUEUED;
}

/* Only its next few spots can have come into sight. */
static bool is_plan_sound(const dew_tracker *t) {
    enum { CHECKED = 4 * DEW_SIGHT };
    if (t->planned == 0 || !(t->notes[t->plan[0]] & CANDIDATE)) return false;
    for (int32_t i = DEW_MAX(0, t->planned - CHECKED); i < t->planned; i++) {
        if (!may_be_open(t, t->plan[i])) return false;
    }
    return true;
}

dew_direction dew_tracker_choose(dew_tracker *tracker, dew_cell here, dew_random *random) {
    look_around(tracker, here);
    narrow_down(tracker, here, tracker->has_nose ? dew_smell(&tracker->flowers, here) : 0);
    if (tracker->candidate_count == 0) return DEW_DIRECTIONS;
    if (!is_plan_sound(tracker)) plan_way(tracker, here, random);
    return tracker->planned == 0
               ? DEW_DIRECTIONS
               : dew_way_between(here, cell_of(tracker, tracker->plan[--tracker->planned]));
}
