/* Fails each of the library's allocations in turn. The sanitizers catch what is then leaked. */
#include "shelf_testing.h"

#include "forest/file.h"

static long countdown = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's --wrap */
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return countdown-- == 0 ? NULL : __real_##name arguments;                                  \
    }
WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *old, size_t size), (old, size))
/* NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses) */

static dew_status status;
static dew_error error;

#define STEP(call) (status = status == DEW_OK ? (call) : status)
#define TEXT(text) text, sizeof(text) - 1

/* A job may get by without the memory, but then its answer must be the same. */
static void starve(int64_t (*job)(void)) {
    status = DEW_OK;
    countdown = -1;
    const int64_t wanted = job();
    const long allocations = -1 - countdown;
    long refusals = 0;
    assert_ok(status);
    for (long i = 0; i < allocations; i++) {
        status = DEW_OK;
        error = (dew_error){0};
        countdown = i;
        const int64_t got = job();
        countdown = -1;
        refusals += status != DEW_OK;
        if (status == DEW_OK) assert_int_equal(got, wanted);
        if (status == DEW_OK) continue;
        assert_int_equal(status, DEW_NO_MEMORY);
        assert_string_equal(error.message, "out of memory");
    }
    assert_true(refusals > 0);
}

static int64_t read_boards(void) {
    static const char SAVE[] = "dewdrop save 1\ngame 1\nhelped 0\ndewdrop bubbles 1\nrules "
                               "breaker\nboard 1x2\nbb\nmoves\n0,0\nend\n";
    static const char *const FILES[] = {"A title\nr g\nr g\n0 0 \n", "2x2c3s1:1,1,2,2",
                                        "2 3 2\n0 0 1\n1 1 0\n", SAVE};
    int64_t total = 0;
    for (int i = 0; i < DEW_COUNT(FILES); i++) {
        dew_game *game = NULL;
        if (STEP(dew_game_read(FILES[i], strlen(FILES[i]), NULL, &game, &error)) == DEW_OK)
            total += dew_game_bubbles_left(game);
        dew_game_free(game);
    }
    return total;
}

static int64_t play_bubbles(void) {
    int64_t total = 0;
    for (int colours = 2; colours <= 3; colours++) {
        const dew_deal_options options = {.seed = 1, NULL, 4, 4, colours, true};
        dew_game *game = NULL;
        dew_game *copy = NULL;
        dew_cell *moves = NULL;
        dew_change *changes[2] = {NULL};
        dew_group *group = NULL;
        int32_t count;
        STEP(dew_game_deal(&options, &game, &error));
        STEP(dew_game_legal_moves(game, &moves, &count, &error));
        STEP(dew_group_create(&group, &error));
        STEP(dew_group_find(group, dew_game_board(game), moves[0], &error));
        if (STEP(dew_game_play(game, moves[0], &changes[0], &error)) == DEW_OK) dew_game_undo(game);
        STEP(dew_game_redo(game, &changes[1], &error));
        STEP(dew_game_copy(game, &copy, &error));
        if (status == DEW_OK) total += dew_game_bubbles_left(copy);
        for (int i = 0; i < 2; i++) dew_change_free(changes[i]);
        dew_group_free(group);
        dew_free(moves);
        dew_game_free(copy);
        dew_game_free(game);
    }
    return total;
}

static int64_t solve(void) {
    const dew_solve_options options = DEW_SOLVE_OPTIONS_INIT;
    dew_board *board = NULL;
    dew_game *game = NULL;
    dew_solution *solution = NULL;
    STEP(dew_board_create(4, 4, "rgrbrgbbggrbbrrg", &board, &error));
    STEP(dew_game_create(board, NULL, &game, &error));
    const int64_t score = STEP(dew_solve(game, &options, &solution, &error))
                              ? 0
                              : dew_game_score(dew_solution_game(solution));
    dew_solution_free(solution);
    dew_game_free(game);
    dew_board_free(board);
    return score;
}

static int64_t read_maps(void) {
    static const char *const FILES[] = {
        "5\n1,3\nB,,F\n", "###\nB.F\n",
        "dewdrop forest 1\nlevel 0\nseed 0\nwater 9\nmap 1x3\nB.F\nmoves\nr\nend\n",
        "type octile\nheight 1\nwidth 3\nmap\n...\n"};
    int64_t total = 0;
    for (int i = 0; i < DEW_COUNT(FILES); i++) {
        dew_forest *forest = NULL;
        dew_query *queries = NULL;
        int32_t count = 0;
        if (STEP(dew_forest_read(FILES[i], strlen(FILES[i]), &forest, &error)) == DEW_OK)
            total += dew_forest_rows(forest);
        if (i == 3)
            STEP(dew_scenario_read(TEXT("version 1\n0\tm\t3\t1\t0\t0\t2\t0\t2\n"), forest, &queries,
                                   &count, &error));
        total += count;
        free(queries);
        dew_forest_free(forest);
    }
    return total;
}

static int64_t play_levels(void) {
    int64_t total = 0;
    for (int level = 1; level <= 3; level++) {
        dew_forest_state *game = NULL;
        char *texts[2] = {NULL};
        STEP(dew_state_at_level(1, level, &game, &error));
        for (int way = 0; way < 200 && status == DEW_OK; way++) {
            if (STEP(dew_state_step(game, way % 4, &error)) == DEW_ILLEGAL_MOVE) status = DEW_OK;
        }
        STEP(dew_state_write(game, &texts[0], &error));
        if (STEP(dew_forest_write(game->forest, &texts[1], &error)) == DEW_OK)
            total += (int64_t)(strlen(texts[0]) + strlen(texts[1]));
        for (int i = 0; i < 2; i++) dew_free(texts[i]);
        dew_state_free(game);
    }
    return total;
}

static int64_t play_a_match(void) {
    dew_shelf *shelf = NULL;
    dew_match *match = NULL;
    memset(&drawer, 0, sizeof drawer);
    STEP(dew_shelf_create(&STORAGE, 1, &shelf, &error));
    STEP(dew_match_deal(shelf, &(dew_deal_options){.seed = 1, NULL, 2, 2, 1, false}, DEW_RESUMING,
                        &match, &error));
    STEP(dew_match_ask(match, DEW_HINT, &error));
    const int64_t score = STEP(dew_match_play(match, (dew_cell){0, 0}, NULL, &error)) == DEW_OK
                              ? dew_game_score(dew_match_state(match)->game)
                              : 0;
    dew_match_free(match);
    dew_shelf_free(shelf);
    return score;
}

static int64_t draw_a_map(void) {
    dew_shelf *shelf = NULL;
    dew_expedition *e = NULL;
    memset(&drawer, 0, sizeof drawer);
    STEP(dew_shelf_create(&STORAGE, 1, &shelf, &error));
    STEP(dew_expedition_read(shelf, TEXT("5\n1,3\nB#F\n"), "title", &e, &error));
    STEP(dew_expedition_paint(e, DEW_FELL_TREE, (dew_cell){0, 1}, (dew_cell){0, 1}, &error));
    STEP(dew_expedition_end_stroke(e, &error));
    for (int i = 0; i < 2; i++) STEP(dew_expedition_step(e, DEW_RIGHT, &error));
    dew_watch *watch = NULL;
    STEP(dew_watch_create(e, DEW_SCENT, 1, &watch, &error));
    dew_watch_free(watch);
    const int64_t water = status == DEW_OK ? dew_expedition_state(e)->water : 0;
    STEP(dew_expedition_clear(e, &error));
    dew_expedition_free(e);
    dew_shelf_free(shelf);
    return water;
}

static int64_t study_a_forest(void) {
    const dew_plant_options planting = {1, 11, 11, DEW_BRAID};
    dew_forest *forest = NULL;
    dew_router *router = NULL;
    dew_odds *odds = NULL;
    dew_cell *route = NULL;
    const dew_cell *path;
    dew_chance chance;
    int32_t length = 0, least = 0, enough = 0;
    STEP(dew_forest_plant(&planting, &forest, &error));
    STEP(dew_forest_route(forest, &route, &length, &error));
    int64_t total = length;
    STEP(dew_router_create(forest, &router, &error));
    for (int32_t i = 0, end = length; i < 30; i++, total += length)
        STEP(dew_router_find(router, route[i % 2], route[end], &path, &length, &error));
    STEP(dew_odds_create(forest, NULL, NULL, &odds, &error));
    STEP(dew_odds_chance(odds, 100000, &chance, &error));
    STEP(dew_odds_water(odds, 0.5, &least, &enough, &error));
    for (dew_walker walker = 0; dew_walker_name(walker); walker++) {
        const dew_trial_options options = {1, walker, 20, 1, NULL, NULL};
        dew_trial *trial = NULL;
        if (STEP(dew_trial_run(forest, &options, &trial, &error)) == DEW_OK)
            total += dew_trial_successes(trial);
        dew_trial_free(trial);
    }
    dew_odds_free(odds);
    dew_router_free(router);
    dew_free(route);
    dew_forest_free(forest);
    return total + enough;
}

TEST(bubbles_run_out_of_memory_cleanly) {
    starve(read_boards);
    starve(play_bubbles);
    starve(play_a_match);
    starve(solve);
}

TEST(the_forest_runs_out_of_memory_cleanly) {
    starve(read_maps);
    starve(play_levels);
    starve(draw_a_map);
    starve(study_a_forest);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(bubbles_run_out_of_memory_cleanly),
                                       cmocka_unit_test(the_forest_runs_out_of_memory_cleanly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
