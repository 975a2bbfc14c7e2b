/* Says what is wrong in one walk, given his habits. */
#include "check/exercise/walk.h"

static const char *const WAYS[] = {"up", "down", "left", "right"};
static const char *const EDGES[] = {"top row", "bottom row", "first column", "last column"};

typedef struct {
    const walk *w;
    const test_case *map;
    const habits *h;
    trail trail;
    walk_observation *found;
    int32_t count;
} judge;

static observation *observe(judge *j, int32_t run, fault id, phrase text) {
    walk_observation *const added = &j->found[MIN(j->count, MOST_OBSERVATIONS - 1)];
    j->count = MIN(j->count + 1, MOST_OBSERVATIONS);
    *added = (walk_observation){{id, text, .output_line = j->w->runs[run].cry.line}, .run = run};
    return &added->what;
}

static void observe_step(judge *j, int32_t step, fault id, phrase text) {
    observe(j, j->trail.runs[step], id, text);
    j->found[j->count - 1].step = step;
}

static void observe_symptom(judge *j, int32_t run, fault id) {
    observe(j, run, id, say("this follows from a fault that other cases show"))->is_symptom = true;
}

/* ---- What he prints ---- */

static void judge_numbering(judge *j, int32_t index) {
    const sighting *const run = &j->w->runs[index];
    const numbering *const n = &j->h->numberings[run->cry.has_found];
    const dew_cell cell = place_of(j->w, run, j->h);
    if (!run->cry.has_cell || dew_same_cell(cell, run->cry.cell) || !is_open(j->map, cell)) return;
    const int32_t first = j->count;
    if (run->cry.has_found && j->h->finds_next_door) {
        observe(j, index, CELL_BEFORE,
                say("the find names the cell before the flower, not the flower's own"));
    } else if (n->counts_commas) {
        observe(j, index, WRONG_PLACE,
                say("the column in the cry is twice what it should be, as when the commas are "
                    "counted too"))
            ->extent = A_LITTLE;
    }
    if (n->is_swapped)
        observe(j, index, SWAPPED,
                say("rows and columns are swapped: the cry must give the row first"));
    if (n->is_from_one)
        observe(j, index, FROM_ONE, say("rows and columns are counted from 1, not from 0"));
    for (int32_t i = first; i < j->count; i++)
        j->found[i].what.expected = cry_at(cell, run->cry.has_found);
}

static void judge_words(judge *j, int32_t index) {
    const cry *const heard = &j->w->runs[index].cry;
    if (heard->wording != NO_FAULT) {
        const char *const what =
            heard->wording == WORDING ? "words differ" : "punctuation, spacing or capitals differ";
        observe(j, index, heard->wording, say("the cry's %s from the exercise's", what))->expected =
            cry_at(heard->has_cell ? heard->cell : j->map->flower, heard->has_found);
    }
    if (heard->second_line > 0)
        observe(j, index, CRIES_AGAIN,
                say("he cries more than once, as when the search goes on after a cry"))
            ->output_line = heard->second_line;
}

static void judge_printing(judge *j) {
    bool is_judged[2] = {false, false}; /* by has_found */
    for (int32_t i = j->w->count - 1; i > 0; i--) {
        const sighting *const run = &j->w->runs[i];
        if (run->cry.line == 0 || is_judged[run->cry.has_found]) continue;
        is_judged[run->cry.has_found] = true;
        judge_words(j, i);
        if (is_placed(run) && !j->h->is_lost) judge_numbering(j, i);
    }
    const int32_t index = MIN(1, j->w->count - 1);
    const sighting *const run = &j->w->runs[index];
    /* A map that is kept on its side is printed so too. */
    const bool is_right =
        run->map == MAP_RIGHT || (run->map == MAP_TRANSPOSED && j->h->numberings[false].is_swapped);
    if (is_right || (run->failure != NO_FAULT && run->cry.line == 0)) return;
    observe(j, index, NO_MAP,
            say(run->map == MAP_MISSING
                    ? "it does not print the map, with a line for each row and # for a tree"
                    : "the map that it prints is not the one in the file"))
        ->output_line = 0;
}

/* ---- His habits, on the maps that prove them ---- */

static void judge_water(judge *j) {
    const habits *const h = j->h;
    if (j->map->purpose != OPEN_FIELD || j->w->count < 2) return;
    if (h->ignores_water) {
        observe(j, 1, TOO_FAR,
                say("he finds a distant flower with 1 ml: the bottle does not stop him"))
            ->extent = WHOLLY;
    } else if (h->names_start) {
        observe(j, 1, WRONG_PLACE, say("the cry for help always names the cell where he set out"))
            ->extent = MUCH;
    } else if (h->drinks_twice) {
        observe(j, MIN(2, j->w->count - 1), WATER, say("each step costs 2 ml, not 1"));
    } else if (h->extra_steps > 0) {
        observe(j, 1, WATER, say("the water is off by one: he takes a step too many"));
    } else if (h->extra_steps < 0 && h->finds_early) {
        observe(j, 1, CELL_BEFORE, say("the cry for help names the cell before his last step"));
    } else if (h->extra_steps < 0) {
        observe(j, 1, WATER, say("the water is off by one: he takes a step too few"));
    } else if (h->reads_one_digit && j->w->count > 10) {
        observe(j, 10, WATER,
                say("only the first digit of the water counts: 10 ml take him one step"));
    }
    if (h->is_always_alike && j->trail.length > 2 &&
        !dew_same_cell(j->trail.cells[1], j->map->start))
        observe(j, j->trail.runs[j->trail.length - 1], NOT_RANDOM,
                say("the walk is not random: he goes the same way in every run"));
}

static void judge_empty_bottle(judge *j) {
    const sighting *const run = &j->w->runs[0];
    const habits *const h = j->h;
    if (j->map->purpose != OPEN_FIELD || j->trail.length < 2 || h->extra_steps != 0) return;
    if (is_placed(run) && !run->cry.has_found &&
        dew_same_cell(place_of(j->w, run, h), j->map->start))
        return;
    observe(
        j, 0, EMPTY_BOTTLE,
        say("with a bottle that is empty from the start, he does not cry for help where he stands"))
        ->expected = cry_at(j->map->start, false);
}

static void judge_restrictions(judge *j) {
    const int32_t last = j->w->count - 1;
    const dew_direction way = j->map->way;
    if (j->map->purpose == ONE_WAY && j->h->limits.lacks_way[way] && !j->h->has_jumps[way])
        observe(j, last, MISSING_DIRECTION,
                say("a direction is missing: he never goes %s", WAYS[way]));
    if (j->map->purpose == INTO_EDGE && j->h->limits.avoids_edge[way]) {
        /* One test often covers the top and the left, and another the bottom and the right. */
        observe(j, last, AVOIDS_EDGE,
                say("the test for the edge is too tight: he never enters the %s", EDGES[way]))
            ->cause = way == DEW_DOWN || way == DEW_RIGHT;
    }
}

/* The habit that can keep him from the flower on this map, or NO_FAULT. */
static fault find_hindrance(const judge *j) {
    const restrictions *const limits = &j->h->limits;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        if (limits->avoids_edge[way] && is_in_edge(j->map, j->map->start, way)) return AVOIDS_EDGE;
        if (j->h->has_jumps[way]) return JUMPS;
        if (limits->lacks_way[way]) return MISSING_DIRECTION;
    }
    const bool is_cut_off = distance_to(j->map, limits, j->map->flower) == NO_WAY &&
                            distance_to(j->map, &(restrictions){0}, j->map->flower) != NO_WAY;
    if (is_cut_off) return AVOIDS_EDGE;
    if (j->h->misses_flower) return MISSES_FLOWER;
    if (j->h->passes_trees) return ON_A_TREE;
    return j->h->gives_up ? GIVES_UP : NO_FAULT;
}

/* ---- His steps ---- */

static bool is_known_jump(const habits *h, dew_cell from, dew_cell to) {
    const dew_cell jump = {to.row - from.row, to.col - from.col};
    return abs(jump.row) <= 2 && abs(jump.col) <= 2 && h->jumps_by[jump.row + 2][jump.col + 2];
}

static void judge_stay(judge *j, int32_t step) {
    const trail *const t = &j->trail;
    bool moves_later = false;
    for (int32_t i = step; i < t->length; i++)
        moves_later |= !dew_same_cell(t->cells[i], t->cells[step]);
    /* One who stays for good may be caught, or have given up. Other maps tell which. */
    if (!moves_later && (find_hindrance(j) != NO_FAULT || j->h->is_traceable)) return;
    observe_step(j, step, BUMPS_COST,
                 say("he loses water without moving, as when looking at a tree costs 1 ml too"));
}

/* Returns false if the cell is none that he can be on. */
static bool judge_ground(judge *j, int32_t run, int32_t step, dew_cell cell) {
    const bool has_found = j->w->runs[run].cry.has_found;
    const char ground = ground_at(j->map, cell);
    if (has_found ? ground == 'F' : is_open(j->map, cell)) return true;
    if (has_found && j->h->misses_flower) {
        observe_symptom(j, run, MISSES_FLOWER);
    } else if (has_found) {
        observe(j, run, WRONG_PLACE, say("he finds the flower where it is not"));
    } else if (j->h->only_looks && (ground == '#' || step > 0)) {
        observe(j, run, WRONG_PLACE,
                say("he cries for help from a cell that he cannot be on, as when the water is "
                    "tested before the cell"));
    } else if (ground == '#') {
        observe(j, run, ON_A_TREE, say("he walks on trees"));
    } else {
        observe(j, run, OFF_THE_MAP,
                say("he walks off the map: the test for its edge is missing or wrong"));
    }
    j->found[j->count - 1].step = step;
    return false;
}

static void judge_faint_on_flower(judge *j, int32_t run) {
    const bool finds_next = run + 1 < j->w->count && j->w->runs[run + 1].cry.has_found;
    if (j->h->misses_flower) {
        observe(j, run, MISSES_FLOWER, say("he does not notice the flower when he is on it"));
    } else if (finds_next || run + 1 == j->w->count) {
        observe(j, run, WATER,
                say("the last drop does not count: he faints on the flower, as when the water is "
                    "tested first"));
    } else {
        observe(j, run, WRONG_PLACE, say("he faints on the flower"));
    }
}

/* Returns false if the trail tells nothing after this step. */
static bool judge_step(judge *j, int32_t step) {
    const dew_cell from = j->trail.cells[step - 1];
    const dew_cell to = j->trail.cells[step];
    const int32_t run = j->trail.runs[step];
    const bool has_found = j->w->runs[run].cry.has_found;
    const int32_t length = steps_between(from, to);
    if (!judge_ground(j, run, step, to)) return false;
    if (!has_found && ground_at(j->map, to) == 'F') judge_faint_on_flower(j, run);
    if (length == 0) judge_stay(j, step);
    if (length <= 1) return true;

    if (has_found && j->h->finds_early && length == 2) {
        if (j->h->extra_steps == 0)
            observe_step(j, step, WATER, say("his last step, to the flower, costs no water"));
    } else if (!is_known_jump(j->h, from, to) && could_be_return(j->w, j->h, &j->trail, step)) {
        observe_step(
            j, step, FREE_RETURN,
            say("he goes back for free, but each step costs 1 ml, also out of a dead end"));
    } else if (abs(from.row - to.row) == 1 && abs(from.col - to.col) == 1) {
        observe_step(j, step, DIAGONALS, say("he steps diagonally"));
    } else {
        observe_step(j, step, JUMPS, say("he jumps: 1 ml takes him farther than to a neighbour"));
    }
    return false;
}

/* ---- How it ends ---- */

static void judge_silence(judge *j, int32_t index) {
    const sighting *const run = &j->w->runs[index];
    const bool is_crash = run->failure != NO_FAULT && !run->is_endless;
    const bool is_near_edge = can_reach_edge(j->map);
    /* In the open field nothing hinders his first step. */
    const fault hindrance =
        j->map->purpose == OPEN_FIELD && index <= 1 ? NO_FAULT : find_hindrance(j);
    if (!is_crash && hindrance != NO_FAULT) {
        observe_symptom(j, index, hindrance);
    } else if (is_near_edge && j->h->leaves_map) {
        observe_symptom(j, index, OFF_THE_MAP);
    } else if (is_crash && run->failure == CRASH && is_near_edge && !j->h->crashes_inland) {
        observe(j, index, CRASH,
                say("it crashes, but only where he can come to the edge of the map: the test for "
                    "the edge is missing, wrong or too late"));
    } else if (run->failure != NO_FAULT) {
        observe(j, index, run->failure, run->failure_text)->cause =
            run->is_endless ? ENDLESS_RECURSION : 0;
    } else {
        observe(j, index, NO_CRY,
                say("he does not cry: it ends without 'I have found it' or 'Help!' and a cell"));
    }
}

/* The maps on which he has so much water that he cannot miss. */
static void judge_sure_find(judge *j) {
    const int32_t last = j->w->count - 1;
    const sighting *const run = &j->w->runs[last];
    if (run->cry.has_found || (run->failure != NO_FAULT && !run->is_endless)) return;
    if (j->map->purpose == ONE_WAY && j->h->misses_flower)
        observe(j, last, MISSES_FLOWER,
                say("he never finds the flower, even where he cannot miss it"));
    if (j->map->purpose == DEAD_ENDS && j->h->gives_up)
        observe(j, last, GIVES_UP,
                say(run->is_endless
                        ? "he never comes out of a dead end, so the program does not end"
                        : "he gives up with water left, as at a dead end, instead of going back"));
}

/* A cry past the end of the trail can only be asked whether some right walk could end so. */
static void judge_last_cry(judge *j, int32_t index) {
    const sighting *const run = &j->w->runs[index];
    const dew_cell cell = place_of(j->w, run, j->h);
    const int32_t steps = MAX(0, run->water + j->h->extra_steps);
    if (!judge_ground(j, index, 0, cell)) return;
    if (is_possible_ending(j->map, steps + (run->cry.has_found && j->h->finds_early), cell,
                           run->cry.has_found))
        return;
    if (!run->cry.has_found && ground_at(j->map, cell) == 'F') {
        judge_faint_on_flower(j, index);
        return;
    }
    const int32_t distance = distance_to(j->map, &(restrictions){0}, cell);
    observation *const o =
        distance > steps
            ? observe(j, index, TOO_FAR, say("he ends farther away than his water can take him"))
            : observe(j, index, WRONG_PLACE,
                      say("he cries from a cell where no walk of 1 ml a step can end"));
    o->is_vague = true;
}

static void judge_ending(judge *j, bool is_trail_sound) {
    const int32_t first = j->trail.length > 1 ? j->trail.runs[j->trail.length - 1] + 1 : 1;
    for (int32_t i = first; i < j->w->count; i++) {
        if (!is_placed(&j->w->runs[i])) {
            judge_silence(j, i);
            return;
        }
    }
    if (is_trail_sound && first < j->w->count) judge_last_cry(j, j->w->count - 1);
}

int32_t judge_walk(const walk *w, const habits *h, walk_observation found[MOST_OBSERVATIONS]) {
    judge j = {w, &w->map, h, trace(w, h), .found = found};
    if (w->count == 0) return 0;
    judge_printing(&j);
    if (h->is_lost) {
        observe(&j, MIN(1, w->count - 1), WRONG_PLACE,
                say("he does not set out from the B: his first cry comes from far away"));
        return j.count;
    }
    judge_water(&j);
    judge_restrictions(&j);
    judge_sure_find(&j);
    bool is_trail_sound = !h->ignores_water && !h->names_start;
    if (is_trail_sound) judge_empty_bottle(&j);
    for (int32_t step = 1; is_trail_sound && step < j.trail.length; step++)
        is_trail_sound = judge_step(&j, step);
    judge_ending(&j, is_trail_sound);
    return j.count;
}
