#include "forest/senses.h"
#include "play/helped.h"
#include "play/map_editor.h"
#include "play/saved_expeditions.h"
#include "play/saving.h"
#include "play/stars.h"

#include <dewdrop/route.h>

#include <stdio.h>
#include <stdlib.h>

struct dew_expedition {
    dew_shelf *shelf;
    dew_slot slot;
    dew_forest *map;
    dew_forest_state *state; /* NULL while the map lacks something, and during a stroke */
    bool *is_on_route;       /* by spot, once the game is over */
    dew_strokes strokes;
    bool is_in_stroke;
    int32_t best_stars;
    dew_expedition_view view;
};

/* ---- On the shelf ---- */

static void save(dew_expedition *e) {
    dew_shelf_save(e->shelf, &dew_forest_saves, &e->slot,
                   &(dew_saved_expedition){e->map, e->state});
}

/* ---- After each change ---- */

/* Without memory, the way is only not shown. */
static int32_t mark_route(dew_expedition *e) {
    dew_cell *route;
    int32_t length;
    dew_forest_route(e->map, &route, &length, NULL);
    e->is_on_route = calloc((size_t)dew_spot_count(e->map), sizeof(bool));
    for (int32_t i = 0; e->is_on_route && i <= length; i++)
        e->is_on_route[dew_spot(dew_stride(e->map), route[i])] = true;
    free(route);
    return length;
}

static void describe_state(dew_expedition *e) {
    const dew_forest_state *const state = e->state;
    dew_expedition_view *const view = &e->view;
    view->seed = state->seed;
    view->level = state->level;
    view->fate = dew_state_fate(state);
    view->position = dew_state_position(state);
    view->steps = state->trail.count - 1;
    view->water = dew_state_water(state);
    view->is_water_low = view->water <= e->map->water / 5;
    view->scent = dew_smell(&state->flowers, view->position);
    view->last_scent = dew_smell(&state->flowers, state->trail.items[DEW_MAX(view->steps - 1, 0)]);
    view->best_stars = e->best_stars;
    if (view->fate != DEW_SEARCHING) view->shortest = mark_route(e);
    view->would_spoil = view->level > 0 && view->fate == DEW_SEARCHING && !view->is_helped;
    if (view->fate != DEW_FOUND || view->level == 0) return;
    view->stars = dew_count_stars(view->steps, view->shortest, e->map->water);
    view->is_new_best = !view->is_helped && e->best_stars > 0 && view->stars > e->best_stars;
}

static void refresh(dew_expedition *e) {
    free(e->is_on_route);
    e->is_on_route = NULL;
    e->view = (dew_expedition_view){.map = e->map,
                                    .name = e->slot.name,
                                    .title = e->slot.header.title,
                                    .lacks = dew_forest_lacks(e->map),
                                    .position = e->map->botanist,
                                    .water = e->map->water,
                                    .shortest = DEW_NO_ROUTE,
                                    .is_helped = e->slot.header.is_helped,
                                    .can_undo_stroke = e->strokes.count > 0};
    if (e->state) describe_state(e);
}

/* The ending shows the whole map, so any later game on it is helped. */
static void end_level(dew_expedition *e) {
    e->slot.header.is_helped |= dew_was_helped(e->shelf, dew_digest_map(e->map));
    refresh(e);
    if (!e->view.is_helped) dew_keep_stars(e->shelf, e->view.level, e->view.stars);
    dew_note_help(e->shelf, dew_digest_map(e->map));
}

static void save_and_refresh(dew_expedition *e) {
    save(e);
    refresh(e);
}

static dew_status expect_state(const dew_expedition *e, dew_error *error) {
    DEW_TRY(dew_forest_expect(e->map, DEW_NEEDS_ALL, error));
    return e->state ? DEW_OK : DEW_FAIL(error, DEW_ILLEGAL_MOVE, "a stroke has not been ended");
}

/* ---- Starting ---- */

/* Takes over the game. */
static dew_status set_state(dew_expedition *e, dew_forest_state *state, dew_error *error) {
    dew_forest *map;
    const dew_status status = dew_forest_copy(state->forest, &map, error);
    dew_state_free(status == DEW_OK ? e->state : state);
    DEW_TRY(status);
    dew_forest_free(e->map);
    e->map = map;
    e->state = state;
    e->best_stars = state->level > 0 ? dew_best_stars(e->shelf, state->level) : 0;
    return DEW_OK;
}

/* Takes over what the file holds. */
static dew_status begin(dew_shelf *shelf, dew_forest_file *file, const dew_slot *slot,
                        dew_expedition **expedition, dew_error *error) {
    dew_expedition *const e = calloc(1, sizeof *e);
    if (!e) {
        dew_forest_file_clear(file);
        return DEW_OUT_OF_MEMORY(error);
    }
    *e = (dew_expedition){shelf, *slot, .map = file->forest};
    dew_status status = DEW_OK;
    if (file->record) {
        status = set_state(e, file->record, error);
    } else if (dew_forest_lacks(e->map) == 0) {
        status = dew_state_create(e->map, &e->state, error);
    }
    if (status != DEW_OK) {
        dew_expedition_free(e);
        return status;
    }
    const bool is_over = e->state && dew_state_fate(e->state) != DEW_SEARCHING;
    e->slot.header.is_helped |= !is_over && dew_was_helped(shelf, dew_digest_map(e->map));
    refresh(e);
    *expedition = e;
    return DEW_OK;
}

dew_status dew_expedition_peek(dew_shelf *shelf, const char *name, dew_expedition **expedition,
                               dew_error *error) {
    dew_slot slot = {0};
    dew_forest_file file = {0};
    *expedition = NULL;
    snprintf(slot.name, sizeof slot.name, "%s", name);
    if (!dew_names_save(name, dew_forest_saves.name) ||
        dew_shelf_load(shelf, slot.name, dew_parse_forest_file, &file) != DEW_LOADED) {
        dew_forest_file_clear(&file);
        return DEW_REFUSE(error, 0, "no game is kept as '%.60s'", name);
    }
    slot.header = file.header;
    return begin(shelf, &file, &slot, expedition, error);
}

dew_status dew_expedition_resume(dew_shelf *shelf, const char *name, dew_expedition **expedition,
                                 dew_error *error) {
    DEW_TRY(dew_expedition_peek(shelf, name, expedition, error));
    dew_expedition *const e = *expedition;
    dew_shelf_share(shelf, &dew_forest_saves, &e->slot, &(dew_saved_expedition){e->map, e->state});
    return DEW_OK;
}

dew_status dew_expedition_at_level(dew_shelf *shelf, uint64_t seed, int32_t level,
                                   dew_beginning how, dew_expedition **expedition,
                                   dew_error *error) {
    const dew_summary *const kept = how == DEW_RESUMING ? dew_find_level(shelf, seed, level) : NULL;
    *expedition = NULL;
    if (seed > INT64_MAX) return DEW_FAIL(error, DEW_BAD_ARGUMENT, "the seed is too large");
    if (kept) return dew_expedition_resume(shelf, kept->slot.name, expedition, error);
    dew_forest_file file = {0};
    DEW_TRY(dew_state_at_level(seed, level, &file.record, error));
    return begin(shelf, &file, &(dew_slot){0}, expedition, error);
}

/* Takes over what the file holds. One that is kept already, just so, is not kept twice. */
static dew_status open_file(dew_shelf *shelf, dew_forest_file *file, const char *title,
                            dew_expedition **expedition, dew_error *error) {
    const dew_summary *const kept = dew_find_walk(shelf, file);
    /* A record shows its flower to whoever reads it. */
    dew_slot slot = {.header.is_helped = file->record && file->record->level > 0};
    dew_set_title(&slot.header, title);
    if (kept) slot = kept->slot;
    DEW_TRY(begin(shelf, file, &slot, expedition, error));
    save(*expedition);
    return DEW_OK;
}

dew_status dew_expedition_on_map(dew_shelf *shelf, const dew_forest *map, const char *title,
                                 dew_expedition **expedition, dew_error *error) {
    dew_forest_file file = {0};
    *expedition = NULL;
    DEW_TRY(dew_forest_copy(map, &file.forest, error));
    return open_file(shelf, &file, title, expedition, error);
}

dew_status dew_expedition_read(dew_shelf *shelf, const void *bytes, size_t size, const char *title,
                               dew_expedition **expedition, dew_error *error) {
    dew_forest_file file;
    *expedition = NULL;
    DEW_TRY(dew_forest_file_read(bytes, size, &file, error));
    return open_file(shelf, &file, title, expedition, error);
}

void dew_expedition_free(dew_expedition *expedition) {
    if (!expedition) return;
    dew_forest_free(expedition->map);
    dew_state_free(expedition->state);
    dew_strokes_clear(&expedition->strokes);
    free(expedition->is_on_route);
    free(expedition);
}

/* ---- Looking ---- */

const dew_expedition_view *dew_expedition_state(const dew_expedition *expedition) {
    return &expedition->view;
}

uint32_t dew_expedition_look(const dew_expedition *expedition, dew_cell cell) {
    const dew_forest *const map = expedition->map;
    const dew_forest_state *const state = expedition->state;
    if (!dew_is_inside(cell, map->rows, map->cols)) return 0;
    if (!state) return DEW_IS_KNOWN | DEW_IS_IN_SIGHT;
    const dew_knowledge known = dew_state_knows(state, cell);
    const bool is_in_sight =
        expedition->view.fate != DEW_SEARCHING || (known && dew_state_sees(state, cell));
    const bool is_on_route =
        expedition->is_on_route && expedition->is_on_route[dew_spot(dew_stride(map), cell)];
    return (known || is_in_sight ? DEW_IS_KNOWN : 0) | (is_in_sight ? DEW_IS_IN_SIGHT : 0) |
           (known == DEW_TRODDEN ? DEW_IS_TRODDEN : 0) | (is_on_route ? DEW_IS_ON_ROUTE : 0);
}

int32_t dew_expedition_scent(const dew_expedition *expedition, dew_cell cell) {
    const dew_forest_state *const state = expedition->state;
    return state && dew_state_knows(state, cell) == DEW_TRODDEN ? dew_smell(&state->flowers, cell)
                                                                : 0;
}

dew_status dew_expedition_write(const dew_expedition *expedition, char **record, dew_error *error) {
    *record = NULL;
    DEW_TRY(expect_state(expedition, error));
    return dew_state_write(expedition->state, record, error);
}

/* ---- Playing ---- */

dew_status dew_expedition_step(dew_expedition *expedition, dew_direction way, dew_error *error) {
    if ((uint32_t)way >= DEW_DIRECTIONS)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "%d is no direction", (int)way);
    DEW_TRY(expect_state(expedition, error));
    DEW_TRY(dew_state_step(expedition->state, way, error));
    if (expedition->state->level > 0 && dew_state_fate(expedition->state) != DEW_SEARCHING)
        end_level(expedition);
    save_and_refresh(expedition);
    return DEW_OK;
}

dew_status dew_expedition_restart(dew_expedition *expedition, dew_error *error) {
    DEW_TRY(expect_state(expedition, error));
    if (expedition->view.steps == 0) return DEW_OK;
    dew_start_new_game(&expedition->slot);
    if (expedition->view.level > 0 &&
        dew_expedition_look(expedition, expedition->state->flowers.items[0])) {
        dew_note_help(expedition->shelf, dew_digest_map(expedition->map));
        expedition->slot.header.is_helped = true;
        expedition->best_stars = dew_best_stars(expedition->shelf, expedition->view.level);
    }
    dew_state_restart(expedition->state);
    save_and_refresh(expedition);
    return DEW_OK;
}

dew_status dew_expedition_go_on(dew_expedition *expedition, dew_error *error) {
    const dew_expedition_view *const view = &expedition->view;
    if (view->fate == DEW_SEARCHING)
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "the game is not over");
    if (view->level == 0) return dew_expedition_restart(expedition, error);
    const bool stays = view->fate == DEW_FAINTED || view->level == DEW_MAX_LEVEL;
    dew_forest_state *next;
    DEW_TRY(
        dew_state_at_level((view->seed + stays) & INT64_MAX, view->level + !stays, &next, error));
    DEW_TRY(set_state(expedition, next, error));
    dew_start_fork(&expedition->slot);
    expedition->slot.header = (dew_save_header){
        .is_helped = dew_was_helped(expedition->shelf, dew_digest_map(expedition->map))};
    save_and_refresh(expedition);
    return DEW_OK;
}

void dew_expedition_reveal(dew_expedition *expedition) {
    if (expedition->view.level == 0) return;
    dew_note_help(expedition->shelf, dew_digest_map(expedition->map));
    if (expedition->view.fate != DEW_SEARCHING) return;
    expedition->slot.header.is_helped = true;
    if (*expedition->slot.name != '\0') save(expedition);
    refresh(expedition);
}

/* ---- Drawing ---- */

dew_brush dew_expedition_brush(const dew_expedition *expedition, dew_cell cell) {
    return dew_choose_brush(expedition->map, cell);
}

static void give_up_state(dew_expedition *e) {
    if (e->view.level > 0 || e->view.steps > 0) dew_start_fork(&e->slot);
    /* A drawing has no moves to drop. It goes on in place, or each sitting would leave a copy. */
    if (e->slot.theirs.count == 0) e->slot.is_shared = false;
    e->slot.header.is_helped = false;
    dew_state_free(e->state);
    e->state = NULL;
    e->is_in_stroke = true;
}

static dew_status prepare_change(dew_expedition *e, dew_error *error) {
    if (e->is_in_stroke) return DEW_OK;
    DEW_TRY(dew_strokes_remember(&e->strokes, e->map, error));
    give_up_state(e);
    return DEW_OK;
}

dew_status dew_expedition_paint(dew_expedition *expedition, dew_brush brush, dew_cell from,
                                dew_cell to, dew_error *error) {
    if ((uint32_t)brush > DEW_PUT_FLOWER)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "%d is no brush", (int)brush);
    if (!dew_paint_line(expedition->map, brush, from, to, true)) return DEW_OK;
    DEW_TRY(prepare_change(expedition, error));
    dew_paint_line(expedition->map, brush, from, to, false);
    refresh(expedition);
    return DEW_OK;
}

dew_status dew_expedition_set_water(dew_expedition *expedition, int32_t water, dew_error *error) {
    DEW_TRY(dew_check_water(water, error));
    if (water == expedition->map->water) return DEW_OK;
    DEW_TRY(prepare_change(expedition, error));
    expedition->map->water = water;
    refresh(expedition);
    return DEW_OK;
}

/* Takes over the map. */
static dew_status replace_map(dew_expedition *e, dew_forest *map, dew_error *error) {
    const dew_status status = prepare_change(e, error);
    dew_forest_free(status == DEW_OK ? e->map : map);
    DEW_TRY(status);
    e->map = map;
    refresh(e);
    return DEW_OK;
}

dew_status dew_expedition_resize(dew_expedition *expedition, int32_t rows, int32_t cols,
                                 dew_error *error) {
    dew_forest *resized;
    if (rows == expedition->map->rows && cols == expedition->map->cols) return DEW_OK;
    DEW_TRY(dew_resize_map(expedition->map, rows, cols, &resized, error));
    return replace_map(expedition, resized, error);
}

dew_status dew_expedition_clear(dew_expedition *expedition, dew_error *error) {
    dew_forest *empty;
    DEW_TRY(dew_forest_create(expedition->map->rows, expedition->map->cols, &empty, error));
    empty->water = expedition->map->water;
    DEW_TRY(replace_map(expedition, empty, error));
    dew_start_fork(&expedition->slot);
    dew_set_title(&expedition->slot.header, NULL);
    return DEW_OK;
}

dew_status dew_expedition_end_stroke(dew_expedition *expedition, dew_error *error) {
    if (!expedition->is_in_stroke) return DEW_OK;
    if (dew_forest_lacks(expedition->map) == 0)
        DEW_TRY(dew_state_create(expedition->map, &expedition->state, error));
    expedition->is_in_stroke = false;
    save_and_refresh(expedition);
    return DEW_OK;
}

dew_status dew_expedition_undo_stroke(dew_expedition *expedition, dew_error *error) {
    if (expedition->strokes.count == 0)
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "there is no stroke to undo");
    give_up_state(expedition);
    dew_forest_free(expedition->map);
    expedition->map = expedition->strokes.maps[--expedition->strokes.count];
    refresh(expedition);
    return dew_expedition_end_stroke(expedition, error);
}
