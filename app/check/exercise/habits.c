/* Learns from all of a botanist's walks what he always does. Each habit is read in the light of
 * those before it, in the order of learn_habits. */
#include "check/exercise/walk.h"

#include <assert.h>

typedef struct {
    const walk *first, *end;
} walk_range;

/* A count of evidence. */
typedef struct {
    int32_t yes, all;
} tally;

static void add(tally *t, bool is_so) {
    t->yes += is_so;
    t->all++;
}

static bool is_most(tally t) {
    return 2 * t.yes > t.all;
}

static bool is_all(tally t) {
    return t.all > 0 && t.yes == t.all;
}

/* The run with that water, if he faints in it and says where; or NULL. */
static const sighting *faint_at(const walk *w, int32_t water) {
    if (water >= w->count || w->runs[water].water != water) return NULL;
    return is_placed(&w->runs[water]) && !w->runs[water].cry.has_found ? &w->runs[water] : NULL;
}

static bool is_same_faint(const walk *w, int32_t one, int32_t other) {
    return faint_at(w, one) && faint_at(w, other) &&
           dew_same_cell(w->runs[one].cry.cell, w->runs[other].cry.cell);
}

static bool has_find(const walk *w) {
    return w->count > 0 && w->runs[w->count - 1].cry.line > 0 &&
           w->runs[w->count - 1].cry.has_found;
}

static bool touches(dew_cell a, dew_cell b) {
    return abs(a.row - b.row) <= 1 && abs(a.col - b.col) <= 1;
}

/* ---- How he numbers cells ---- */

static const numbering NUMBERINGS[] = {
    {false, false, false}, {true, false, false}, {false, true, false},
    {true, true, false},   {false, false, true}, {true, false, true},
};

/* A find should be on the flower, and an early faint on open ground near the start. */
static tally test_numbering(walk_range walks, const habits *h, bool has_found) {
    tally fit = {0};
    for (const walk *w = walks.first; w < walks.end; w++) {
        for (const sighting *run = w->runs; run < w->runs + w->count; run++) {
            if (!is_placed(run) || run->cry.has_found != has_found) continue;
            const dew_cell cell = place_of(w, run, h);
            if (has_found) {
                add(&fit, dew_same_cell(cell, w->map.flower));
            } else if (run->water <= 2) {
                add(&fit, is_open(&w->map, cell));
                add(&fit, steps_between(cell, w->map.start) <= run->water + 1);
                add(&fit, steps_between(cell, w->map.start) <= run->water);
            }
        }
    }
    return fit;
}

/* Returns false, and keeps the one that he had, unless one fits most cries. */
static bool learn_numbering(walk_range walks, habits *h, bool has_found) {
    numbering best = h->numberings[has_found];
    int32_t best_fit = 0;
    for (int32_t i = 0; i < COUNT(NUMBERINGS); i++) {
        h->numberings[has_found] = NUMBERINGS[i];
        const tally fit = test_numbering(walks, h, has_found);
        /* The likelier ones come first, and are only beaten clearly. */
        if (!is_most(fit) || fit.yes <= best_fit + best_fit / 8) continue;
        best = NUMBERINGS[i];
        best_fit = fit.yes;
    }
    h->numberings[has_found] = best;
    return best_fit > 0;
}

static void learn_numberings(walk_range walks, habits *h) {
    learn_numbering(walks, h, false);
    h->numberings[true] = h->numberings[false];
    if (learn_numbering(walks, h, true)) return;
    tally next_door = {0};
    for (const walk *w = walks.first; w < walks.end; w++) {
        if (has_find(w))
            add(&next_door,
                steps_between(place_of(w, &w->runs[w->count - 1], h), w->map.flower) == 1);
    }
    h->finds_next_door = is_most(next_door);
}

static bool is_lost(walk_range walks, const habits *h) {
    tally astray = {0};
    for (const walk *w = walks.first; w < walks.end; w++) {
        if (!faint_at(w, 0) && !faint_at(w, 1)) continue;
        bool is_near = false;
        for (int32_t water = 0; water <= 1; water++)
            is_near |= faint_at(w, water) && touches(place_of(w, &w->runs[water], h), w->map.start);
        add(&astray, !is_near);
    }
    return is_most(astray);
}

/* ---- What his water buys, seen in the open field ---- */

static void learn_water(walk_range walks, habits *h) {
    tally ignored = {0};
    tally stays_at_1 = {0};
    tally moves_at_0 = {0};
    tally in_pairs = {0};
    tally as_one_digit = {0};
    bool moves = false;
    for (const walk *w = walks.first; w < walks.end; w++) {
        if (w->map.purpose != OPEN_FIELD || w->count < 2) continue;
        add(&ignored, w->runs[1].cry.line > 0 && w->runs[1].cry.has_found);
        if (!faint_at(w, 1)) continue;
        const int32_t after_1 = steps_between(place_of(w, &w->runs[1], h), w->map.start);
        const int32_t after_0 =
            faint_at(w, 0) ? steps_between(place_of(w, &w->runs[0], h), w->map.start) : 0;
        add(&stays_at_1, after_1 == 0);
        /* A fault with an empty bottle alone leaves the step for 1 ml as it should be. */
        const bool goes_on = h->is_traceable ? !is_same_faint(w, 0, 1) : after_1 != 1;
        add(&moves_at_0, after_0 >= 1 && after_0 <= 2 && goes_on);
        if (faint_at(w, 4))
            add(&in_pairs, is_same_faint(w, 1, 2)
                               ? is_same_faint(w, 3, 4)
                               : is_same_faint(w, 0, 1) && is_same_faint(w, 2, 3));
        if (faint_at(w, 12)) add(&as_one_digit, is_same_faint(w, 10, 1) && is_same_faint(w, 11, 1));
        moves |= faint_at(w, w->count - 1) && !is_same_faint(w, 0, w->count - 1);
        moves |= faint_at(w, 2) && !is_same_faint(w, 0, 2);
    }
    h->ignores_water = is_most(ignored);
    h->names_start = !moves && is_all(stays_at_1);
    if (!moves) return;
    h->drinks_twice = h->is_traceable && is_all(in_pairs);
    h->reads_one_digit = h->is_traceable && is_all(as_one_digit);
    if (is_all(stays_at_1) && !h->drinks_twice) h->extra_steps = -1;
    /* One who often stands still shows it only now and then. */
    if (h->is_traceable ? moves_at_0.yes >= 2 : is_most(moves_at_0)) h->extra_steps = 1;
}

/* Dice that hang on the water would make a right walk look like jumps. Such a walk is no trail
 * even in the open field, and yet ends nowhere that is impossible. */
static bool is_traceable(walk_range walks, const habits *h) {
    tally broken = {0};
    for (const walk *w = walks.first; w < walks.end; w++) {
        const trail t = trace(w, h);
        for (int32_t i = 1; i < t.length; i++) {
            const bool has_found = w->runs[t.runs[i]].cry.has_found;
            if (!is_possible_ending(&w->map, i, t.cells[i], has_found)) return true;
            if (w->map.purpose == OPEN_FIELD)
                add(&broken, steps_between(t.cells[i - 1], t.cells[i]) != 1);
        }
    }
    return 5 * broken.yes <= broken.all;
}

static bool is_always_alike(walk_range walks) {
    tally alike = {0};
    const walk *first = NULL;
    for (const walk *w = walks.first; w < walks.end; w++) {
        if (w->map.purpose != OPEN_FIELD) continue;
        if (!first) first = w;
        for (int32_t water = 1; water < MIN(w->count, first->count); water++) {
            if (w->runs[water].water == first->runs[water].water && is_placed(&w->runs[water]) &&
                !w->runs[water].cry.has_found)
                add(&alike, dew_same_cell(w->runs[water].cry.cell, first->runs[water].cry.cell));
        }
    }
    return is_all(alike);
}

/* ---- The flower ---- */

static void learn_flower(walk_range walks, habits *h) {
    int32_t finds = 0;
    int32_t passes = 0;
    tally early = {0};
    tally leaps = {0};
    bool stays = false;
    for (const walk *w = walks.first; w < walks.end; w++) {
        const trail t = trace(w, h);
        finds += has_find(w);
        for (int32_t i = 1; i + 1 < t.length; i++) {
            if (ground_at(&w->map, t.cells[i]) != 'F' || w->runs[t.runs[i + 1]].cry.has_found)
                continue;
            passes++;
            break;
        }
        for (int32_t i = 1; w->map.purpose == OPEN_FIELD && i < t.length; i++)
            add(&leaps, !touches(t.cells[i - 1], t.cells[i]));
        if (w->map.purpose != ONE_WAY || !has_find(w)) continue;
        /* Here it takes two steps, so he should faint after one. */
        const int32_t water = 1 - h->extra_steps;
        stays |= t.length > 1 && dew_same_cell(t.cells[1], w->map.start);
        add(&early,
            water < w->count && w->runs[water].cry.line > 0 && w->runs[water].cry.has_found);
    }
    h->misses_flower = finds == 0 || passes > finds;
    /* One who loses water at trees finds it so soon only now and then. */
    const bool is_leaper = 10 * leaps.yes > leaps.all;
    h->finds_early = (stays ? early.yes > 0 : is_most(early)) && !is_leaper && !h->ignores_water &&
                     !h->drinks_twice;
}

/* ---- What he never does ---- */

typedef struct {
    bool has_stepped[DEW_DIRECTIONS];
    bool has_entered[DEW_DIRECTIONS];
    tally set_out[DEW_DIRECTIONS]; /* on the maps with one way */
    tally tried_edge[DEW_DIRECTIONS];
} reach;

static bool has_part(dew_cell from, dew_cell to, dew_direction way) {
    return steps_between(dew_neighbour(from, way), to) < steps_between(from, to);
}

static void note_steps(const walk *w, const habits *h, reach *seen) {
    const trail t = trace(w, h);
    for (int32_t i = 1; i < t.length; i++) {
        bool is_new = is_open(&w->map, t.cells[i]);
        for (int32_t j = 0; j < i; j++) is_new &= !dew_same_cell(t.cells[j], t.cells[i]);
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
            seen->has_stepped[way] |=
                is_new && dew_same_cell(dew_neighbour(t.cells[i - 1], way), t.cells[i]);
    }
}

static void note_places(const walk *w, const habits *h, reach *seen) {
    bool has_set_out = false;
    for (const sighting *run = w->runs; run < w->runs + w->count; run++) {
        if (!is_placed(run)) continue;
        const dew_cell cell = place_of(w, run, h);
        if (!is_open(&w->map, cell)) continue;
        has_set_out |= !dew_same_cell(cell, w->map.start);
        for (dew_direction side = 0; side < DEW_DIRECTIONS; side++)
            seen->has_entered[side] |=
                is_in_edge(&w->map, cell, side) && !is_in_edge(&w->map, w->map.start, side);
    }
    if (w->map.purpose == ONE_WAY) add(&seen->set_out[w->map.way], has_set_out);
    if (w->map.purpose == INTO_EDGE) add(&seen->tried_edge[w->map.way], w->count > 1);
}

static void learn_restrictions(walk_range walks, habits *h) {
    reach seen = {0};
    bool sets_out = false;
    for (const walk *w = walks.first; w < walks.end; w++) {
        note_steps(w, h, &seen);
        note_places(w, h, &seen);
    }
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) sets_out |= seen.set_out[way].yes > 0;
    for (dew_direction way = 0; sets_out && way < DEW_DIRECTIONS; way++) {
        const tally set_out = seen.set_out[way];
        h->limits.lacks_way[way] = set_out.all > 0 && set_out.yes == 0 && !seen.has_stepped[way];
        h->limits.avoids_edge[way] =
            is_all(set_out) && is_all(seen.tried_edge[way]) && !seen.has_entered[way];
    }
}

/* ---- Wrong steps ---- */

static void note_jump(habits *h, dew_cell from, dew_cell to) {
    const dew_cell jump = {to.row - from.row, to.col - from.col};
    if (abs(jump.row) > 2 || abs(jump.col) > 2) return;
    h->jumps_by[jump.row + 2][jump.col + 2] = true;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        h->has_jumps[way] |= has_part(from, to, way);
}

static void learn_jumps(walk_range walks, habits *h) {
    for (const walk *w = walks.first; w < walks.end; w++) {
        const trail t = trace(w, h);
        for (int32_t i = 1; i < t.length && is_open(&w->map, t.cells[i]); i++) {
            if (steps_between(t.cells[i - 1], t.cells[i]) <= 1) continue;
            const bool is_early_find = h->finds_early && w->runs[t.runs[i]].cry.has_found;
            if (!is_early_find && !could_be_return(w, h, &t, i))
                note_jump(h, t.cells[i - 1], t.cells[i]);
            break;
        }
    }
}

/* After a cry from a tree, is he next seen where only that tree could have led him? */
static bool passes_trees(const walk *w, const trail *t) {
    for (int32_t i = 1; i + 1 < t->length; i++) {
        if (ground_at(&w->map, t->cells[i]) != '#') continue;
        bool is_beside_his_path = false;
        for (int32_t j = 0; j < i; j++)
            is_beside_his_path |=
                is_open(&w->map, t->cells[j]) && touches(t->cells[j], t->cells[i + 1]);
        if (!is_beside_his_path && steps_between(t->cells[i], t->cells[i + 1]) == 1) return true;
    }
    return false;
}

static void learn_obstacles(walk_range walks, habits *h) {
    tally on_trees = {0};
    bool passes = false;
    for (const walk *w = walks.first; w < walks.end; w++) {
        const trail t = trace(w, h);
        passes |= passes_trees(w, &t);
        for (const sighting *run = w->runs; run < w->runs + w->count; run++) {
            if (run->failure == CRASH && !run->is_endless && run->water > 0)
                h->crashes_inland |= !can_reach_edge(&w->map);
            if (!is_placed(run)) continue;
            add(&on_trees, ground_at(&w->map, place_of(w, run, h)) == '#');
            h->leaves_map |= ground_at(&w->map, place_of(w, run, h)) == OUTSIDE;
        }
    }
    h->only_looks = on_trees.yes > 0 && !passes && h->is_traceable;
    h->passes_trees = on_trees.yes > 0 && !h->only_looks;
}

static bool gives_up(walk_range walks, const habits *h) {
    if (h->misses_flower || h->reads_one_digit || h->passes_trees) return false;
    tally sure_finds = {0};
    bool fails = false;
    for (const walk *w = walks.first; w < walks.end; w++) {
        if (w->count == 0 || distance_to(&w->map, &h->limits, w->map.flower) == NO_WAY) continue;
        const sighting *const last = &w->runs[w->count - 1];
        const bool is_crash = last->failure != NO_FAULT && !last->is_endless;
        if (w->map.purpose == ONE_WAY) add(&sure_finds, !is_crash);
        if (w->map.purpose == DEAD_ENDS) fails |= !has_find(w) && !is_crash;
    }
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        /* He may then be caught in a dead end through no other fault. */
        if (h->limits.lacks_way[way] || h->has_jumps[way]) return false;
    }
    return fails && is_most(sure_finds);
}

habits learn_habits(const walk walks[], int32_t count, bool is_repeatable) {
    const walk_range all = {walks, walks + count};
    habits h = {.is_traceable = is_repeatable};
    learn_numberings(all, &h);
    h.is_lost = is_lost(all, &h);
    learn_water(all, &h);
    h.is_traceable = is_repeatable && is_traceable(all, &h);
    h.is_always_alike = is_always_alike(all);
    learn_flower(all, &h);
    h.names_start &= !h.misses_flower;
    learn_restrictions(all, &h);
    learn_jumps(all, &h);
    learn_obstacles(all, &h);
    h.gives_up = gives_up(all, &h);
    return h;
}

/* ---- Reading ---- */

/* A cry that some right walk could end with is worth 2, and any other on open ground 1. Not
 * to find a flower that he cannot miss counts against him. */
static int32_t rate_cries(const walk *w, const habits *h) {
    int32_t rating = 0;
    for (const sighting *run = w->runs; run < w->runs + w->count; run++) {
        if (run->water == PLENTY && !run->cry.has_found) {
            rating -= 2;
            continue;
        }
        if (!is_placed(run)) continue;
        const dew_cell cell = place_of(w, run, h);
        const int32_t steps = MAX(0, run->water + h->extra_steps);
        rating += is_open(&w->map, cell);
        rating += is_possible_ending(&w->map, steps, cell, run->cry.has_found);
    }
    return rating;
}

/* His habits are not known yet, so it takes those that suit him best. */
int32_t rate_reading(const walk *w) {
    enum { FOR_THE_MAP = 4 };
    int32_t best = 0;
    for (int32_t i = 0; i < COUNT(NUMBERINGS); i++) {
        habits h = {.numberings = {NUMBERINGS[i], NUMBERINGS[i]}};
        for (h.extra_steps = -1; h.extra_steps <= 1; h.extra_steps++) {
            /* A map that is read one row out of place looks much like a step too many. */
            const int32_t rating = rate_cries(w, &h) - (h.extra_steps != 0);
            best = MAX(best, rating);
        }
    }
    best += w->runs[1].map >= MAP_TRANSPOSED ? FOR_THE_MAP : 0;
    assert(best <= BEST_READING);
    return best;
}
