/* Turns keys into calls on an expedition. */
#include "system/system.h"
#include "tui/forest.h"
#include "tui/kept_games.h"
#include "tui/store.h"
#include "tui/tui.h"

typedef struct {
    dew_shelf *shelf;
    dew_expedition *expedition;
    forest_scene scene;
    uint64_t seed; /* of the next new game */
} outing;

static void follow_botanist(outing *o) {
    const dew_expedition_view *const state = dew_expedition_state(o->expedition);
    o->scene = (forest_scene){o->expedition, o->scene.view, .focus = state->position};
}

static void set_expedition(outing *o, dew_expedition *next) {
    dew_expedition_free(o->expedition);
    o->expedition = next;
    follow_botanist(o);
}

static void begin_level(outing *o, int32_t level) {
    dew_expedition *next;
    dew_error error;
    insist(
        dew_expedition_at_level(o->shelf, o->seed++ & INT64_MAX, level, DEW_AFRESH, &next, &error),
        "dewdrop", &error);
    set_expedition(o, next);
}

static bool pick_level(outing *o) {
    dew_expedition *const next = choose_level(o->shelf, &o->seed);
    if (next) set_expedition(o, next);
    return next != NULL;
}

static void choose_game(outing *o) {
    phrase name;
    dew_expedition *next;
    dew_error error;
    for (shelf_choice choice; (choice = choose_kept_game(o->shelf, dew_expedition_list,
                                                         FOREST_TITLE, &name)) != GO_BACK;) {
        if (choice == START_NEW) {
            if (pick_level(o)) return;
            continue;
        }
        if (dew_expedition_resume(o->shelf, name.text, &next, &error) == DEW_OK &&
            dew_forest_expect(dew_expedition_state(next)->map, DEW_NEEDS_ALL, &error) == DEW_OK) {
            set_expedition(o, next);
            return;
        }
        dew_expedition_free(next);
        notify("%s", error.message);
    }
}

/* It shares its line with "Not saving", and is drawn over the end of that. */
static void put_outcome(const dew_expedition_view *state) {
    const char *const note = state->is_helped     ? " (helped)"
                             : state->is_new_best ? " New best!"
                                                  : "";
    const phrase stars =
        state->stars > 0 ? say(" %s%s", stars_of(state->stars), note) : (phrase){""};
    put_centred(1, state->fate == DEW_FOUND ? CHOSEN : WARNING,
                say("  %s%s  ", describe_outcome(state).text, stars.text).text);
}

static void put_ending(const dew_expedition_view *state) {
    const bool has_found = state->fate == DEW_FOUND;
    const key_help keys[] = {{"Space", name_next_game(state)},
                             {"R", "same map"},
                             {"w", "watch"},
                             {"n", "levels"},
                             {"g", "games"},
                             {0}};
    const phrase way = state->shortest == DEW_NO_ROUTE ? say("none") : say("%d", state->shortest);
    put_centred(
        LINES - 3, PLAIN,
        say(" your steps: %d   %s shortest way: %s ", state->steps, glyph("○", "o"), way.text)
            .text);
    put_centred(LINES - 2, has_found ? ACCENT : WARNING, cry_at(state->position, has_found).text);
    put_keys(keys);
}

static void look_around(forest_scene *scene, dew_direction way) {
    const viewport *const view = &scene->view;
    const dew_cell step = dew_neighbour((dew_cell){0, 0}, way);
    scene->focus = (dew_cell){view->first.row + view->rows / 2 + step.row * view->rows / 2,
                              view->first.col + view->cols / 2 + step.col * view->cols / 2};
}

static void obey(outing *o, int32_t key) {
    dew_direction way;
    if (is_arrow(key, &way) && dew_expedition_state(o->expedition)->fate != DEW_SEARCHING) {
        look_around(&o->scene, way);
        return;
    }
    if (is_arrow(key, &way) && dew_expedition_step(o->expedition, way, NULL) == DEW_ILLEGAL_MOVE)
        notify("A tree is in the way.");
    if (key == 'w' && dew_expedition_state(o->expedition)->would_spoil &&
        !confirm(key, "Watching shows the flower, so no stars are kept."))
        return;
    switch (key) {
    case ' ': dew_expedition_go_on(o->expedition, NULL); break;
    case 'R': dew_expedition_restart(o->expedition, NULL); break;
    case 'n': pick_level(o); break;
    case 'g': choose_game(o); break;
    case 'w': watch_walkers(o->expedition, DEW_BACKTRACK, o->seed); break;
    case '?': show_forest_help(); break;
    default: break;
    }
    follow_botanist(o);
}

static void run(outing *o) {
    static const key_help KEYS[] = {{"arrows", "walk"}, {"w", "watch"}, {"R", "restart"},
                                    {"n", "levels"},    {"g", "games"}, {0}};
    for (int32_t key = NO_KEY; key != QUIT; key = next_input(FOREVER).key) {
        if (key != NO_KEY && key != HOVER) {
            dismiss_notice();
            obey(o, key);
        }
        const dew_expedition_view *const state = dew_expedition_state(o->expedition);
        draw_forest(&o->scene);
        if (state->fate != DEW_SEARCHING) {
            put_ending(state);
        } else {
            if (state->steps == 0)
                put_centred(LINES - 3, PLAIN, " Find the rare flower. Each step costs 1 ml. ");
            put_centred(LINES - 2, state->is_water_low ? WARNING : PLAIN,
                        describe_scent(state).text);
            put_keys(KEYS);
        }
        put_notice();
        if (state->fate != DEW_SEARCHING) put_outcome(state);
    }
}

void play_forest(const forest_request *request) {
    open_screen();
    outing o = {open_store(), .seed = request->seed};
    if (request->title) {
        dew_expedition *opened;
        dew_error error;
        insist(request->map
                   ? dew_expedition_on_map(o.shelf, request->map, request->title, &opened, &error)
                   : dew_expedition_read(o.shelf, request->bytes, request->size, request->title,
                                         &opened, &error),
               request->title, &error);
        set_expedition(&o, opened);
    } else if (request->level == 0 && dew_expedition_list(o.shelf) > 0) {
        choose_game(&o);
    }
    if (!o.expedition) {
        const int32_t reached = dew_expedition_levels(o.shelf, (int32_t[DEW_MAX_LEVEL + 1]){0});
        begin_level(&o, request->level > 0 ? request->level : reached);
    }
    if (request->walker != NO_WALKER)
        watch_walkers(o.expedition, (dew_walker)request->walker, request->seed);
    run(&o);
    dew_expedition_free(o.expedition);
    close_store(o.shelf);
    close_terminal();
}
