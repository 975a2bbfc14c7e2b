#include "bubbles/board.h"
#include "bubbles/record.h"
#include "play/advice.h"
#include "play/helped.h"
#include "play/scores.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KIND "bubbles"

struct dew_match {
    dew_shelf *shelf;
    dew_slot slot;
    dew_game *game;
    dew_group *group;
    dew_advice advice;
    bool is_advising; /* the next move of the plan is on show */
    dew_score_table scores;
    dew_deal_options deal;
    dew_match_view view;
};

/* ---- On the shelf ---- */

static uint64_t puzzle_of(const dew_game *game) {
    const dew_board *const start = dew_game_start(game);
    const char *const rules = dew_rules_name(dew_game_rules(game));
    return dew_digest(dew_digest((uint64_t)start->cols, rules, strlen(rules)), start->cells,
                      (size_t)dew_board_area(start));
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
        s->is_finished = dew_game_is_over(l.game);
    }
    dew_game_free(l.game);
    return status;
}

int32_t dew_match_list(dew_shelf *shelf) {
    int32_t count;
    dew_shelf_survey(shelf, KIND, summarise, false, &count);
    return count;
}

static void write_record(dew_writer *writer, const void *game) {
    dew_write_bubble_record(writer, game, true);
}

static void save(dew_match *match) {
    match->slot.header.undone = dew_game_undone_count(match->game);
    dew_shelf_save(match->shelf, KIND, &match->slot, write_record, match->game);
}

/* The last few stay, so that a page that is reloaded still shows its ending. */
static void forget_finished_games(dew_shelf *shelf) {
    enum { MOST_KEPT = 10 };
    int32_t count;
    dew_shelf_hold(shelf);
    const dew_summary *const all = dew_shelf_survey(shelf, KIND, summarise, true, &count);
    for (int32_t i = 0, finished = 0; i < count; i++) {
        if (all[i].is_finished && ++finished > MOST_KEPT) dew_shelf_delete(shelf, all[i].slot.name);
    }
    dew_shelf_release(shelf);
}

/* ---- After each change ---- */

static void accept_help(dew_match *match) {
    dew_note_help(match->shelf, puzzle_of(match->game));
    if (match->slot.header.is_helped) return;
    match->slot.header.is_helped = true;
    save(match);
    dew_update_scores(match->shelf, match->game, &match->slot.header, false, &match->scores);
}

static void refresh(dew_match *match) {
    dew_advice *const advice = &match->advice;
    const dew_save_header *const header = &match->slot.header;
    const dew_board *const start = dew_game_start(match->game);
    dew_cell move = {-1, -1};
    if (advice->errand != DEW_NO_ERRAND && !advice->question) {
        if (!match->is_advising) accept_help(match);
        match->is_advising = true;
        if (advice->errand == DEW_HINT) advice->errand = DEW_NO_ERRAND;
    }
    match->is_advising = match->is_advising && dew_advice_next(advice, match->game, &move);
    match->deal = (dew_deal_options){sizeof match->deal,  header->seed, dew_game_rules(match->game),
                                     start->rows,         start->cols,  header->colours,
                                     header->is_clearable};
    match->view = (dew_match_view){match->game,
                                   match->slot.name,
                                   header->title,
                                   header->is_dealt ? &match->deal : NULL,
                                   header->is_helped,
                                   advice->errand,
                                   advice->question,
                                   advice->question_number,
                                   dew_advice_seconds(advice), advice->aims_to_clear,
                                   match->is_advising,
                                   move,
                                   advice->has_verdict,
                                   advice->is_verdict_proved,
                                   advice->best};
}

/* Without memory for the question, there is only no verdict. */
static void look_at_ending(dew_match *match) {
    if (dew_game_is_over(match->game))
        dew_advice_begin(&match->advice, match->game, DEW_VERDICT, NULL);
}

static void after_move(dew_match *match, bool goes_on_showing) {
    const bool is_over = dew_game_is_over(match->game);
    match->is_advising = goes_on_showing && !is_over;
    if (!match->is_advising) dew_advice_stop(&match->advice);
    match->slot.header.is_helped |= is_over && dew_was_helped(match->shelf, puzzle_of(match->game));
    save(match);
    if (is_over) {
        dew_update_scores(match->shelf, match->game, &match->slot.header, true, &match->scores);
        forget_finished_games(match->shelf);
    }
    look_at_ending(match);
    refresh(match);
}

/* ---- Starting ---- */

/* Takes over the game. */
static dew_status begin(dew_shelf *shelf, dew_game *game, const dew_slot *slot, dew_match **match,
                        dew_error *error) {
    dew_match *const made = calloc(1, sizeof *made);
    if (!made || dew_group_create(&made->group, error) != DEW_OK) {
        dew_game_free(game);
        free(made);
        return DEW_OUT_OF_MEMORY(error);
    }
    made->shelf = shelf;
    made->slot = *slot;
    made->game = game;
    made->slot.header.is_helped |=
        !dew_game_is_over(game) && dew_was_helped(shelf, puzzle_of(game));
    dew_update_scores(shelf, game, &made->slot.header, false, &made->scores);
    look_at_ending(made);
    refresh(made);
    *match = made;
    return DEW_OK;
}

dew_status dew_match_resume(dew_shelf *shelf, const char *name, dew_match **match,
                            dew_error *error) {
    dew_slot slot = {0};
    loaded l = {NULL, &slot.header};
    *match = NULL;
    snprintf(slot.name, sizeof slot.name, "%s", name);
    if (dew_names_save(name, KIND) &&
        dew_shelf_load(shelf, slot.name, parse_save, &l, &slot.digest) == DEW_LOADED)
        return begin(shelf, l.game, &slot, match, error);
    dew_game_free(l.game);
    return DEW_REFUSE(error, 0, "no game is kept as '%.60s'", name);
}

/* The latest kept game with that start, and if asked, with just those moves. */
static const dew_summary *find_kept(dew_shelf *shelf, const dew_game *game, bool has_same_moves) {
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, KIND, summarise, true, &count);
    for (int32_t i = 0; i < count; i++) {
        if (all[i].puzzle == puzzle_of(game) &&
            (!has_same_moves || all[i].progress == progress_of(game, dew_game_move_count(game))))
            return &all[i];
    }
    return NULL;
}

static dew_status deal_playable(const dew_deal_options *deal, dew_game **game, dew_error *error) {
    if (DEW_MAX(deal->rows, deal->cols) > DEW_SOLVER_MAX_SIDE ||
        deal->colours > DEW_SOLVER_MAX_COLOURS)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "boards go up to %dx%d with %d colours",
                        DEW_SOLVER_MAX_SIDE, DEW_SOLVER_MAX_SIDE, DEW_SOLVER_MAX_COLOURS);
    return dew_game_deal(deal, game, error);
}

dew_status dew_match_deal(dew_shelf *shelf, const dew_deal_options *options, dew_beginning how,
                          dew_match **match, dew_error *error) {
    dew_deal_options deal = DEW_DEAL_OPTIONS_INIT;
    dew_game *game;
    *match = NULL;
    DEW_TRY(dew_take_options(&deal, options, error));
    DEW_TRY(deal_playable(&deal, &game, error));
    const dew_summary *const kept = how == DEW_RESUMING ? find_kept(shelf, game, false) : NULL;
    if (kept && dew_match_resume(shelf, kept->slot.name, match, NULL) == DEW_OK) {
        dew_game_free(game);
    } else {
        DEW_TRY(
            begin(shelf, game, &(dew_slot){.header.id = dew_shelf_new_id(shelf)}, match, error));
    }
    dew_save_header *const header = &(*match)->slot.header;
    header->is_dealt = deal.seed <= INT64_MAX;
    header->seed = deal.seed;
    header->colours = deal.colours != 0
                          ? deal.colours
                          : dew_rules_usual_deal(dew_game_rules((*match)->game)).colours;
    header->is_clearable = deal.clearable;
    refresh(*match);
    return DEW_OK;
}

/* Whether the player's own kept games show that these moves are theirs. */
static bool is_own_record(dew_shelf *shelf, const dew_game *game) {
    const int32_t moves = dew_game_move_count(game);
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, KIND, summarise, true, &count);
    bool is_own = moves == 0;
    for (int32_t i = 0; i < count && !is_own; i++) {
        if (all[i].puzzle != puzzle_of(game) || all[i].shown.moves < moves ||
            all[i].shown.is_helped)
            continue;
        loaded l = {NULL, &(dew_save_header){0}};
        is_own = dew_shelf_load(shelf, all[i].slot.name, parse_save, &l, NULL) == DEW_LOADED &&
                 dew_game_move_count(l.game) >= moves &&
                 progress_of(l.game, moves) == progress_of(game, moves);
        dew_game_free(l.game);
    }
    return is_own;
}

dew_status dew_match_open(dew_shelf *shelf, const dew_game *game, const char *title,
                          dew_match **match, dew_error *error) {
    *match = NULL;
    DEW_TRY(dew_board_expect_solvable(dew_game_start(game), error));
    const dew_summary *const kept = find_kept(shelf, game, true);
    if (!kept || dew_match_resume(shelf, kept->slot.name, match, NULL) != DEW_OK) {
        dew_slot slot = {
            .header = {dew_shelf_new_id(shelf), .is_helped = !is_own_record(shelf, game)}};
        dew_game *copy;
        dew_set_title(&slot.header, title);
        DEW_TRY(dew_game_copy(game, &copy, error));
        DEW_TRY(begin(shelf, copy, &slot, match, error));
        if (slot.header.is_helped) dew_note_help(shelf, puzzle_of(game));
    }
    save(*match);
    return DEW_OK;
}

void dew_match_free(dew_match *match) {
    if (!match) return;
    dew_game_free(match->game);
    dew_group_free(match->group);
    dew_advice_clear(&match->advice);
    free(match->scores.items);
    free(match);
}

/* ---- Looking ---- */

const dew_match_view *dew_match_state(const dew_match *match) {
    return &match->view;
}

const dew_high_score *dew_match_high_score(const dew_match *match, int32_t index) {
    return index >= 0 && index < match->scores.count ? &match->scores.items[index] : NULL;
}

/* ---- Playing ---- */

dew_status dew_match_play(dew_match *match, dew_cell cell, dew_change **change, dew_error *error) {
    dew_cell planned;
    if (change) *change = NULL;
    /* Any cell of the planned group will do, but the plan knows it by one. */
    if (dew_advice_next(&match->advice, match->game, &planned)) {
        DEW_TRY(dew_group_find(match->group, dew_game_board(match->game), planned, error));
        for (int32_t i = 0; i < dew_group_size(match->group); i++) {
            if (dew_same_cell(dew_group_cells(match->group)[i], cell)) cell = planned;
        }
    }
    DEW_TRY(dew_game_play(match->game, cell, change, error));
    after_move(match, false);
    return DEW_OK;
}

dew_status dew_match_redo(dew_match *match, dew_change **change, dew_error *error) {
    DEW_TRY(dew_game_redo(match->game, change, error));
    after_move(match, false);
    return DEW_OK;
}

static bool go_back_to(dew_match *match, int32_t moves) {
    if (dew_game_move_count(match->game) == 0) return false;
    dew_game_go_back(match->game, moves);
    after_move(match, false);
    return true;
}

bool dew_match_undo(dew_match *match) {
    return go_back_to(match, dew_game_move_count(match->game) - 1);
}

bool dew_match_restart(dew_match *match) {
    return go_back_to(match, 0);
}

/* ---- The solver ---- */

void dew_match_aim(dew_match *match, bool clears) {
    dew_match_stop(match);
    match->advice.aims_to_clear = clears;
    refresh(match);
}

dew_status dew_match_ask(dew_match *match, dew_errand errand, dew_error *error) {
    if (errand != DEW_HINT && errand != DEW_SHOW_ME)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "%d is no errand to ask for", (int)errand);
    if (dew_game_is_over(match->game)) return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "the game is over");
    const dew_status status = dew_advice_begin(&match->advice, match->game, errand, error);
    refresh(match);
    return status;
}

dew_status dew_match_answer(dew_match *match, const char *answer, dew_error *error) {
    const dew_status status = dew_advice_hear(&match->advice, match->game, answer, error);
    refresh(match);
    return status;
}

dew_status dew_match_show_next(dew_match *match, dew_change **change, dew_error *error) {
    if (change) *change = NULL;
    if (match->view.errand != DEW_SHOW_ME || !match->view.has_advice)
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "the solver is not showing a game");
    DEW_TRY(dew_game_play(match->game, match->view.advice, change, error));
    after_move(match, true);
    return DEW_OK;
}

void dew_match_stop(dew_match *match) {
    if (match->advice.errand != DEW_HINT && match->advice.errand != DEW_SHOW_ME) return;
    dew_advice_stop(&match->advice);
    match->is_advising = false;
    refresh(match);
}
