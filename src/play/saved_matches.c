#include "play/saved_matches.h"

#include "bubbles/board.h"
#include "bubbles/game.h"
#include "bubbles/record.h"
#include "play/helped.h"

#include <stdio.h>
#include <string.h>

uint64_t dew_digest_board(const dew_game *game) {
    const dew_board *const start = dew_game_start(game);
    return dew_digest((uint64_t)start->cols, start->cells, (size_t)dew_board_area(start));
}

static dew_history history_of(const void *game) {
    const char *const rules = dew_rules_name(dew_game_rules(game));
    const uint64_t puzzle =
        dew_digest(dew_digest_board(game) + dew_game_seed(game), rules, strlen(rules));
    const int32_t played = dew_game_move_count(game);
    return (dew_history){puzzle, dew_game_moves(game), played,
                         played + dew_game_undone_count(game)};
}

uint64_t dew_digest_record(const dew_game *game) {
    const dew_history history = history_of(game);
    return dew_digest_moves(&history, history.played);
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
    dew_status status = parse_save(lines, &l, error);
    if (status == DEW_OK) {
        const dew_board *const start = dew_game_start(l.game);
        s->shown = (dew_kept_game){.rows = start->rows,
                                   .cols = start->cols,
                                   .moves = dew_game_move_count(l.game),
                                   .rules = dew_game_rules(l.game),
                                   .score = dew_game_score(l.game),
                                   .colours = dew_board_colour_count(start)};
        const dew_history history = history_of(l.game);
        s->shown.is_over = dew_game_is_over(l.game);
        status = dew_summarise_history(s, &history, error);
    }
    dew_game_free(l.game);
    return status;
}

static void write_record(dew_buffer *buffer, const void *game) {
    dew_write_bubble_record(buffer, game, true);
}

const dew_save_kind dew_match_saves = {DEW_MATCH_SAVES, "bubbles", summarise, write_record,
                                       history_of};

int32_t dew_match_list(dew_shelf *shelf) {
    int32_t count;
    dew_shelf_survey(shelf, &dew_match_saves, &count);
    return count;
}

dew_game *dew_load_match(dew_shelf *shelf, const char *name, dew_slot *slot) {
    loaded l = {NULL, &slot->header};
    snprintf(slot->name, sizeof slot->name, "%s", name);
    if (dew_names_save(name, dew_match_saves.name) &&
        dew_shelf_load(shelf, slot->name, parse_save, &l) == DEW_LOADED)
        return l.game;
    dew_game_free(l.game);
    return NULL;
}

const dew_kept_game *dew_match_find(dew_shelf *shelf, const dew_game *game) {
    return dew_shelf_find_puzzle(shelf, &dew_match_saves, history_of(game).puzzle);
}

const dew_kept_game *dew_find_same_match(dew_shelf *shelf, const dew_game *game) {
    const dew_summary *const found =
        dew_shelf_find_record(shelf, &dew_match_saves, dew_digest_record(game));
    return found ? &found->shown : NULL;
}

bool dew_is_own_record(dew_shelf *shelf, const dew_game *game) {
    const dew_history opened = history_of(game);
    const uint64_t record = dew_digest_record(game);
    bool is_own = opened.played == 0 || dew_was_written(shelf, record);
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, &dew_match_saves, &count);
    for (int32_t i = 0; i < count && !is_own; i++)
        is_own = !all[i].shown.is_helped && dew_holds_moves(&all[i], &opened, opened.played);
    return is_own;
}
