/* Turns keys into steps through the forest, and leads from level to level. */
#include "forest/file.h"
#include "system/system.h"
#include "tui/forest.h"
#include "tui/store.h"
#include "tui/tui.h"

#include <stdlib.h>

typedef struct {
    dew_expedition *game;
    forest_scene scene;
    uint8_t *marks;   /* once the game is over */
    int32_t shortest; /* likewise */
    uint64_t seed;
    stored_file save;
} outing;

static dew_status read_save(const void *bytes, size_t size, void *game, dew_error *error) {
    dew_forest_file file;
    DEW_TRY(dew_forest_file_read(bytes, size, &file, error));
    dew_forest_free(file.forest);
    *(dew_expedition **)game = file.record;
    return file.record ? DEW_OK
                       : DEW_REFUSE(error, 0, "found a map; expected the record of a game");
}

static void save(outing *o) {
    char *record;
    dew_error error;
    insist(dew_expedition_write(o->game, &record, &error), "dewdrop", &error);
    save_stored(&o->save, record);
    dew_free(record);
}

static void mark_ways(outing *o) {
    const dew_forest *const forest = o->game->forest;
    dew_cell *route;
    dew_error error;
    insist(dew_forest_route(forest, &route, &o->shortest, &error), "dewdrop", &error);
    o->marks = need(calloc((size_t)dew_spot_count(forest), 1));
    for (int32_t i = 0; i <= o->shortest; i++)
        o->marks[dew_spot(dew_stride(forest), route[i])] = ON_ROUTE;
    for (int32_t i = 0; i < o->game->trail.count; i++)
        o->marks[dew_spot(dew_stride(forest), o->game->trail.items[i])] |= TRODDEN;
    dew_free(route);
}

static void set_scene(outing *o) {
    const dew_cell here = dew_expedition_position(o->game);
    free(o->marks);
    o->marks = NULL;
    if (dew_expedition_fate(o->game) != DEW_SEARCHING) mark_ways(o);
    o->scene = (forest_scene){
        o->game, o->scene.view, o->marks, here, here, dew_expedition_water(o->game), NULL};
}

static void begin_level(outing *o, uint64_t seed, int32_t level) {
    dew_error error;
    dew_expedition_free(o->game);
    insist(dew_expedition_at_level(seed, DEW_MIN(level, DEW_MAX_LEVEL), &o->game, &error),
           "dewdrop", &error);
}

static bool has_won_level(const dew_expedition *game) {
    return game->level > 0 && dew_expedition_fate(game) == DEW_FOUND;
}

static void go_on(outing *o) {
    if (has_won_level(o->game)) {
        begin_level(o, o->game->seed, o->game->level + 1);
    } else if (dew_expedition_fate(o->game) != DEW_SEARCHING) {
        dew_expedition_restart(o->game);
    }
}

static void put_ending(const outing *o) {
    const bool has_found = dew_expedition_fate(o->game) == DEW_FOUND;
    const key_help keys[] = {{"Space", has_won_level(o->game) ? "next level" : "try again"},
                             {"w", "watch a walker"},
                             {"n", "new game"},
                             {0}};
    char *const way =
        o->shortest == DEW_NO_ROUTE ? format_text("none") : format_text("%d", o->shortest);
    char *const ways = format_text(" %s your steps: %d   %s shortest way: %s ", glyph("•", "*"),
                                   o->game->trail.count - 1, glyph("○", "o"), way);
    put_centred(LINES - 3, PLAIN, ways);
    put_centred(LINES - 2, has_found ? ACCENT : WARNING,
                dew_cry_at(o->scene.botanist, has_found).text);
    put_keys(keys);
    free(way);
    free(ways);
}

static void look_around(forest_scene *scene, int32_t way) {
    const viewport *const view = &scene->view;
    const dew_cell step = dew_neighbour((dew_cell){0, 0}, way);
    scene->focus = (dew_cell){view->first.row + view->rows / 2 + step.row * view->rows / 2,
                              view->first.col + view->cols / 2 + step.col * view->cols / 2};
}

static bool wants_to_resume(const dew_expedition *saved) {
    static const key_help KEYS[] = {{"Enter", "resume"}, {"n", "new game"}, {0}};
    char *const offer = saved->level > 0 ? format_text("Resume your game at level %d?",
                                                       saved->level + has_won_level(saved))
                                         : format_text("Resume your game on a map of %dx%d?",
                                                       saved->forest->rows, saved->forest->cols);
    int32_t key = NO_KEY;
    while (key != ' ' && key != 'y' && key != ESCAPE && key != 'n' && key != QUIT) {
        if (key == '?') show_forest_help();
        erase();
        put_centred(LINES / 2 - 2, ACCENT, "The Botanist's Forest");
        put_centred(LINES / 2, PLAIN, offer);
        put_keys(KEYS);
        key = next_input(FOREVER).key;
    }
    free(offer);
    return key != 'n';
}

/* Returns whether there is a move to save. */
static bool obey(outing *o, int32_t key) {
    if (way_of(key) >= 0 && o->marks) look_around(&o->scene, way_of(key));
    if (way_of(key) >= 0) return dew_expedition_step(o->game, way_of(key), NULL) == DEW_OK;
    switch (key) {
    case ' ': go_on(o); return o->marks != NULL;
    case 'R': dew_expedition_restart(o->game); return true;
    case 'n':
        if (wants_to_resume(o->game)) return false;
        begin_level(o, ++o->seed, 1);
        set_scene(o);
        return false;
    case 'w': watch_walkers(o->game, DEW_BACKTRACK, o->seed); return false;
    case '?': show_forest_help(); return false;
    default: return false;
    }
}

static void run(outing *o) {
    static const key_help KEYS[] = {
        {"arrows", "walk"}, {"w", "watch a walker"}, {"R", "restart"}, {"n", "new game"}, {0}};
    set_scene(o);
    for (int32_t key = NO_KEY; key != QUIT; key = next_input(FOREVER).key) {
        if (key != NO_KEY && key != HOVER) dismiss_notice();
        if (obey(o, key)) {
            save(o);
            set_scene(o);
        }
        draw_forest(&o->scene);
        if (o->marks) {
            put_ending(o);
        } else {
            put_centred(LINES - 2, PLAIN,
                        o->game->trail.count == 1 ? "Find the rare flower. Each step costs 1 ml."
                                                  : "");
            put_keys(KEYS);
        }
        put_notice();
    }
}

void play_forest(dew_expedition *game, uint64_t seed, bool offers_save, int32_t walker_to_watch) {
    outing o = {game, .seed = seed, .save = {"forest.save", .read = read_save}};
    dew_expedition *saved = NULL;
    open_terminal();
    load_stored(&o.save, &saved);
    if (offers_save && saved && (saved->level > 0 || dew_expedition_fate(saved) == DEW_SEARCHING) &&
        wants_to_resume(saved)) {
        o.game = saved;
        saved = game;
        go_on(&o);
    }
    dew_expedition_free(saved);
    if (walker_to_watch != NO_WALKER) watch_walkers(o.game, (dew_walker)walker_to_watch, seed);
    run(&o);
    dew_expedition_free(o.game);
    free(o.marks);
    close_terminal();
}
