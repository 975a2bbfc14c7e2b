#include "play/saved_expeditions.h"

#include <dewdrop/expedition.h>

uint64_t dew_digest_map(const dew_forest *map) {
    return dew_digest((uint64_t)dew_spot(dew_stride(map), map->botanist) * DEW_MAX_SIDE +
                          (uint64_t)map->cols,
                      map->ground, (size_t)dew_spot_count(map));
}

/* The same ground with other water, or as another level, is another puzzle. */
static dew_history history_of(const void *game) {
    const dew_saved_expedition *const walk = game;
    const dew_forest_state *const state = walk->state;
    const int32_t terms[] = {walk->map->water, state ? state->level : 0};
    const uint64_t puzzle = dew_digest(dew_digest_map(walk->map), terms, sizeof terms);
    if (!state) return (dew_history){.puzzle = puzzle};
    const int32_t steps = state->trail.count - 1;
    return (dew_history){puzzle, state->trail.items + 1, steps, steps};
}

static dew_history history_in(const dew_forest_file *file) {
    const dew_saved_expedition walk = {file->record ? file->record->forest : file->forest,
                                       file->record};
    return history_of(&walk);
}

static dew_fingerprint fingerprint_of(const dew_forest_file *file) {
    const dew_history history = history_in(file);
    return dew_fingerprint_of(&history);
}

static dew_status summarise(dew_lines *lines, void *result, dew_error *error) {
    dew_summary *const s = result;
    dew_forest_file file = {0};
    dew_status status = dew_parse_forest_file(lines, &file, error);
    if (status == DEW_OK) {
        const dew_forest_state *const state = file.record;
        s->shown = (dew_kept_game){.rows = file.forest->rows,
                                   .cols = file.forest->cols,
                                   .moves = state ? state->trail.count - 1 : 0,
                                   .level = state ? state->level : 0};
        s->shown.is_over = state && dew_state_fate(state) != DEW_SEARCHING;
        s->slot.header = file.header;
        s->is_won = state && dew_state_fate(state) == DEW_FOUND;
        s->seed = state ? state->seed : 0;
        const dew_history history = history_in(&file);
        status = dew_summarise_history(s, &history, error);
    }
    dew_forest_file_clear(&file);
    return status;
}

static void write_record(dew_buffer *buffer, const void *game) {
    const dew_saved_expedition *const walk = game;
    if (walk->state) {
        dew_write_forest_record(buffer, walk->state);
    } else {
        dew_write_unfinished_map(buffer, walk->map);
    }
}

const dew_save_kind dew_forest_saves = {DEW_FOREST_SAVES, "forest", summarise, write_record,
                                        history_of};

int32_t dew_expedition_list(dew_shelf *shelf) {
    int32_t count;
    dew_shelf_survey(shelf, &dew_forest_saves, &count);
    return count;
}

const dew_summary *dew_find_level(dew_shelf *shelf, uint64_t seed, int32_t level) {
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, &dew_forest_saves, &count);
    for (int32_t i = 0; i < count && level > 0; i++) {
        if (all[i].seed == seed && all[i].shown.level == level) return &all[i];
    }
    return NULL;
}

const dew_summary *dew_find_walk(dew_shelf *shelf, const dew_forest_file *file) {
    return dew_shelf_find_record(shelf, &dew_forest_saves, fingerprint_of(file).played_digest);
}

const dew_kept_game *dew_expedition_find(dew_shelf *shelf, const void *bytes, size_t size) {
    dew_forest_file file;
    if (dew_forest_file_read(bytes, size, &file, NULL) != DEW_OK) return NULL;
    const uint64_t puzzle = fingerprint_of(&file).puzzle;
    dew_forest_file_clear(&file);
    return dew_shelf_find_puzzle(shelf, &dew_forest_saves, puzzle);
}
