#include "play/kept_walks.h"

uint64_t dew_digest_map(const dew_forest *map) {
    return dew_digest((uint64_t)dew_spot(dew_stride(map), map->botanist) * DEW_MAX_SIDE +
                          (uint64_t)map->cols,
                      map->ground, (size_t)dew_spot_count(map));
}

static const dew_forest *start_of(const dew_forest_file *file) {
    return file->record ? file->record->forest : file->forest;
}

static uint64_t progress_of(const dew_forest_file *file) {
    const dew_cell_list trail =
        file->record && file->record->trail.count > 1 ? file->record->trail : (dew_cell_list){0};
    return dew_digest((uint64_t)start_of(file)->water + 2, trail.items,
                      (size_t)trail.count * sizeof(dew_cell));
}

static dew_status summarise(dew_lines *lines, void *result, dew_error *error) {
    dew_summary *const s = result;
    dew_forest_file file = {0};
    const dew_status status = dew_parse_forest_file(lines, &file, error);
    if (status == DEW_OK) {
        const dew_hike *const hike = file.record;
        s->shown = (dew_kept_game){.rows = file.forest->rows,
                                   .cols = file.forest->cols,
                                   .moves = hike ? hike->trail.count - 1 : 0,
                                   .level = hike ? hike->level : 0};
        s->shown.is_over = hike && dew_hike_fate(hike) != DEW_SEARCHING;
        s->slot.header = file.header;
        s->puzzle = dew_digest_map(start_of(&file));
        s->progress = progress_of(&file);
        s->seed = hike ? hike->seed : 0;
    }
    dew_forest_file_clear(&file);
    return status;
}

int32_t dew_expedition_list(dew_shelf *shelf) {
    int32_t count;
    dew_shelf_survey(shelf, DEW_FOREST_KIND, summarise, &count);
    return count;
}

const dew_summary *dew_find_level(dew_shelf *shelf, uint64_t seed, int32_t level) {
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, DEW_FOREST_KIND, summarise, &count);
    for (int32_t i = 0; i < count && level > 0; i++) {
        if (all[i].seed == seed && all[i].shown.level == level) return &all[i];
    }
    return NULL;
}

const dew_summary *dew_find_walk(dew_shelf *shelf, const dew_forest_file *file) {
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, DEW_FOREST_KIND, summarise, &count);
    const uint64_t puzzle = dew_digest_map(start_of(file));
    const int32_t level = file->record ? file->record->level : 0;
    for (int32_t i = 0; i < count; i++) {
        if (all[i].shown.level == level && all[i].puzzle == puzzle &&
            all[i].progress == progress_of(file))
            return &all[i];
    }
    return NULL;
}
