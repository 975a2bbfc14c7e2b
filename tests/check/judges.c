/* The judges, on outputs and walks that are written out here. No program is run. */
#include "check/exercise/botanist_cases.h"
#include "check/exercise/group_model.h"
#include "check/exercise/pop_judge.h"
#include "check/exercise/walk.h"
#include "check/run/runtime_error.h"

/* Last, as cmocka has a macro named fail. */
#include "../lib/testing.h"

static test_case map_of(const char *grid) {
    case_list cases = {0};
    const test_case c = *add_case(&cases, say("test"), NULL, grid);
    free(cases.items);
    return c;
}

#define BEND "#####/#B..#/###.#/#F..#/#####"

TEST(a_cry_is_heard_however_it_is_put) {
    static const struct {
        const char *output;
        bool has_found;
        fault wording;
        int second_line;
    } CRIES[] = {
        {"Help! I am on (3,1)\n", false, NO_FAULT, 0},
        {"Searching...I have found it on (3,1)!", true, NO_FAULT, 0},
        {"HELP I am on (3, 1).\n", false, PUNCTUATION, 0},
        {"I have found it on (3,1)!!\n", true, PUNCTUATION, 0},
        {"Help!! I'm at 3 1\n", false, WORDING, 0},
        {"B found at (1,1)\n###\nnot found at (1,2)\nFlower found at [3][1]\n", true, WORDING, 0},
        {"I have found it on (3,1)!\nThe flower was found at 3,1\n", true, NO_FAULT, 0},
        {"I have found it on (3,1)!\nhelp, im on (1,1)\n", true, NO_FAULT, 2},
    };
    const test_case map = map_of(BEND);
    for (int i = 0; i < COUNT(CRIES); i++) {
        const cry heard = find_cry(&map, CRIES[i].output);
        if (!dew_same_cell(heard.cell, (dew_cell){3, 1}) || heard.has_found != CRIES[i].has_found ||
            heard.wording != CRIES[i].wording || heard.second_line != CRIES[i].second_line)
            fail_msg("misheard: %s", CRIES[i].output);
    }
    assert_int_equal(find_cry(&map, "Water: 3\nSize: 5,5\n").line, 0);
}

TEST(a_map_is_known_in_any_layout) {
    const test_case map = map_of("##.#/B.##/#.F#/..#.");
    assert_int_equal(find_map(&map, "## #\nB ##\n# F#\n  # \n"), MAP_RIGHT);
    assert_int_equal(find_map(&map, "#,#,,#\nB,,#,#\n#,,F,#\n,,#,\n"), MAP_RIGHT);
    assert_int_equal(
        find_map(&map, "0| #  #  .  #\n--\n1| B  .  #  #\n2| #  .  F  #\n3| .  .  #\n"), MAP_RIGHT);
    assert_int_equal(find_map(&map, "1 1 0 1\n2 0 1 1\n1 0 3 1\n0 0 1 0\n"), MAP_RIGHT);
    assert_int_equal(find_map(&map, "#B# \n#   \n #F#\n### \n"), MAP_TRANSPOSED);
    assert_int_equal(find_map(&map, "###\nB##\n#F#\n#\n"), MAP_WRONG);
    assert_int_equal(find_map(&map, "Help! I am on (1,0)\n"), MAP_MISSING);
}

/* The first thing wrong with a trail of faints, given as a row and a column for each ml. */
static walk_observation judge_trail(const char *grid, const char *cells) {
    walk w = {.map = map_of(grid)};
    for (; *cells != '\0'; cells += cells[2] == ' ' ? 3 : 2) {
        const cry heard = {1, .has_cell = true, .cell = {cells[0] - '0', cells[1] - '0'}};
        w.runs[w.count] = (sighting){w.count, heard, .map = MAP_RIGHT};
        w.count++;
    }
    walk_observation found[MOST_OBSERVATIONS] = {0};
    judge_walk(&w, &(habits){.is_traceable = true}, found);
    return found[0];
}

TEST(a_trail_shows_its_first_wrong_step) {
    static const struct {
        const char *grid, *cells;
        fault id;
        int step;
    } TRAILS[] = {
        {BEND, "11 12 13 12 13 23", NO_FAULT, 0},
        {BEND, "11 12 23", DIAGONALS, 2},
        {BEND, "11 13", JUMPS, 1},
        {BEND, "11 12 22", ON_A_TREE, 2},
        {BEND, "11 12 12 13", BUMPS_COST, 2},
        {"#####/.B..F/#####", "11 10 12", FREE_RETURN, 2},
        {"F#/.B", "11 21", OFF_THE_MAP, 1},
    };
    for (int i = 0; i < COUNT(TRAILS); i++) {
        const walk_observation o = judge_trail(TRAILS[i].grid, TRAILS[i].cells);
        if (o.what.id != TRAILS[i].id || o.step != TRAILS[i].step)
            fail_msg("%s: fault %d at step %d", TRAILS[i].cells, o.what.id, o.step);
    }
}

static walk walk_rightly(const test_case *c, dew_random *dice) {
    walk w = {.map = *c};
    dew_cell cell = c->start;
    for (int water = 0; water <= c->water; water++) {
        const bool has_found = ground_at(c, cell) == 'F';
        if (water <= MOST_TRACED || water == c->water || has_found)
            w.runs[w.count++] = (sighting){has_found && water > MOST_TRACED ? c->water : water,
                                           {1, 0, has_found, true, cell, NO_FAULT},
                                           .map = MAP_RIGHT};
        if (has_found) break;
        dew_cell next = cell;
        while (dew_same_cell(next, cell) || !is_open(c, next))
            next = dew_neighbour(cell, (dew_direction)dew_random_below(dice, DEW_DIRECTIONS));
        cell = next;
    }
    return w;
}

TEST(no_right_walker_is_ever_accused) {
    static walk walks[200];
    for (int seed = 1; seed <= 40; seed++) {
        dew_random dice = {(uint64_t)seed};
        case_list cases = {0};
        list_botanist_cases(&cases, &dice);
        int count = 0;
        for (const test_case *c = cases.items; !is_extra(c); c++) {
            for (int i = 0; i < c->throws; i++) walks[count++] = walk_rightly(c, &dice);
        }
        const habits h = learn_habits(walks, count, true);
        for (int i = 0; i < count; i++) {
            walk_observation found[MOST_OBSERVATIONS];
            if (judge_walk(&walks[i], &h, found) > 0)
                fail_msg("seed %d, %s: %s", seed, walks[i].map.name, found[0].what.text.text);
        }
        free(cases.items);
    }
}

TEST(the_cases_tell_each_slip_of_a_group_from_the_others) {
    case_list cases = {0};
    list_bubbles_cases(&cases, &(dew_random){1});
    deletion all[64];
    for (slip which = 0; which < SLIP_COUNT; which++) {
        for (int i = 0; i < cases.count; i++) {
            const test_case *c = &cases.items[i];
            all[i] = (deletion){c->cells, c->start,
                                model_group(c->cells, c->start, SLIP_BIT(which)).most, UINT64_MAX};
        }
        assert_int_equal(find_slips(all, cases.count), SLIP_BIT(which));
    }
    free(cases.items);
}

TEST(each_part_of_a_report_is_judged_apart) {
    static const struct {
        const char *right, *said;
        fault id;
    } CHANGES[] = {
        {"Initial Board:", "Initial Board (8x8):", WORDING},
        {"Final Board:\n", "Final Board:", WORDING},
        {"violet", "purple", COLOUR},
        {"violet.", "violet.\nyellow.", COLOUR},
        {"(2,3)", "(3,4)", SELECTION},
        {": 8.", ": 9.", MISCOUNT},
        {"Initial Board:", "\nInitial Board: ", NO_FAULT},
    };
    case_list cases = {0};
    list_bubbles_cases(&cases, &(dew_random){1});
    char *right = write_right_pop(cases.items);
    for (int i = 0; i < COUNT(CHANGES); i++) {
        const char *at = strstr(right, CHANGES[i].right);
        char *output = format_text("%.*s%s%s", (int)(at - right), right, CHANGES[i].said,
                                   at + strlen(CHANGES[i].right));
        observation found[MOST_POP_OBSERVATIONS] = {0};
        const int count = judge_pop(&(pop_answer){cases.items, output, read_pop_report(output)},
                                    &(pop_habits){0}, found);
        if (count > 1 || found[0].id != CHANGES[i].id)
            fail_msg("%s: %s", CHANGES[i].said, found[0].text.text);
        free(output);
    }
    free(right);
    free(cases.items);
}

TEST(an_index_below_0_is_before_the_start) {
    const run_result run = {
        EXITED, .output = "",
        .errors = "a.c:7:9: runtime error: index -1 out of bounds for type 'char [8]'\n"};
    const runtime_errors errors = find_runtime_errors(&run, "a.c");
    assert_int_equal(errors.fatal.id, NO_FAULT);
    assert_int_equal(errors.strays[0].line, 7);
    assert_contains(errors.strays[0].text.text, "before the start");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cry_is_heard_however_it_is_put),
        cmocka_unit_test(a_map_is_known_in_any_layout),
        cmocka_unit_test(a_trail_shows_its_first_wrong_step),
        cmocka_unit_test(no_right_walker_is_ever_accused),
        cmocka_unit_test(the_cases_tell_each_slip_of_a_group_from_the_others),
        cmocka_unit_test(each_part_of_a_report_is_judged_apart),
        cmocka_unit_test(an_index_below_0_is_before_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
