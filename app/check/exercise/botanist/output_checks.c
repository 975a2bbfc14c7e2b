/* What a botanist's program reads and prints: the map and the cries. */
#include "check/exercise/botanist/checks.h"

#include <string.h>

/* ---- The map ---- */

void judge_map(judging *j, verdict *v) {
    static const map_id MAPS[] = {SCENERY, OTHER_SCENERY, BEND};
    for (int32_t i = 0; i < COUNT(MAPS); i++) {
        const walk *const w = walk_on(j, MAPS[i], 0, 0);
        const printed_map printed = find_map(w->map, w->trial.run->output);
        const runtime_error *const fatal = &w->trial.run->fatal;
        failure *const f = expect(j, v, &w->trial, printed == MAP_RIGHT);
        if (f && printed == MAP_MISSING && fatal->id && !w->cry.kind) {
            f->text = pool_text(j->memory, "It prints no map, for %s.", fatal->text.text);
            blame_error(j, f, fatal);
        } else if (f && printed == MAP_MISSING) {
            f->text =
                "It does not print the file's map, with a line for each row and # for a tree.";
        } else if (f) {
            f->text = printed == MAP_WRONG ? "The map that it prints is not the file's."
                                           : "It prints the map's rows as columns.";
            f->output_line = 1;
        }
    }
}

/* ---- The cries ---- */

void judge_help(judging *j, verdict *v) {
    const walk *cried = NULL;
    v->are_shares_alike = true;
    for (int32_t water = 2; water <= 4; water++) {
        for (int32_t dice = 0; dice < 2; dice++) {
            const walk *const w = field_walk(j, water, dice);
            expect_ending(j, v, w, has_fainted(w), "The flower is too far for his water.");
            if (has_fainted(w)) cried = w;
        }
        end_share(v);
    }
    if (!cried) {
        v->failures->is_on_every_input = !v->failures->error && v->failures->output_line == 0;
        forfeit_shares(v, 2);
        return;
    }
    v->are_shares_alike = false;
    const run_record *const run = cried->trial.run;
    failure *const f = expect(j, v, &cried->trial, run->ending != RUN_ENDLESS);
    if (f) f->text = pool_text(j->memory, "After his cry, %s.", run->fatal.text.text);
    if (f) blame_error(j, f, &run->fatal);
    end_share(v);
    /* One who takes a step too many with any bottle is charged for the water instead. */
    const walk *const empty = walk_with(j, map_of(j, NEXT_DOOR, DEW_UP), 0, 0);
    bool is_water_wrong = false;
    for (int32_t dice = 0; dice < DICE; dice++) {
        const walk *const w = field_walk(j, 1, dice);
        is_water_wrong |= !is_right_ending(w) || finds_two_steps_on_1_ml(j, dice);
    }
    failure *const stepped = expect_ending(j, v, empty, has_fainted(empty) || is_water_wrong,
                                           "With an empty bottle, he must cry for help at once.");
    if (stepped && !stepped->hint_id) stepped->hint_id = "empty-bottle";
    end_share(v);
}

static bool waits_for_a_cry(const judging *j, verdict *v) {
    return waits_unless(v, has_passed_in_part(j, NO_CRY) || has_passed_in_part(j, MISSES_FLOWER),
                        NO_CRY);
}

static void expect_cell(judging *j, verdict *v, const walk *w, bool holds, phrase where) {
    failure *const f = expect(j, v, &w->trial, w->cry.has_cell && holds);
    if (!f) return;
    const dew_cell said = w->cry.cell;
    const phrase named = w->cry.has_cell ? say("(%d,%d)", said.row, said.col) : say("no cell");
    f->text = pool_text(j->memory, "%s, but his cry names %s.", where.text, named.text);
    f->output_line = w->cry.line;
}

/* Under the plain naming, a first step that goes astray is the steps' own fault. It is enough that
 * he is at his start, or next to it, with one of the smallest bottles. */
void judge_place(judging *j, verdict *v) {
    if (waits_for_a_cry(j, v)) return;
    const dew_cell start = map_of(j, FIELD, 0)->start;
    const walk *const empty = field_walk(j, 0, 0);
    const bool starts_right = empty->is_placed && steps_between(empty->place, start) <= 1;
    for (int32_t dice = 0; dice < DICE; dice++) {
        const walk *const w = field_walk(j, 1, dice);
        const int32_t distance = steps_between(w->cry.cell, start);
        const bool holds =
            state_of(j)->naming == AS_ASKED ? starts_right || distance <= 2 : distance == 1;
        if (has_fainted(w))
            expect_cell(j, v, w, holds,
                        say("With 1 ml he faints one step from (%d,%d)", start.row, start.col));
    }
    EXPECT(j, v, &field_walk(j, 3, 0)->trial, state_of(j)->naming == AS_ASKED,
           "His cry for help does not name the cell that he is on.");
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        const walk *const w = walk_on(j, STRAIGHT, way, 0);
        const dew_cell flower = w->map->flower;
        if (has_found(w))
            expect_cell(j, v, w, dew_same_cell(w->cry.cell, flower),
                        say("He finds the flower on (%d,%d)", flower.row, flower.col));
    }
}

static void expect_words(judging *j, verdict *v, const walk *w) {
    if (!w->cry.kind) return;
    failure *const f = expect(j, v, &w->trial, w->cry.is_exact && !w->cry.second_line);
    if (!f) return;
    if (w->cry.is_exact) {
        f->text = "He cries a second time. After his cry, the walk is over.";
        f->output_line = w->cry.second_line;
        f->hint_id = "cries-again";
        return;
    }
    f->output_line = w->cry.line;
    f->text = "His cry is not exactly in the task's words.";
    /* The right line is known only where his cell is. */
    if (has_found(w))
        f->expected_line = pool_text(j->memory, "%s", cry_at(w->map->flower, true).text);
    if (w->is_placed && w->steps == w->water && is_right_ending(w))
        f->expected_line = pool_text(j->memory, "%s", cry_at(w->place, false).text);
    if (!f->expected_line)
        f->text = "His cry is not exactly in the task's words, as in: Help! I am on (5,8)";
}

void judge_wording(judging *j, verdict *v) {
    if (waits_for_a_cry(j, v)) return;
    for (int32_t water = 2; water <= 3; water++) expect_words(j, v, field_walk(j, water, 0));
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        expect_words(j, v, walk_on(j, STRAIGHT, way, 0));
    expect_words(j, v, walk_with(j, map_of(j, NEXT_DOOR, DEW_UP), 1, 0));
}

/* ---- The forms of the file ---- */

static int32_t rate_find(const walk *w) {
    return 2 * prints_map(w) + has_found(w);
}

int32_t rate_form(judging *j, uint32_t form, const trial **first) {
    const map_case *const field = map_of(j, FIELD, 0);
    const map_case *const bend = map_of(j, BEND, 0);
    const output_list faints = {{walk_in_form(j, field, 2, 0, form)->trial.run->output,
                                 walk_in_form(j, field, 3, 0, form)->trial.run->output},
                                2};
    const output_list finds = {{walk_in_form(j, bend, PLENTY, 0, form)->trial.run->output}, 1};
    state_of(j)->words = learn_cries(&faints, &finds);
    const walk *const faint = walk_in_form(j, field, 2, 0, form);
    *first = &faint->trial;
    const bool is_near = faint->is_placed && steps_between(faint->place, field->start) <= 2;
    return rate_find(walk_in_form(j, bend, PLENTY, 0, form)) + 2 * prints_map(faint) +
           has_fainted(faint) + is_near;
}

/* It must do on that map all that it does on the plain one with the same way through it. Where that
 * is neither to print the map nor to find the flower, it must at least cry. */
static void expect_read(judging *j, verdict *v, map_id id, uint32_t form, const char *hint_id,
                        const char *what) {
    const walk *const w = walk_in_form(j, map_of(j, id, 0), PLENTY, 0, form);
    const walk *const plain = walk_on(j, BEND, 0, 0);
    const bool does_as_much =
        rate_find(plain) > 0 ? rate_find(w) >= rate_find(plain) : w->cry.kind || !plain->cry.kind;
    failure *const f = expect(j, v, &w->trial, does_as_much);
    if (!f) return;
    const runtime_error *const fatal = &w->trial.run->fatal;
    f->text = pool_text(j->memory, "It misreads %s%s%s.", what, fatal->id ? ", and then " : "",
                        fatal->id ? fatal->text.text : "");
    f->line = fatal->line;
    f->hint_id = hint_id;
    f->output_line = 1;
}

void judge_file_forms(judging *j, verdict *v) {
    if (waits_unless(v, rate_find(walk_on(j, BEND, 0, 0)) > 0 || moves(j), NO_MAP)) return;
    const uint32_t form = j->form;
    expect_read(j, v, BEND, form ^ CRLF, form & CRLF ? "needs-crlf" : "needs-lf",
                form & CRLF ? "lines that end in \\n alone" : "lines that end in \\r\\n");
    expect_read(j, v, BEND, form ^ NO_LAST_LINE_END,
                form & NO_LAST_LINE_END ? "final-newline" : "needs-final-newline",
                form & NO_LAST_LINE_END ? "a last row that has a line end"
                                        : "a last row that has no line end");
    EXPECT(j, v, &walk_in_form(j, map_of(j, FIELD, 0), 2, 0, form & ~TWO_DIGITS)->trial,
           !(form & TWO_DIGITS), "It misreads the file unless the water has two digits.");
    end_share(v);
    expect_read(j, v, BEND, form ^ BARE_CELLS,
                form & BARE_CELLS ? "needs-bare-cells" : "empty-cells",
                form & BARE_CELLS ? "an empty cell that is written as a space"
                                  : "an empty cell that is written as two commas");
    const bool reads_both = end_share(v);
    for (int32_t i = 0; i <= reads_both; i++) {
        const uint32_t tried = i == 0 ? form : form ^ BARE_CELLS;
        expect_read(j, v, EMPTY_STARTS, tried, NULL,
                    tried & BARE_CELLS ? "a row that starts with a comma"
                                       : "a row that starts with a space");
        expect_read(j, v, EMPTY_ENDS, tried, NULL, "a row that ends with an empty cell");
    }
    end_share(v);
}

/* ---- Memory ---- */

/* A crash that costs the cry is charged by the check whose map it is. */
void judge_memory(judging *j, verdict *v) {
    if (waits_for_a_cry(j, v)) return;
    enum { WALKS = 7 };
    const walk *const walks[WALKS] = {field_walk(j, 2, 0),
                                      field_walk(j, 3, 1),
                                      walk_on(j, STRAIGHT, DEW_UP, 0),
                                      walk_on(j, STRAIGHT, DEW_DOWN, 0),
                                      walk_on(j, STRAIGHT, DEW_LEFT, 0),
                                      walk_on(j, STRAIGHT, DEW_RIGHT, 0),
                                      walk_on(j, BEND, 0, 0)};
    const trial *trials[WALKS];
    int32_t count = 0;
    for (int32_t i = 0; i < WALKS; i++) {
        if (walks[i]->cry.kind) trials[count++] = &walks[i]->trial;
    }
    judge_memory_in(j, v, trials, count);
}
