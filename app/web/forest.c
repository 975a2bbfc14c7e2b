/* The page's expedition, seen in fog, with a walker on it, or whole for drawing. */
#include "web/entries.h"

#include <inttypes.h>
#include <string.h>

static dew_expedition *expedition;
static dew_watch *watch; /* NULL unless the cells show a walker */
static uint8_t *cells;
static uint16_t *scents; /* NULL out of the fog */

static const dew_forest *map(void) {
    return dew_expedition_state(expedition)->map;
}

static uint8_t *cell_at(dew_cell cell) {
    return &cells[index_of(cell, dew_forest_cols(map()))];
}

uint8_t ground_byte(const dew_forest *forest, dew_cell cell, uint32_t sight) {
    const dew_ground ground = sight & DEW_IS_KNOWN ? dew_forest_at(forest, cell) : DEW_OPEN;
    return (uint8_t)(sight | (ground == DEW_TREE ? GROUND_TREE : 0) |
                     (ground == DEW_FLOWER ? GROUND_FLOWER : 0));
}

static void show_ground(bool is_in_fog) {
    dew_watch_free(watch);
    watch = NULL;
    const dew_forest *const forest = map();
    const dew_cell end = {dew_forest_rows(forest), dew_forest_cols(forest)};
    uint8_t *at = cells = need(realloc(cells, (size_t)forest_area(forest)));
    free(scents);
    scents = is_in_fog ? need(calloc((size_t)forest_area(forest), sizeof *scents)) : NULL;
    for (dew_cell cell = {0, 0}; cell.row < end.row; cell.row++) {
        for (cell.col = 0; cell.col < end.col; cell.col++) {
            const uint32_t sight =
                is_in_fog ? dew_expedition_look(expedition, cell) : GROUND_IN_VIEW;
            if (sight & DEW_IS_TRODDEN)
                scents[at - cells] = (uint16_t)dew_expedition_scent(expedition, cell);
            *at++ = ground_byte(forest, cell, sight);
        }
    }
}

/* The view is the expedition's own, but for what a walker or a drawing changes. */
static const char *scene(const dew_expedition_view *view) {
    text_buffer *const reply = begin_reply();
    append(reply,
           "{\"rows\":%d,\"cols\":%d,\"address\":%zu,\"row\":%d,\"col\":%d,\"bottle\":%d,\"steps\":"
           "%d,\"shortest\":%d,"
           "\"level\":%d,\"seed\":\"%" PRIu64
           "\",\"fate\":%d,\"lacks\":%u,\"isHelped\":%d,\"canUndo\":%d",
           dew_forest_rows(map()), dew_forest_cols(map()), (size_t)cells, view->position.row,
           view->position.col, dew_forest_water(map()), view->steps, view->shortest, view->level,
           view->seed, view->fate, view->lacks, view->is_helped, view->can_undo_stroke);
    append(reply,
           ",\"scentAddress\":%zu,\"scent\":%d,\"isWaterLow\":%d,\"stars\":%d,\"bestStars\":%d",
           (size_t)scents, view->scent, view->is_water_low, view->stars, view->best_stars);
    append(reply, ",\"scentNear\":%d,\"scentFar\":%d,\"isNewBest\":%d,\"wouldSpoil\":%d",
           MAX(view->scent - 1, 0) * DEW_SCENT_BAND, view->scent * DEW_SCENT_BAND,
           view->is_new_best, view->would_spoil);
    add_string(reply, "starsNote", describe_stars(view).text);
    add_string(reply, "advice", describe_scent(view).text);
    add_string(reply, "outcome", describe_outcome(view).text);
    add_string(reply, "goOn", name_next_game(view));
    add_string(reply, "name", view->name);
    add_string(reply, "cry",
               view->fate == DEW_SEARCHING ? ""
                                           : cry_at(view->position, view->fate == DEW_FOUND).text);
    return end_reply("}");
}

/* ---- Starting ---- */

static const char *begin(dew_expedition *next) {
    dew_expedition_free(expedition);
    expedition = next;
    return forest_play();
}

const char *forest_level(uint64_t seed, int32_t level, bool resumes) {
    dew_expedition *next;
    REPLY_IF_FAILED(dew_expedition_at_level(shelf, seed, level, resumes ? DEW_RESUMING : DEW_AFRESH,
                                            &next, &failure));
    return begin(next);
}

const char *forest_levels(void) {
    int32_t stars[DEW_MAX_LEVEL + 1];
    const int32_t reached = dew_expedition_levels(shelf, stars);
    text_buffer *const reply = begin_reply();
    for (int32_t level = 1; level <= reached; level++)
        append(reply, "%s{\"level\":%d,\"stars\":%d}", level > 1 ? "," : "[", level, stars[level]);
    return end_reply("]");
}

const char *forest_go_to_level(int32_t level) {
    dew_expedition *next;
    REPLY_IF_FAILED(dew_expedition_go_to_level(shelf, level, &next, &failure));
    return begin(next);
}

const char *forest_open(bool resumes) {
    const dew_kept_game *const kept =
        resumes ? dew_expedition_find(shelf, input, input_size) : NULL;
    dew_expedition *next;
    REPLY_IF_FAILED(
        kept ? dew_expedition_resume(shelf, kept->name, &next, &failure)
             : dew_expedition_read(shelf, input, input_size, title.text, &next, &failure));
    return begin(next);
}

const char *forest_empty(int32_t rows, int32_t cols) {
    dew_forest *empty;
    dew_expedition *next;
    REPLY_IF_FAILED(dew_forest_create(rows, cols, &empty, &failure));
    dew_forest_set_water(empty, 2 * (rows + cols), NULL);
    const dew_status status = dew_expedition_on_map(shelf, empty, "", &next, &failure);
    dew_forest_free(empty);
    return status == DEW_OK ? begin(next) : refusal();
}

const char *forest_resume(void) {
    dew_expedition *next;
    REPLY_IF_FAILED(dew_expedition_resume(shelf, input, &next, &failure));
    return begin(next);
}

const char *forest_recognise(void) {
    dew_forest *forest;
    const bool is_map =
        dew_forest_read(input, input_size, &forest, NULL) == DEW_OK &&
        dew_forest_expect(forest, DEW_NEEDS_BOTANIST | DEW_NEEDS_FLOWER, NULL) == DEW_OK;
    dew_forest_free(forest);
    return is_map ? "true" : "false";
}

/* ---- Playing. What the expedition refuses leaves the scene as it is. ---- */

const char *forest_play(void) {
    show_ground(true);
    return scene(dew_expedition_state(expedition));
}

const char *forest_step(dew_direction way) {
    dew_expedition_step(expedition, way, NULL);
    return forest_play();
}

const char *forest_restart(void) {
    dew_expedition_restart(expedition, NULL);
    return forest_play();
}

const char *forest_go_on(void) {
    dew_expedition_go_on(expedition, NULL);
    return forest_play();
}

const char *forest_record(void) {
    char *text;
    REPLY_IF_FAILED(dew_expedition_write(expedition, &text, &failure));
    return text_reply(text);
}

/* A level of an earlier release has a seed that now gives another map. */
static bool is_given_by_seed(const dew_expedition_view *state, const char *csv) {
    dew_forest *level;
    char *other = NULL;
    const bool is_same = dew_forest_at_level(state->seed, state->level, &level, NULL) == DEW_OK &&
                         dew_forest_write(level, &other, NULL) == DEW_OK && strcmp(csv, other) == 0;
    dew_forest_free(level);
    dew_free(other);
    return is_same;
}

const char *forest_share(void) {
    const dew_expedition_view *const state = dew_expedition_state(expedition);
    char *csv;
    if (state->lacks) {
        failure = (dew_error){0, "First give the map its botanist, its flower and his water."};
        return refusal();
    }
    REPLY_IF_FAILED(dew_forest_write(map(), &csv, &failure));
    if (is_given_by_seed(state, csv)) *csv = '\0';
    return text_reply(csv);
}

/* ---- Watching ---- */

const char *forest_walkers(void) {
    text_buffer *const reply = begin_reply();
    for (dew_walker walker = 0; dew_walker_name(walker); walker++) {
        append(reply, walker ? "},{" : "[{");
        add_string(reply, "name", dew_walker_name(walker));
        add_string(reply, "description", describe_walker(walker));
    }
    return end_reply("}]");
}

const char *forest_watch(dew_walker walker, uint64_t seed) {
    dew_watch *next;
    REPLY_IF_FAILED(dew_watch_create(expedition, walker, seed, &next, &failure));
    show_ground(false);
    watch = next;
    return forest_walk_on(0);
}

/* Only the cells that he treads change, which matters on a large map. */
const char *forest_walk_on(int32_t steps) {
    if (!watch) return forest_play();
    const dew_expedition_view *const view = dew_watch_state(watch);
    do {
        *cell_at(view->position) |= (uint8_t)dew_watch_look(watch, view->position);
    } while (steps-- > 0 && dew_watch_step(watch));
    return scene(view);
}

/* ---- Drawing ---- */

static const char *whole_map(void) {
    dew_expedition_view view = *dew_expedition_state(expedition);
    dew_cell *route;
    show_ground(false);
    dew_forest_route(map(), &route, &view.shortest, NULL);
    for (int32_t i = 0; i <= view.shortest; i++) *cell_at(route[i]) |= DEW_IS_ON_ROUTE;
    dew_free(route);
    view.position = dew_forest_botanist(map());
    view.steps = 0;
    view.fate = DEW_SEARCHING;
    return scene(&view);
}

const char *forest_survey(void) {
    dew_expedition_reveal(expedition);
    return whole_map();
}

const char *forest_brush(int32_t row, int32_t col) {
    append(begin_reply(), "%d", dew_expedition_brush(expedition, (dew_cell){row, col}));
    return end_reply("");
}

const char *forest_paint(dew_brush brush, int32_t row, int32_t col, int32_t to_row,
                         int32_t to_col) {
    REPLY_IF_FAILED(dew_expedition_paint(expedition, brush, (dew_cell){row, col},
                                         (dew_cell){to_row, to_col}, &failure));
    return whole_map();
}

const char *forest_set_water(int32_t water) {
    REPLY_IF_FAILED(dew_expedition_set_water(expedition, water, &failure));
    return forest_end_stroke();
}

const char *forest_resize(int32_t rows, int32_t cols) {
    REPLY_IF_FAILED(dew_expedition_resize(expedition, rows, cols, &failure));
    return forest_end_stroke();
}

const char *forest_clear(void) {
    REPLY_IF_FAILED(dew_expedition_clear(expedition, &failure));
    return forest_end_stroke();
}

const char *forest_end_stroke(void) {
    REPLY_IF_FAILED(dew_expedition_end_stroke(expedition, &failure));
    return whole_map();
}

const char *forest_undo_stroke(void) {
    dew_expedition_undo_stroke(expedition, NULL);
    return whole_map();
}

const char *forest_csv(void) {
    char *text;
    REPLY_IF_FAILED(dew_forest_write(map(), &text, &failure));
    return text_reply(text);
}

/* ---- In the worker ---- */

const char *forest_odds(void) {
    dew_forest *forest;
    dew_odds *odds;
    dew_chance chance;
    REPLY_IF_FAILED(dew_forest_read(input, input_size, &forest, &failure));
    dew_status status = dew_odds_create(forest, NULL, NULL, &odds, &failure);
    if (status == DEW_OK)
        status = dew_odds_chance(odds, dew_forest_water(forest), &chance, &failure);
    dew_odds_free(odds);
    dew_forest_free(forest);
    REPLY_IF_FAILED(status);
    return text_reply(format_text("%s", chance_percent(round_chance(chance)).text));
}
