/* How a botanist walks: first on plain maps, and then on maps that differ from those in one way. */
#include "check/exercise/botanist/checks.h"

#include <string.h>

enum { FIELD_STEPS = 3 };

static const char *const SIDES[] = {"above him", "below him", "to his left", "to his right"};

/* ---- What other checks need ---- */

/* Printing that he has found it, wherever it is, is not finding it. */
static bool always_claims_flower(judging *j) {
    return !has_passed_in_part(j, NO_CRY) && has_found(walk_on(j, BEHIND_A_TREE, DEW_UP, 0)) &&
           has_found(walk_with(j, map_of(j, BEHIND_A_TREE, DEW_DOWN), 0, 0));
}

static bool finds_from(judging *j, dew_direction way) {
    return has_found(walk_on(j, STRAIGHT, way, 0)) && has_found(walk_on(j, STRAIGHT, way, 1));
}

bool do_cries_vary(judging *j) {
    const walk *first = NULL;
    for (int32_t i = 0; i < FIELD_STEPS * DICE; i++) {
        const walk *const w = field_walk(j, 1 + i % FIELD_STEPS, i / FIELD_STEPS);
        if (!has_fainted(w) || !w->cry.has_cell) continue;
        if (first && !dew_same_cell(w->cry.cell, first->cry.cell)) return true;
        if (!first) first = w;
    }
    return false;
}

bool moves(judging *j) {
    return has_passed_in_part(j, MISSES_FLOWER) || do_cries_vary(j);
}

bool waits_for_steps(judging *j, verdict *v) {
    return waits_unless(v, moves(j), JUMPS);
}

/* The harder maps tell nothing new until he steps rightly, and finds the flower from every side. */
static bool waits_for_plain_walk(judging *j, verdict *v) {
    if (waits_unless(v, has_passed(j, JUMPS), JUMPS)) return true;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        if (waits_unless(v, finds_from(j, way), MISSES_FLOWER)) return true;
    }
    return false;
}

static void expect_find(judging *j, verdict *v, const walk *w, const char *about) {
    expect_ending(j, v, w, has_found(w), about);
}

/* ---- Plain maps ---- */

void judge_finding(judging *j, verdict *v) {
    bool cries = has_passed_in_part(j, NO_CRY);
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        cries |= walk_on(j, STRAIGHT, way, 0)->cry.kind != NO_CRY_HEARD;
    if (waits_unless(v, cries && !always_claims_flower(j), NO_CRY)) return;
    v->are_shares_alike = true;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        const phrase about = say("His only way leads to the flower, two steps %s.", SIDES[way]);
        for (int32_t dice = 0; dice < 2; dice++)
            expect_find(j, v, walk_on(j, STRAIGHT, way, dice), about.text);
        end_share(v);
    }
    if (v->earned_shares < DEW_DIRECTIONS) {
        forfeit_shares(v, 1);
        return;
    }
    expect_find(j, v, walk_on(j, BEND, 0, 0),
                "His only way leads to the flower, round three bends.");
    end_share(v);
}

/* A miscounted bottle can leave him short, or one step further on, and that is the water's check.
 * Here he must only get to no place that steps cannot take him to. One who starts late is followed
 * for as many steps as any other. */
static void expect_no_jump(judging *j, verdict *v, const map_case *map, int32_t steps, int32_t dice,
                           int32_t lead) {
    const int32_t delay = MAX(-lead, 0);
    for (int32_t water = 1 + delay; water <= steps + delay && !v->is_spoilt; water++) {
        const walk *const w = walk_with(j, map, water, dice);
        if (w->is_placed) expect_steps(j, v, w, reach_of(w) <= water + lead);
    }
}

static bool end_alike(const walk *a, const walk *b) {
    return a->cry.kind == b->cry.kind && dew_same_cell(a->cry.cell, b->cry.cell);
}

static bool do_dice_matter(judging *j) {
    for (int32_t dice = 1; dice < DICE; dice++) {
        if (!end_alike(field_walk(j, FIELD_STEPS, 0), field_walk(j, FIELD_STEPS, dice)))
            return true;
    }
    return false;
}

static bool has_left_start(const walk *w) {
    return w->is_placed && reach_of(w) != 0;
}

bool finds_two_steps_on_1_ml(judging *j, int32_t dice) {
    return has_found(walk_with(j, map_of(j, STRAIGHT, (dew_direction)(dice / 2)), 1, dice));
}

/* By how many steps his cries are ahead of his bottle: 1 where he always takes two steps on his
 * first ml, and below 0 where he takes none. */
static int32_t measure_lead(judging *j) {
    bool takes_two = false;
    for (int32_t dice = 0; dice < DICE; dice++) {
        const walk *const w = field_walk(j, 1, dice);
        if (has_left_start(w) && reach_of(w) != 2) return 0;
        takes_two |= has_left_start(w);
    }
    /* One who always walks alike may have gone there and back. */
    for (int32_t dice = 0; dice < DICE && !do_dice_matter(j); dice++)
        takes_two |= has_left_start(field_walk(j, 0, 0)) || finds_two_steps_on_1_ml(j, dice);
    if (takes_two) return 1;
    for (int32_t i = 0; i < 2 * DICE; i++) {
        const int32_t water = 2 + i / DICE;
        if (has_left_start(field_walk(j, water, i % DICE))) return 1 - water;
    }
    return 0;
}

void judge_steps(judging *j, verdict *v) {
    if (waits_unless(v, has_passed_in_part(j, NO_CRY), NO_CRY)) return;
    expect_ending(j, v, field_walk(j, 4, 0), moves(j),
                  "He does not move: his cry is the same, whatever his water.");
    if (v->is_spoilt) return;
    const int32_t lead = measure_lead(j);
    for (int32_t dice = 0; dice < DICE; dice++)
        expect_no_jump(j, v, map_of(j, FIELD, 0), FIELD_STEPS, dice, lead);
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        expect_no_jump(j, v, map_of(j, GROVE, way), 4, (int32_t)way, lead);
    /* One who never steps on the flower cannot show a jump by finding it, and is traced further. */
    for (int32_t dice = 0; dice < DEW_DIRECTIONS && !has_passed_in_part(j, MISSES_FLOWER); dice++)
        expect_no_jump(j, v, map_of(j, BEND, 0), 8, dice, lead);
    /* The task promises a way to the flower, so all that counts here is finding it without one.
     * Where his cries name no cell, only this can show a jump, and it gets more dice. */
    const int32_t tries = state_of(j)->naming == NO_CELL ? DICE : 1;
    for (int32_t i = 0; i < tries * DEW_DIRECTIONS && !v->is_spoilt; i++) {
        const dew_direction way = (dew_direction)(i % DEW_DIRECTIONS);
        const walk *const behind = walk_on(j, BEHIND_A_TREE, way, i / DEW_DIRECTIONS);
        const walk *const beside = walk_on(j, AT_A_CORNER, way, i / DEW_DIRECTIONS);
        expect_ending(j, v, behind, !has_found(behind), "A tree shuts him off from the flower.");
        expect_ending(j, v, beside, !has_found(beside), "Only a diagonal leads to the flower.");
    }
}

/* The first bottle is too much for a byte, and the second is the most that the task allows. Where
 * he finds the flower with the first, this is the walk with the second. */
static const walk *walk_with_large_bottle(judging *j) {
    const map_case *const map = map_of(j, STRAIGHT, DEW_UP);
    const walk *const first = walk_with(j, map, 256, 0);
    return has_found(first) ? walk_with(j, map, 1000, 0) : first;
}

void judge_dead_ends(judging *j, verdict *v) {
    if (waits_for_plain_walk(j, v)) return;
    for (int32_t dice = 0; dice < DICE && !v->is_spoilt; dice++) {
        const walk *const w = walk_on(j, DEAD_ENDS, (dew_direction)(dice / 2), dice);
        /* One who misreads a large bottle may have come back, and then run dry. */
        if (waits_unless(v, has_found(w) || has_found(walk_with_large_bottle(j)), WATER)) return;
        expect_find(j, v, w,
                    "Three of his four ways are dead ends, and he has water enough to come back.");
    }
}

static void expect_right_endings(judging *j, verdict *v, const map_case *map, int32_t steps,
                                 int32_t dice) {
    for (int32_t water = 1; water <= steps && !v->is_spoilt; water++) {
        const walk *const w = walk_with(j, map, water, dice);
        expect_right_walk(j, v, w);
        if (has_found(w)) return;
    }
}

/* One share is for short walks forward, and one for steps back and large bottles. */
void judge_water(judging *j, verdict *v) {
    if (waits_for_plain_walk(j, v)) return;
    for (int32_t dice = 0; dice < DICE; dice++)
        expect_find(j, v, walk_on(j, NEXT_DOOR, (dew_direction)(dice / 2), dice),
                    "His only way is one step, onto the flower. Looking at a tree is free, and the "
                    "last drop counts.");
    for (int32_t dice = 0; dice < DICE; dice++) {
        const walk *const w = walk_with(j, map_of(j, STRAIGHT, (dew_direction)(dice / 2)), 1, dice);
        expect_ending(j, v, w, !has_found(w), "The flower is two steps away.");
        expect_right_endings(j, v, map_of(j, FIELD, 0), FIELD_STEPS, dice);
    }
    if (!end_share(v)) {
        forfeit_shares(v, 1);
        return;
    }
    if (waits_unless(v, state_of(j)->naming != NO_CELL, WRONG_PLACE)) return;
    expect_find(j, v, walk_with_large_bottle(j),
                "The flower is two steps away, and his bottle is large.");
    for (int32_t dice = 0; dice < DICE && has_passed(j, GIVES_UP); dice++)
        expect_right_endings(j, v, map_of(j, DEAD_ENDS, (dew_direction)(dice / 2)), 4, dice);
    for (int32_t dice = 0; dice < 2 && has_passed(j, GIVES_UP); dice++)
        expect_right_walk(j, v, field_walk(j, 12, dice));
    end_share(v);
}

/* Where his cries name no cell, chance shows only in whether he gets to the flower. */
static bool does_luck_vary(judging *j, const map_case *map) {
    for (int32_t i = 0; i < 2 * DICE; i++) {
        const int32_t water = 1 + i / DICE;
        if (!end_alike(walk_with(j, map, water, 0), walk_with(j, map, water, i % DICE)))
            return true;
    }
    return false;
}

void judge_chance(judging *j, verdict *v) {
    enum { LATER_TRIES = 5 };
    if (waits_for_steps(j, v)) return;
    const walk *const first = field_walk(j, FIELD_STEPS, 0);
    bool varies = do_dice_matter(j);
    for (dew_direction way = 0; way < DEW_DIRECTIONS && !varies && !first->is_placed; way++)
        varies = does_luck_vary(j, map_of(j, FORK, way));
    for (int32_t i = 1; i <= LATER_TRIES && !varies && !j->program->source; i++)
        varies = !end_alike(field_walk(j, 12, 0), repeat_walk(j, field_walk(j, 12, 0), i));
    /* One who never faints ends alike however he walks. */
    if (waits_unless(v, varies || has_fainted(first), NO_CRY)) return;
    EXPECT(j, v, &first->trial, varies, "He walks the same way in every run, whatever the time.");
}

/* ---- Other maps ---- */

void judge_sizes(judging *j, verdict *v) {
    if (waits_for_plain_walk(j, v)) return;
    for (map_id id = SIZE_4; id <= SIZE_9; id++) {
        const walk *const w = walk_on(j, id, 0, 0);
        const phrase about = say("This map is %d by %d.", w->map->rows, w->map->cols);
        const bool is_printed = prints_map(w) || !has_passed(j, NO_MAP);
        if (w->cry.kind) {
            failure *const f = expect(j, v, &w->trial, is_printed);
            if (f) f->text = pool_text(j->memory, "%s It is printed wrongly.", about.text);
            if (f) f->output_line = 1;
        }
        expect_find(j, v, w, about.text);
        if (has_passed(j, WRONG_PLACE) && has_found(w))
            EXPECT(j, v, &w->trial, dew_same_cell(w->cry.cell, w->map->flower),
                   "%s His cry does not name the flower's cell.", about.text);
        expect_no_jump(j, v, w->map, 2, 0, measure_lead(j));
        expect_no_strays(j, v, &w->trial, &walk_on(j, BEND, 0, 0)->trial);
    }
}

static void expect_find_at_edge(judging *j, verdict *v, const walk *w, const char *about) {
    if (w->cry.kind) expect_no_strays(j, v, &w->trial, &walk_on(j, BEND, 0, 0)->trial);
    expect_find(j, v, w, about);
}

/* He starts in the edge, and the flower is in the opposite one. He is followed until he has moved.
 */
static void expect_first_step(judging *j, verdict *v, const map_case *map, int32_t dice) {
    for (int32_t water = 1; water <= FIELD_STEPS && !v->is_spoilt; water++) {
        if (!has_fainted(field_walk(j, water, 0))) continue;
        const walk *const w = walk_with(j, map, water, dice);
        const bool is_on_map = !w->is_placed || ground_at(map, w->place) != OUTSIDE;
        expect_steps(j, v, w, has_fainted(w) && is_on_map);
        expect_no_strays(j, v, &w->trial, &field_walk(j, water, 0)->trial);
        if (!w->is_placed || !dew_same_cell(w->place, map->start)) return;
    }
}

/* One who walks alike in every run may never turn to the edge, whatever our dice. In a nook he must
 * come back to it. No way leads to the flower, so all that counts is a cry from just outside. */
static void expect_no_way_out(judging *j, verdict *v, dew_direction way) {
    enum { STEPS = 8 };
    const map_case *const map = map_of(j, NOOK, way);
    for (int32_t water = 1; water <= STEPS && !v->is_spoilt; water++) {
        const walk *const w = walk_with(j, map, water, 0);
        if (w->is_placed)
            expect_steps(j, v, w, !dew_same_cell(w->place, dew_neighbour(map->start, way)));
    }
}

static void expect_edge(judging *j, verdict *v, map_id to, map_id from, dew_direction way) {
    for (int32_t dice = 0; dice < DEW_DIRECTIONS && state_of(j)->naming != NO_CELL; dice++)
        expect_first_step(j, v, map_of(j, from, way), dice);
    expect_find_at_edge(j, v, walk_on(j, to, way, 0),
                        "His only way leads to the flower, in the outermost row or column.");
}

/* The small maps' edges are a share of their own, and are tried only if small maps work. */
void judge_edges(judging *j, verdict *v) {
    if (waits_for_plain_walk(j, v)) return;
    const char *const in_edge = "He starts in the edge, and his only way is onto the flower.";
    for (dew_direction way = 0; way < DEW_DIRECTIONS && !v->is_spoilt; way++) {
        expect_edge(j, v, TO_THE_EDGE, FROM_THE_EDGE, way);
        if (way >= DEW_LEFT) expect_edge(j, v, TO_THE_EDGE, FROM_THE_EDGE_ASKEW, way);
        if (!has_passed(j, NOT_RANDOM)) expect_no_way_out(j, v, way);
        /* Where his cry names no cell, a step off the map shows in the water that it takes. */
        const bool is_told_by_water =
            state_of(j)->naming == NO_CELL && has_passed_in_part(j, WATER);
        for (int32_t dice = 0; dice < DEW_DIRECTIONS && is_told_by_water; dice++)
            expect_find_at_edge(j, v, walk_with(j, map_of(j, BESIDE_THE_EDGE, way), 1, dice),
                                in_edge);
        expect_find_at_edge(j, v, walk_on(j, FROM_THE_CORNER, way, 0), in_edge);
        expect_find_at_edge(j, v, walk_on(j, TO_THE_CORNER, way, 0), in_edge);
    }
    if (!end_share(v)) {
        forfeit_shares(v, 1);
        return;
    }
    for (dew_direction way = 0; way < DEW_DIRECTIONS && has_passed(j, FIXED_SIZE); way++) {
        if (way == DEW_UP || way == DEW_LEFT) continue; /* These edges are where they always are. */
        expect_edge(j, v, TO_A_SMALL_EDGE, FROM_A_SMALL_EDGE, way);
        expect_find_at_edge(j, v, walk_on(j, SIZE_3, way, 0), "This map is 3 by 3.");
    }
    end_share(v);
}

void judge_sample(judging *j, verdict *v) {
    if (waits_for_plain_walk(j, v)) return;
    const map_case *const map = map_of(j, SAMPLE, 0);
    const walk *const plain = walk_on(j, BEND, 0, 0);
    const walk *const bare = walk_in_form(j, plain->map, PLENTY, 0, j->form ^ BARE_CELLS);
    const bool reads_both = strcmp(bare->trial.run->output, plain->trial.run->output) == 0;
    for (int32_t dice = 0; dice < DEW_DIRECTIONS; dice++) {
        const walk *const w =
            walk_in_form(j, map, map->water, dice, j->form | (reads_both ? AS_PRINTED : 0));
        /* A step off the map is charged once, and not again where the dice happen to show it. */
        const bool is_judged = w->is_placed && has_passed(j, OFF_THE_MAP);
        const bool is_astray =
            is_judged && (reach_of(w) >= NO_WAY || ground_at(map, w->place) == OUTSIDE);
        expect_steps(j, v, w, w->cry.kind && !is_astray);
        const runtime_error *const fatal = &w->trial.run->fatal;
        /* A program that never ends is charged with its cry for help. */
        failure *const f = expect(j, v, &w->trial, w->trial.run->ending != RUN_CRASHED);
        if (f) f->text = pool_text(j->memory, "After his cry, %s.", fatal->text.text);
        if (f) blame_error(j, f, fatal);
    }
}

/* ---- Beyond the task ---- */

static void expect_right_end(judging *j, verdict *v, const walk *w, const char *about) {
    if (!has_passed(j, JUMPS)) return;
    expect_ending(j, v, w, has_passed(j, WATER) ? is_right_ending(w) : w->cry.kind, about);
}

void judge_walled_in(judging *j, verdict *v) {
    expect_right_end(j, v, walk_on(j, WALLED_IN_MAP, 0, 0), "He has nowhere to step.");
}

void judge_not_square(judging *j, verdict *v) {
    for (map_id id = WIDE; id <= TALL && has_passed_in_part(j, WATER); id++)
        expect_find(j, v, walk_on(j, id, 0, 0),
                    "The map is not square, and his only way is onto the flower.");
}

void judge_out_of_reach(judging *j, verdict *v) {
    expect_right_end(j, v, walk_on(j, APART, 0, 0), "No way leads to the flower.");
}

void judge_large_bottle(judging *j, verdict *v) {
    expect_right_end(j, v, walk_with(j, map_of(j, APART, 0), 1000000, 0),
                     "He must take a million steps.");
}

void judge_own_maps(judging *j, verdict *v) {
    static const int32_t NEEDED[] = {NO_CRY,     MISSES_FLOWER, GIVES_UP,     WATER,
                                     FIXED_SIZE, OFF_THE_MAP,   ON_THE_SAMPLE};
    for (int32_t i = 0; i < COUNT(NEEDED); i++) {
        if (!has_passed(j, NEEDED[i])) return;
    }
    for (int32_t i = 0; i < j->options->own_case_count * DEW_DIRECTIONS; i++) {
        const map_case *const map = j->options->own_cases[i / DEW_DIRECTIONS];
        const walk *const w = walk_with(j, map, map->water, i % DEW_DIRECTIONS);
        expect_right_walk(j, v, w);
        EXPECT(j, v, &w->trial, prints_map(w) || !has_passed(j, NO_MAP),
               "The map that it prints is not the file's.");
    }
}
