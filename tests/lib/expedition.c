#include "shelf_testing.h"

static dew_expedition *at_level(dew_shelf *shelf, int level, dew_beginning how) {
    dew_expedition *e;
    assert_ok(dew_expedition_at_level(shelf, 5, level, how, &e, NULL));
    return e;
}

static dew_expedition *open_text(dew_shelf *shelf, const char *text) {
    dew_expedition *e;
    assert_ok(dew_expedition_read(shelf, text, strlen(text), "map.txt", &e, NULL));
    return e;
}

static dew_expedition *reload(dew_shelf *shelf, dew_expedition *e) {
    dew_expedition *again;
    assert_ok(dew_expedition_resume(shelf, dew_expedition_state(e)->name, &again, NULL));
    dew_expedition_free(e);
    return again;
}

/* Along the shortest way. */
static void walk(dew_expedition *e, int steps) {
    const dew_expedition_view *view = dew_expedition_state(e);
    dew_cell *path;
    int32_t length;
    assert_ok(dew_forest_route(view->map, &path, &length, NULL));
    for (; steps > 0 && view->steps < length; steps--)
        assert_ok(dew_expedition_step(e, dew_way_between(path[view->steps], path[view->steps + 1]),
                                      NULL));
    dew_free(path);
}

static void stroke(dew_expedition *e, dew_cell from, dew_cell to) {
    assert_ok(dew_expedition_paint(e, dew_expedition_brush(e, from), from, to, NULL));
    assert_ok(dew_expedition_end_stroke(e, NULL));
}

static void faint(dew_expedition *e) {
    dew_direction way = 0;
    while (dew_expedition_step(e, way, NULL) != DEW_OK) way++;
    while (dew_expedition_step(e, way = dew_opposite(way), NULL) == DEW_OK) continue;
}

TEST(going_on_keeps_the_finished_game) {
    for (int is_won = 0; is_won < 2; is_won++) {
        const int level = is_won ? 1 : 4;
        dew_expedition *e = at_level(*state, level, DEW_AFRESH);
        assert_int_equal(dew_expedition_go_on(e, NULL), DEW_ILLEGAL_MOVE);
        if (is_won) walk(e, 999);
        if (!is_won) faint(e);
        assert_ok(dew_expedition_go_on(e, NULL));
        walk(e, 2);
        dew_expedition_free(e);

        e = at_level(*state, level, DEW_RESUMING);
        assert_int_equal(dew_expedition_state(e)->fate, is_won ? DEW_FOUND : DEW_FAINTED);
        assert_false(dew_expedition_state(e)->is_helped);
        assert_ok(dew_expedition_go_on(e, NULL));
        assert_int_equal(dew_expedition_list(*state), 2 * (is_won + 1));
        dew_expedition_free(e);
    }
}

TEST(every_finished_level_is_kept) {
    enum { LEVELS = 12 };
    dew_expedition *e = at_level(*state, 1, DEW_AFRESH);
    for (int i = 0; i < LEVELS; i++) {
        walk(e, 999);
        assert_ok(dew_expedition_go_on(e, NULL));
    }
    assert_int_equal(dew_expedition_list(*state), LEVELS + 1);
    dew_expedition_free(e);
}

TEST(emptying_a_drawing_starts_another) {
    dew_expedition *e = open_text(*state, "9\n2,3\nB#F\n...\n");
    const char *const old = stored(dew_expedition_state(e)->name);
    assert_ok(dew_expedition_clear(e, NULL));
    assert_ok(dew_expedition_end_stroke(e, NULL));
    assert_int_equal(dew_expedition_list(*state), 2);
    assert_ok(dew_expedition_undo_stroke(e, NULL));
    assert_int_equal(dew_expedition_list(*state), 1);
    assert_string_equal(dew_expedition_state(e)->title, "map.txt");

    assert_ok(dew_expedition_clear(e, NULL));
    stroke(e, (dew_cell){1, 1}, (dew_cell){1, 1});
    assert_int_equal(dew_expedition_list(*state), 2);
    assert_contains(old, "B#F\n...\n");
    dew_expedition_free(e);
}

TEST(a_file_a_restart_and_a_drawing_leave_the_run_alone) {
    dew_expedition *run = at_level(*state, 2, DEW_AFRESH);
    walk(run, 3);
    dew_expedition *opened = open_text(*state, "9\n2,3\nB#F\n...\n");
    assert_int_equal(dew_expedition_list(*state), 2);
    assert_int_equal(dew_expedition_step(opened, DEW_RIGHT, NULL), DEW_ILLEGAL_MOVE);
    assert_ok(dew_expedition_restart(opened, NULL));
    assert_ok(dew_expedition_restart(run, NULL));
    stroke(run, (dew_cell){0, 0}, (dew_cell){0, 0});
    assert_int_equal(dew_expedition_list(*state), 4);
    static const int LEVELS[] = {0, 2, 0, 2}, STEPS[] = {0, 0, 0, 3};
    for (int i = 0; i < 4; i++)
        assert_true(dew_shelf_game(*state, i)->level == LEVELS[i] &&
                    dew_shelf_game(*state, i)->moves == STEPS[i]);
    dew_expedition_free(opened);
    dew_expedition_free(run);
}

TEST(an_unfinished_drawing_is_kept_and_its_strokes_undone) {
    dew_expedition *e = open_text(*state, "....\n....\n...#\n");
    stroke(e, (dew_cell){0, 0}, (dew_cell){0, 1});
    e = reload(*state, e);
    const dew_expedition_view *view = dew_expedition_state(e);
    assert_int_equal(view->lacks, DEW_NEEDS_FLOWER | DEW_NEEDS_WATER);
    assert_int_equal(dew_expedition_step(e, DEW_DOWN, NULL), DEW_BAD_INPUT);
    stroke(e, (dew_cell){2, 0}, (dew_cell){2, 3});
    stroke(e, (dew_cell){1, 0}, (dew_cell){1, 9});
    assert_ok(dew_expedition_set_water(e, 7, NULL));
    assert_ok(dew_expedition_end_stroke(e, NULL));
    char *record;
    assert_ok(dew_expedition_write(e, &record, NULL));
    assert_contains(record, ".B..\n####\n..F#\n");
    for (int i = 0; i < 2; i++) assert_ok(dew_expedition_undo_stroke(e, NULL));
    assert_int_equal(dew_expedition_list(*state), 1);
    assert_contains(stored(view->name), "water -1\nmap 3x4\n.B..\n....\n..F#\n");
    dew_free(record);
    dew_expedition_free(e);
}

TEST(a_level_that_was_shown_stays_helped) {
    dew_expedition *e = at_level(*state, 3, DEW_AFRESH);
    assert_int_equal(dew_expedition_look(e, dew_expedition_state(e)->position),
                     DEW_IS_KNOWN | DEW_IS_IN_SIGHT | DEW_IS_TRODDEN);
    dew_expedition_reveal(e);
    dew_expedition_free(e);
    e = at_level(*state, 3, DEW_AFRESH);
    assert_true(dew_expedition_state(e)->is_helped);
    walk(e, 999);
    assert_ok(dew_expedition_go_on(e, NULL));
    assert_false(dew_expedition_state(e)->is_helped);
    dew_expedition_free(e);
}

TEST(the_best_stars_without_help_are_kept) {
    store_sample("stars.txt", "stars-1.txt");
    dew_expedition *e = at_level(*state, 1, DEW_AFRESH);
    const dew_expedition_view *view = dew_expedition_state(e);
    const dew_cell start = view->position;
    const int first_scent = view->scent;
    walk(e, 999);
    assert_true(view->stars == 3 && view->best_stars == 2 && view->is_new_best &&
                view->last_scent == 1 && dew_expedition_scent(e, start) == first_scent);
    assert_ok(dew_expedition_go_on(e, NULL));
    dew_expedition_reveal(e);
    walk(e, 999);
    assert_string_equal(stored("stars.txt"), "dewdrop stars 1\nlevel 1 3\nlevel 7 3\nend\n");
    dew_expedition_free(e);
}

TEST(one_step_aside_costs_the_third_star) {
    dew_expedition *e = at_level(*state, 8, DEW_AFRESH);
    const dew_expedition_view *view = dew_expedition_state(e);
    dew_cell *path;
    int32_t length;
    assert_ok(dew_forest_route(view->map, &path, &length, NULL));
    walk(e, 1);
    assert_ok(dew_expedition_step(e, dew_way_between(path[1], path[0]), NULL));
    for (int i = 0; i < length; i++)
        assert_ok(dew_expedition_step(e, dew_way_between(path[i], path[i + 1]), NULL));
    assert_int_equal(view->stars, 2);
    dew_free(path);
    dew_expedition_free(e);
}

TEST(play_goes_on_from_the_level_reached) {
    int32_t stars[DEW_MAX_LEVEL + 1];
    dew_expedition *e;
    assert_int_equal(dew_expedition_levels(*state, stars), 1);
    store_sample("stars.txt", "stars-1.txt");
    assert_true(dew_expedition_levels(*state, stars) == 8 && stars[1] == 2 && stars[2] == 0);
    for (int steps = 0; steps < 2; steps++) {
        assert_ok(dew_expedition_go_to_level(*state, 0, &e, NULL));
        assert_true(dew_expedition_state(e)->level == 8 && dew_expedition_state(e)->steps == steps);
        dew_expedition_reveal(e);
        walk(e, steps == 0 ? 1 : 999);
        dew_expedition_free(e);
    }
    assert_true(dew_expedition_levels(*state, stars) == 9 && stars[8] == 0);
}

TEST(watching_a_walker_spoils_a_level) {
    dew_expedition *e = at_level(*state, 2, DEW_AFRESH);
    const dew_expedition_view *player = dew_expedition_state(e);
    dew_watch *watch;
    assert_true(player->would_spoil);
    assert_ok(dew_watch_create(e, DEW_SHORTEST, 1, &watch, NULL));
    assert_true(player->is_helped && !player->would_spoil);
    while (dew_watch_step(watch)) continue;
    const dew_expedition_view *walker = dew_watch_state(watch);
    assert_true(walker->fate == DEW_FOUND && walker->stars == 0 && player->steps == 0);
    assert_int_equal(walker->water + walker->steps, player->water);
    assert_true(dew_watch_look(watch, player->position) & DEW_IS_TRODDEN);
    dew_watch_free(watch);
    dew_expedition_free(e);
}

TEST(after_fainting_a_new_map_is_fair_and_the_same_one_is_helped) {
    for (int is_same = 0; is_same < 2; is_same++) {
        dew_expedition *e = at_level(*state, 4, DEW_AFRESH);
        const dew_expedition_view *view = dew_expedition_state(e);
        faint(e);
        assert_true(view->fate == DEW_FAINTED && view->is_water_low && view->stars == 0);
        assert_ok(is_same ? dew_expedition_restart(e, NULL) : dew_expedition_go_on(e, NULL));
        assert_true(view->level == 4 && view->steps == 0 && view->is_helped == is_same &&
                    (view->seed == 5) == is_same);
        dew_expedition_free(e);
    }
}

TEST(released_saves_open_whole) {
    dew_expedition *e;
    store_sample("forest.save", "forest-1.txt");
    assert_ok(dew_expedition_resume(*state, "forest.save", &e, NULL));
    const dew_expedition_view *view = dew_expedition_state(e);
    assert_true(view->level == 2 && view->seed == 77 && view->steps == 5 && view->water == 4);
    assert_ok(dew_expedition_step(e, DEW_UP, NULL));
    assert_int_equal(dew_expedition_list(*state), 1);
    dew_expedition_free(e);

    /* The first release's page stored a drawing as CSV. */
    write_text(NULL, "forest.save", "5\n1,3\nB, ,F\n", 12);
    assert_ok(dew_expedition_resume(*state, "forest.save", &e, NULL));
    assert_int_equal(dew_expedition_state(e)->water, 5);
    dew_expedition_free(e);

    store_sample("forest.save", "save-2-drawing.txt");
    assert_ok(dew_expedition_resume(*state, "forest.save", &e, NULL));
    assert_int_equal(dew_expedition_state(e)->lacks, DEW_NEEDS_FLOWER | DEW_NEEDS_WATER);
    dew_expedition_free(e);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_SHELF(going_on_keeps_the_finished_game),
        ON_SHELF(every_finished_level_is_kept),
        ON_SHELF(emptying_a_drawing_starts_another),
        ON_SHELF(a_file_a_restart_and_a_drawing_leave_the_run_alone),
        ON_SHELF(an_unfinished_drawing_is_kept_and_its_strokes_undone),
        ON_SHELF(a_level_that_was_shown_stays_helped),
        ON_SHELF(the_best_stars_without_help_are_kept),
        ON_SHELF(one_step_aside_costs_the_third_star),
        ON_SHELF(play_goes_on_from_the_level_reached),
        ON_SHELF(watching_a_walker_spoils_a_level),
        ON_SHELF(after_fainting_a_new_map_is_fair_and_the_same_one_is_helped),
        ON_SHELF(released_saves_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
