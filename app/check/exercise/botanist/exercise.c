/* The botanist's list of checks, and the kindest reading under which they are judged. */
#include "check/exercise/botanist/checks.h"

#include <string.h>

/* clang-format off */
static const check CHECKS[] = {
    COMMON_PENALTIES(5, "The zip, the source or init.txt is misnamed or missing.", judge_own_maps),
    [NO_MAP] = {"no-map", EARNS, 6, "prints the map",
        "It prints the file's map, with a line for each row and # for a tree.", judge_map},
    [NO_CRY] = {"no-cry", EARNS, 6, "cries for help",
        "When his water runs out, he cries for help and the program ends.", judge_help},
    [MISSES_FLOWER] = {"misses-flower", EARNS, 18, "finds the flower",
        "Where he cannot miss the flower, he finds it, from each side.", judge_finding},
    [JUMPS] = {"jumps", EARNS, 15, "steps to open neighbours",
        "He moves, and only up, down, left or right, and never through a tree.", judge_steps},
    [GIVES_UP] = {"gives-up", EARNS, 4, "comes back out of dead ends",
        "He comes back out of a dead end.", judge_dead_ends},
    [WATER] = {"water", EARNS, 8, "drinks 1 ml a step",
        "A step costs 1 ml, also backwards. Looking is free, and the last drop counts.", judge_water},
    [NOT_RANDOM] = {"not-random", EARNS, 4, "walks at random",
        "He walks differently when the program is run at another time.", judge_chance},
    [WRONG_PLACE] = {"wrong-place", EARNS, 4, "names his own cell",
        "His cry names his own cell, with the row first and counted from 0.", judge_place},
    [WORDING] = {"wording", EARNS, 2, "cries once, in the task's words",
        "He cries once, in exactly the task's words.", judge_wording},
    [FIXED_SIZE] = {"fixed-size", EARNS, 4, "works on smaller maps",
        "It works on maps smaller than 10 by 10.", judge_sizes},
    [OFF_THE_MAP] = {"off-the-map", EARNS, 7, "stays on the map",
        "With no trees at the edge, he can enter it, and never looks or steps past it.", judge_edges},
    [ON_THE_SAMPLE] = {"sample", EARNS, 6, "runs on the sample's map",
        "It runs to a right end on the sample's map.", judge_sample},
    [FILE_FORMS] = {"file-forms", EARNS, 2, "reads every form of the file",
        "It reads either line end, and both kinds of empty cell, anywhere in a row.", judge_file_forms},
    [MEMORY] = {"memory", EARNS, 4, "uses memory safely",
        "It stays within its arrays, sets each variable before using it, and does not crash.",
        judge_memory},
    [NOT_RECURSIVE] = {"not-recursive", EARNS, 8, "searches recursively",
        "The function search is recursive.", judge_recursion},
    [REQUIRED_NAMES] = {"required-names", EARNS, 2, "has the three functions",
        "It has init_game, print_map and search, under exactly those names.", judge_required_names},
    [WALLED_IN] = {"walled-in", ROBUSTNESS, 3, "fails where he is walled in",
        "It fails where he has nowhere to step.", judge_walled_in},
    [NOT_SQUARE] = {"not-square", ROBUSTNESS, 3, "fails on a map that is not square",
        "It fails on a map that is not square.", judge_not_square},
    [OUT_OF_REACH] = {"out-of-reach", ROBUSTNESS, 3, "fails with the flower out of reach",
        "It fails where no way leads to the flower.", judge_out_of_reach},
    [LARGE_BOTTLE] = {"large-bottle", ROBUSTNESS, 3, "fails on a million steps",
        "It cannot walk a million steps.", judge_large_bottle},
};

static const hint_owner HINTS[] = {
    {"reading", "no-map"}, {"nothing", "no-map"}, {"stops", "no-map"}, {"fills-copy", "no-map"},
    {"hang", "no-cry"}, {"empty-bottle", "no-cry"}, {"too-far", "no-cry"},
    {"missing-direction", "misses-flower"}, {"diagonals", "jumps"}, {"on-a-tree", "jumps"},
    {"bumps-cost", "water"}, {"free-return", "water"}, {"avoids-edge", "off-the-map"},
    {"swapped", "wrong-place"}, {"from-one", "wrong-place"}, {"cell-before", "wrong-place"},
    {"punctuation", "wording"}, {"cries-again", "wording"}, {"name-spelling", "required-names"},
    {"empty-cells", "file-forms"}, {"needs-bare-cells", "file-forms"}, {"needs-lf", "file-forms"},
    {"needs-crlf", "file-forms"}, {"final-newline", "file-forms"},
    {"needs-final-newline", "file-forms"},
    {"crash", "memory"}, {"out-of-memory", "memory"}, {"uninitialised", "memory"}, {NULL, NULL}};
/* clang-format on */

static void learn_words(judging *j) {
    output_list faints = {0};
    output_list finds = {0};
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        faints.items[faints.count++] =
            field_walk(j, 2 + (int32_t)way % 2, (int32_t)way)->trial.run->output;
        finds.items[finds.count++] = walk_on(j, STRAIGHT, way, 0)->trial.run->output;
    }
    state_of(j)->words = learn_cries(&faints, &finds);
}

/* It is not if it takes its chance from elsewhere than rand and the clocks. */
static bool is_repeatable(judging *j) {
    if (!j->program->source) return false;
    for (int32_t dice = 0; dice < 2; dice++) {
        const walk *const w = field_walk(j, 12, dice);
        for (int32_t i = 1; i <= 2 && w->trial.run->ending == RUN_ENDED; i++) {
            if (strcmp(w->trial.run->output, repeat_walk(j, w, i)->trial.run->output) != 0)
                return false;
        }
    }
    return true;
}

static bool are_first_steps_right(judging *j) {
    const int32_t water = state_of(j)->naming & CELL_BEFORE ? 2 : 1;
    for (int32_t dice = 0; dice < DICE; dice++) {
        const walk *const w = field_walk(j, water, dice);
        if (!w->is_placed || !is_right_ending(w)) return false;
    }
    return true;
}

static int32_t total_under(judging *j, cell_naming naming) {
    state_of(j)->naming = naming;
    run_checks(j);
    int32_t total = 0;
    for (int32_t i = 0; i < COUNT(CHECKS); i++) {
        if (CHECKS[i].kind == EARNS) total += points_earned(&j->verdicts[i], CHECKS[i].points);
    }
    return total;
}

/* With an empty bottle he is on his start, or one step or leap from it, however else he walks. */
static bool does_naming_fit(judging *j, cell_naming naming) {
    int32_t nearest = NO_WAY;
    for (int32_t dice = 0; dice < DICE; dice++) {
        const walk *const w = field_walk(j, 0, dice);
        const int32_t distance = steps_between(place_under(naming, w->cry.cell), w->map->start);
        if (!has_fainted(w) || !w->cry.has_cell || distance > 2) return false;
        nearest = MIN(nearest, distance);
    }
    return nearest <= 1;
}

/* Of the namings that fit, or else of all, the one with the best total counts. A cry that names his
 * start or his first step rightly does name his cell, so it cannot be passed over to hide a wrong
 * step. One that never changes though he walks to the flower does not. */
static cell_naming choose_naming(judging *j) {
    total_under(j, AS_ASKED);
    if (!has_passed_in_part(j, NO_CRY) || are_first_steps_right(j)) return AS_ASKED;
    if (!do_cries_vary(j)) return has_passed_in_part(j, MISSES_FLOWER) ? NO_CELL : AS_ASKED;
    bool does_any_fit = false;
    for (cell_naming naming = AS_ASKED; naming < NO_CELL; naming++)
        does_any_fit |= does_naming_fit(j, naming);
    cell_naming best = AS_ASKED;
    int32_t best_total = -1;
    bool names_a_cell = false;
    for (cell_naming naming = AS_ASKED; naming <= NO_CELL; naming++) {
        const bool is_ruled_out = naming == NO_CELL ? does_any_fit || names_a_cell
                                                    : does_any_fit && !does_naming_fit(j, naming);
        if (is_ruled_out) continue;
        const int32_t total = total_under(j, naming);
        names_a_cell |= are_first_steps_right(j);
        if (total > best_total) best = naming;
        best_total = MAX(best_total, total);
    }
    return best;
}

static void judge(judging *j) {
    walk_state *const state = pool_alloc(j->memory, sizeof *state);
    j->state = state;
    state->maps = list_maps(j->memory, j->options->seed);
    const uint32_t forms = CRLF | NO_LAST_LINE_END | BARE_CELLS | TWO_DIGITS;
    j->form = choose_form(j, &(form_probe){forms, rate_form, BEST_READING});
    learn_words(j);
    j->is_repeatable = is_repeatable(j);
    const cell_naming naming = choose_naming(j);
    if (naming != state->naming) total_under(j, naming);
}

const exercise BOTANIST_EXERCISE = {.name = "botanist",
                                    .title = "The Botanist's Forest",
                                    .files = {"init.csv", "init.txt"},
                                    .checks = CHECKS,
                                    .check_count = COUNT(CHECKS),
                                    .hints = HINTS,
                                    .read_case = read_map_case,
                                    .list_cases = list_map_cases,
                                    .judge = judge,
                                    .add_hints = add_botanist_hints};
