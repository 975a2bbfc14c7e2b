#include "check/exercise/botanist/walks.h"

#include <string.h>

/* After srand(time(NULL)), the first rand() at these times has every remainder by 8 and by 3, and
 * lies in every quarter of its range. So has each run of four, by 4. */
static const int64_t CLOCKS[DICE] = {1790001356, 1790001708, 1790002387, 1790003000,
                                     1790008389, 1790008874, 1790009826, 1790011890};

/* ---- Running ---- */

dew_cell place_under(cell_naming naming, dew_cell said) {
    const int32_t first = naming & FROM_ONE ? 1 : 0;
    if (naming & SWAPPED) said = (dew_cell){said.col, said.row};
    return (dew_cell){said.row - first, said.col - first};
}

static void listen(const judging *j, walk *w) {
    const cell_naming naming = state_of(j)->naming;
    w->cry = find_cry(&state_of(j)->words, w->trial.run->output);
    w->is_placed = has_fainted(w) && w->cry.has_cell && naming != NO_CELL;
    w->place = place_under(naming, w->cry.cell);
    w->steps = naming & CELL_BEFORE ? MAX(w->water - 1, 0) : w->water;
}

const walk *walk_in_form(judging *j, const map_case *map, int32_t water, int32_t dice,
                         uint32_t form) {
    walk *const w = pool_alloc(j->memory, sizeof *w);
    w->trial.picture = (picture){MAP_PICTURE, map->rows,           map->cols,
                                 map->cells,  .start = map->start, .caption = "the map"};
    w->map = map;
    w->water = form & TWO_DIGITS ? MIN(water, 99) : water;
    w->dice = dice;
    w->trial.input = write_map_case(j->memory, map, w->water, form);
    run_input input = input_in_form(j, w->trial.input.file, form);
    input.clock = CLOCKS[dice];
    input.is_long = water > 1000;
    w->trial.run = run_on(j->program, &input);
    listen(j, w);
    return w;
}

const walk *walk_with(judging *j, const map_case *map, int32_t water, int32_t dice) {
    return walk_in_form(j, map, water, dice, j->form);
}

const walk *walk_on(judging *j, map_id id, dew_direction way, int32_t dice) {
    return walk_with(j, map_of(j, id, way), map_of(j, id, way)->water, dice);
}

const walk *field_walk(judging *j, int32_t water, int32_t dice) {
    return walk_with(j, map_of(j, FIELD, 0), water, dice);
}

const walk *repeat_walk(judging *j, const walk *w, int32_t number) {
    walk *const again = pool_alloc(j->memory, sizeof *again);
    *again = *w;
    run_input input = w->trial.run->input;
    input.repeat = number;
    input.waits = true;
    again->trial.run = run_on(j->program, &input);
    listen(j, again);
    return again;
}

/* ---- What a walk shows ---- */

bool has_found(const walk *w) {
    return w->cry.kind == FOUND_IT;
}

bool has_fainted(const walk *w) {
    return w->cry.kind == FOR_HELP;
}

bool prints_map(const walk *w) {
    return find_map(w->map, w->trial.run->output) == MAP_RIGHT;
}

bool is_right_ending(const walk *w) {
    if (has_found(w)) return distance_to(w->map, w->map->flower) <= w->water;
    return has_fainted(w) && (!w->is_placed || can_faint_on(w->map, w->steps, w->place));
}

int32_t reach_of(const walk *w) {
    if (is_open(w->map, w->place)) return distance_to(w->map, w->place);
    int32_t nearest = NO_WAY;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        nearest = MIN(nearest, distance_to(w->map, dew_neighbour(w->place, way)));
    return nearest + 1;
}

/* ---- Failures ---- */

static void describe_ending(judging *j, failure *f, const walk *w, const char *about) {
    const runtime_error *const fatal = &w->trial.run->fatal;
    phrase ending = say("he does not cry");
    if (has_found(w)) ending = say("he cries that he has found the flower");
    if (has_fainted(w)) ending = say("he cries for help");
    if (has_fainted(w) && w->cry.has_cell)
        ending = say("he cries for help on (%d,%d)", w->cry.cell.row, w->cry.cell.col);
    if (!w->cry.kind && fatal->id) {
        ending = fatal->text;
        blame_error(j, f, fatal);
    }
    f->text = pool_text(j->memory, "%s With %d ml, %s.", about, w->water, ending.text);
    f->output_line = w->cry.line;
}

failure *expect_ending(judging *j, verdict *v, const walk *w, bool holds, const char *about) {
    failure *const f = expect(j, v, &w->trial, holds);
    if (f) describe_ending(j, f, w, about);
    return f;
}

typedef struct {
    phrase why;
    const char *hint_id;
} misstep;

static misstep judge_step(const map_case *map, dew_cell from, dew_cell to) {
    if (to.row < 0 || to.row >= map->rows)
        return (misstep){say("There is no row %d.", to.row), NULL};
    if (to.col < 0 || to.col >= map->cols)
        return (misstep){say("There is no column %d.", to.col), NULL};
    if (abs(to.row - from.row) == 1 && abs(to.col - from.col) == 1)
        return (misstep){say("That is a diagonal, or two steps for 1 ml."), NULL};
    if (steps_between(from, to) > 1) return (misstep){say("That is not a neighbour."), NULL};
    if (ground_at(map, to) == '#') return (misstep){say("That is a tree."), "on-a-tree"};
    if (dew_same_cell(from, to)) return (misstep){say("So 1 ml is gone, without a step."), NULL};
    return (misstep){say("%s", ""), NULL};
}

/* Follows his cries up to that walk's. Returns false if they show no wrong step. */
static bool describe_trail(judging *j, failure *f, const walk *w, bool counts_water) {
    const map_case *const map = w->map;
    picture trail = w->trial.picture;
    trail.caption = "where he is after each step";
    dew_cell from = map->start;
    for (int32_t water = 1; water <= w->water && trail.trail_length < MOST_TRAIL; water++) {
        const walk *const part = walk_with(j, map, water, w->dice);
        if (!part->is_placed && !has_found(part)) return false;
        if (part->steps == 0) continue;
        const dew_cell to = has_found(part) ? map->flower : part->place;
        const misstep wrong = judge_step(map, from, to);
        trail.trail[trail.trail_length++] = to;
        const bool is_astray = distance_to(map, to) > part->steps;
        if (*wrong.why.text && (counts_water || is_astray)) {
            f->text = pool_text(j->memory, "Step %d takes him from (%d,%d) to (%d,%d). %s",
                                part->steps, from.row, from.col, to.row, to.col, wrong.why.text);
            f->hint_id = wrong.hint_id;
            trail.has_wrong_step = true;
            f->picture = trail;
            return true;
        }
        if (has_found(part)) return false;
        from = to;
    }
    return false;
}

static void describe_walk(judging *j, failure *f, const walk *w, bool counts_water) {
    if (!f || (j->is_repeatable && w->cry.kind && describe_trail(j, f, w, counts_water))) return;
    const dew_cell start = w->map->start;
    describe_ending(j, f, w, say("He starts on (%d,%d).", start.row, start.col).text);
    if (w->cry.kind) f->text = pool_text(j->memory, "%s No right walk ends so.", f->text);
}

void expect_steps(judging *j, verdict *v, const walk *w, bool holds) {
    describe_walk(j, expect(j, v, &w->trial, holds), w, false);
}

void expect_right_walk(judging *j, verdict *v, const walk *w) {
    describe_walk(j, expect(j, v, &w->trial, is_right_ending(w)), w, true);
}
