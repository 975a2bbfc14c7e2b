#include "play/kept_matches.h"

#include "bubbles/board.h"
#include "bubbles/game.h"
#include "bubbles/record.h"

#include <stdio.h>
#include <string.h>

#define KIND "bubbles"

uint64_t dew_digest_board(const dew_game *game) {
    const dew_board *const start = dew_game_start(game);
    return dew_digest((uint64_t)start->cols, start->cells, (size_t)dew_board_area(start));
}

static uint64_t puzzle_of(const dew_game *game) {
    const char *const rules = dew_rules_name(dew_game_rules(game));
    return dew_digest(dew_digest_board(game) + dew_game_seed(game), rules, strlen(rules));
}

static uint64_t progress_of(const dew_game *game, int32_t moves) {
    return dew_digest(1, dew_game_moves(game), (size_t)moves * sizeof(dew_cell));
}

typedef struct {
    dew_game *game;
    dew_save_header *header;
} loaded;

static dew_status parse_save(dew_lines *lines, void *result, dew_error *error) {
    loaded *const l = result;
    DEW_TRY(dew_parse_bubble_record(lines, &l->game, l->header, error));
    return dew_board_expect_solvable(dew_game_start(l->game), error);
}

static dew_status summarise(dew_lines *lines, void *result, dew_error *error) {
    dew_summary *const s = result;
    loaded l = {NULL, &s->slot.header};
    const dew_status status = parse_save(lines, &l, error);
    if (status == DEW_OK) {
        const dew_board *const start = dew_game_start(l.game);
        s->shown = (dew_kept_game){.rows = start->rows,
                                   .cols = start->cols,
                                   .moves = dew_game_move_count(l.game),
                                   .rules = dew_game_rules(l.game),
                                   .score = dew_game_score(l.game)};
        s->puzzle = puzzle_of(l.game);
        s->progress = progress_of(l.game, s->shown.moves);
        s->is_finished = s->shown.is_over = dew_game_is_over(l.game);
    }
    dew_game_free(l.game);
    return status;
}

int32_t dew_match_list(dew_shelf *shelf) {
    int32_t count;
    dew_shelf_survey(shelf, KIND, summarise, &count);
    return count;
}

static void write_record(dew_writer *writer, const void *game) {
    dew_write_bubble_record(writer, game, true);
}

void dew_save_match(dew_shelf *shelf, dew_slot *slot, const dew_game *game) {
    slot->header.undone = dew_game_undone_count(game);
    dew_shelf_save(shelf, KIND, slot, write_record, game);
}

dew_game *dew_load_match(dew_shelf *shelf, const char *name, dew_slot *slot) {
    loaded l = {NULL, &slot->header};
    snprintf(slot->name, sizeof slot->name, "%s", name);
    if (dew_names_save(name, KIND) &&
        dew_shelf_load(shelf, slot->name, parse_save, &l, &slot->digest) == DEW_LOADED)
        return l.game;
    dew_game_free(l.game);
    return NULL;
}

void dew_forget_finished_matches(dew_shelf *shelf) {
    enum { MOST_KEPT = 10 };
    int32_t count;
    dew_shelf_hold(shelf);
    const dew_summary *const all = dew_shelf_survey(shelf, KIND, summarise, &count);
    for (int32_t i = 0, finished = 0; i < count; i++) {
        if (all[i].is_finished && ++finished > MOST_KEPT) dew_shelf_delete(shelf, all[i].slot.name);
    }
    dew_shelf_release(shelf);
}

const dew_summary *dew_find_match(dew_shelf *shelf, const dew_game *game, bool has_same_moves) {
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, KIND, summarise, &count);
    for (int32_t i = 0; i < count; i++) {
        if (all[i].puzzle == puzzle_of(game) &&
            (!has_same_moves || all[i].progress == progress_of(game, dew_game_move_count(game))))
            return &all[i];
    }
    return NULL;
}

bool dew_is_own_record(dew_shelf *shelf, const dew_game *game) {
    const int32_t moves = dew_game_move_count(game);
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, KIND, summarise, &count);
    bool is_own = moves == 0;
    for (int32_t i = 0; i < count && !is_own; i++) {
        if (all[i].puzzle != puzzle_of(game) || all[i].shown.moves < moves ||
            all[i].shown.is_helped)
            continue;
        dew_game *const kept = dew_load_match(shelf, all[i].slot.name, &(dew_slot){0});
        is_own = kept && dew_game_move_count(kept) >= moves &&
                 progress_of(kept, moves) == progress_of(game, moves);
        dew_game_free(kept);
    }
    return is_own;
}
