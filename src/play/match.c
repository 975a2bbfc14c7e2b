#include "bubbles/board.h"
#include "play/helped.h"
#include "play/hints.h"
#include "play/saved_matches.h"
#include "play/saving.h"
#include "play/scores.h"

#include <stdlib.h>

struct dew_match {
    dew_shelf *shelf;
    dew_slot slot;
    dew_game *game;
    dew_group *group;
    dew_hints hints;
    bool shows_plan;      /* the next move of the plan is on show */
    dew_game *shown;      /* during a review or a replay */
    bool has_looked_back; /* at the solver's moves on this board, in any game */
    bool shows_better;    /* play has gone on from a mistake, and no move is made yet */
    dew_cell better;
    int32_t mistake_rank;
    dew_score_tables scores;
    dew_deal_options deal;
    dew_match_view view;
};

/* ---- After each change ---- */

static void save(dew_match *match) {
    match->slot.header.undone = dew_game_undone_count(match->game);
    dew_shelf_save(match->shelf, &dew_match_saves, &match->slot, match->game);
}

static void accept_help(dew_match *match) {
    dew_note_help(match->shelf, dew_digest_board(match->game));
    if (match->slot.header.is_helped) return;
    match->slot.header.is_helped = true;
    save(match);
    dew_update_scores(match->shelf, match->game, &match->slot.header, false, &match->scores);
}

/* The game stays as it ended, and with its score, so the mark waits for its next move. */
static void look_back(dew_match *match) {
    dew_hints *const hints = &match->hints;
    if (!match->has_looked_back) dew_note_help(match->shelf, dew_digest_board(match->game));
    match->has_looked_back = true;
    if (match->shown) return;
    const bool is_replay = hints->errand == DEW_REPLAY;
    if (dew_game_copy(is_replay ? hints->best : match->game, &match->shown, NULL) != DEW_OK) {
        dew_hints_stop(hints);
    } else if (is_replay) {
        dew_game_go_back(match->shown, 0);
    } else if (hints->mistakes.count > 0) {
        dew_game_go_back(match->shown, hints->mistakes.items[match->mistake_rank].index);
    }
}

static void forget_shown(dew_match *match) {
    dew_game_free(match->shown);
    match->shown = NULL;
}

/* Acts on an errand whose answer is in, which may write to the shelf. hints.h has the states. */
static void settle_errand(dew_match *match) {
    dew_hints *const hints = &match->hints;
    const dew_errand answered = hints->question ? DEW_NO_ERRAND : hints->errand;
    if (answered == DEW_REVIEW || answered == DEW_REPLAY) {
        look_back(match);
        return;
    }
    forget_shown(match);
    if (answered != DEW_NO_ERRAND && !match->shows_plan) {
        accept_help(match);
        match->shows_plan = true;
    }
    dew_cell move;
    if (!dew_hints_next(hints, match->game, &move)) match->shows_plan = false;
    const bool has_shown_all = answered == DEW_SHOW_ME && !match->shows_plan;
    if (answered == DEW_HINT || has_shown_all) hints->errand = DEW_NO_ERRAND;
}

/* Returns the solver's game whose next move is on show, with that move; or NULL. */
static const dew_game *find_shown_plan(const dew_match *match, dew_cell *move) {
    const dew_hints *const hints = &match->hints;
    if (match->shows_plan) return dew_hints_next(hints, match->game, move) ? hints->plan : NULL;
    if (!match->shown || hints->errand != DEW_REPLAY) return NULL;
    if (dew_game_undone_count(match->shown) == 0) return NULL;
    *move = dew_game_moves(hints->best)[dew_game_move_count(match->shown)];
    return hints->best;
}

/* Every change ends here. It settles the errand, and then fills in the view. */
static void refresh(dew_match *match) {
    const dew_hints *const hints = &match->hints;
    const dew_save_header *const header = &match->slot.header;
    const dew_board *const start = dew_game_start(match->game);
    dew_cell move = {-1, -1};
    settle_errand(match);
    const dew_game *const plan = find_shown_plan(match, &move);
    if (!plan && match->shows_better) move = match->better;
    const bool has_mistake =
        match->shown && hints->errand == DEW_REVIEW && hints->mistakes.count > 0;
    match->deal = (dew_deal_options){.seed = header->seed,
                                     dew_game_rules(match->game),
                                     start->rows,
                                     start->cols,
                                     header->colours,
                                     header->is_clearable};
    match->view = (dew_match_view){
        .game = match->game,
        .shown = match->shown ? match->shown : match->game,
        .name = match->slot.name,
        .title = header->title,
        .deal = header->is_dealt ? &match->deal : NULL,
        .is_helped = header->is_helped,
        .errand = hints->errand,
        .question = hints->question,
        .question_number = hints->question_number,
        .seconds = dew_hints_seconds(hints),
        .aims_to_clear = hints->aims_to_clear,
        .has_advice = plan || match->shows_better,
        .advice = move,
        .has_verdict = hints->has_verdict,
        .is_verdict_proved = hints->is_verdict_proved,
        .verdict = hints->best ? dew_game_score(hints->best) : 0,
        .mistake = has_mistake ? &hints->mistakes.items[match->mistake_rank] : NULL,
        .mistake_rank = match->mistake_rank,
        .mistake_count = has_mistake ? hints->mistakes.count : 0,
        .plan = plan,
        .is_new_best = dew_game_is_over(match->game) &&
                       dew_is_new_best(&match->scores, dew_game_score(match->game)),
        .would_mark = !header->is_helped && !match->has_looked_back};
}

/* Without memory for the question, there is only no verdict. */
static void look_at_ending(dew_match *match) {
    if (dew_game_is_over(match->game))
        dew_hints_begin(&match->hints, match->game, DEW_VERDICT, NULL);
}

static void after_move(dew_match *match, bool goes_on_showing) {
    const bool is_over = dew_game_is_over(match->game);
    match->shows_plan = goes_on_showing && !is_over;
    if (!match->shows_plan) dew_hints_stop(&match->hints);
    match->hints.is_reviewed = false;
    match->shows_better = false;
    match->slot.header.is_helped |=
        match->has_looked_back || dew_was_helped(match->shelf, dew_digest_board(match->game));
    save(match);
    if (is_over)
        dew_update_scores(match->shelf, match->game, &match->slot.header, true, &match->scores);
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
    made->has_looked_back = dew_was_helped(shelf, dew_digest_board(game));
    made->slot.header.is_helped |= made->has_looked_back && !dew_game_is_over(game);
    dew_update_scores(shelf, game, &made->slot.header, false, &made->scores);
    look_at_ending(made);
    refresh(made);
    *match = made;
    return DEW_OK;
}

dew_status dew_match_peek(dew_shelf *shelf, const char *name, dew_match **match, dew_error *error) {
    dew_slot slot = {0};
    dew_game *const game = dew_load_match(shelf, name, &slot);
    *match = NULL;
    if (game) return begin(shelf, game, &slot, match, error);
    return DEW_REFUSE(error, 0, "no game is kept as '%.60s'", name);
}

dew_status dew_match_resume(dew_shelf *shelf, const char *name, dew_match **match,
                            dew_error *error) {
    DEW_TRY(dew_match_peek(shelf, name, match, error));
    dew_shelf_share(shelf, &dew_match_saves, &(*match)->slot, (*match)->game);
    return DEW_OK;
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
    if (options) deal = *options;
    DEW_TRY(deal_playable(&deal, &game, error));
    const dew_kept_game *const kept = how == DEW_RESUMING ? dew_match_find(shelf, game) : NULL;
    if (kept && dew_match_resume(shelf, kept->name, match, NULL) == DEW_OK) {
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

dew_status dew_match_open(dew_shelf *shelf, const dew_game *game, const char *title,
                          dew_match **match, dew_error *error) {
    *match = NULL;
    DEW_TRY(dew_board_expect_solvable(dew_game_start(game), error));
    const dew_kept_game *const kept = dew_find_same_match(shelf, game);
    if (!kept || dew_match_peek(shelf, kept->name, match, NULL) != DEW_OK) {
        dew_slot slot = {
            .header = {dew_shelf_new_id(shelf), .is_helped = !dew_is_own_record(shelf, game)}};
        dew_game *copy;
        dew_set_title(&slot.header, title);
        DEW_TRY(dew_game_copy(game, &copy, error));
        DEW_TRY(begin(shelf, copy, &slot, match, error));
        if (slot.header.is_helped) dew_note_help(shelf, dew_digest_board(game));
    }
    save(*match);
    return DEW_OK;
}

void dew_match_free(dew_match *match) {
    if (!match) return;
    dew_game_free(match->game);
    dew_game_free(match->shown);
    dew_group_free(match->group);
    dew_hints_clear(&match->hints);
    free(match->scores.items);
    free(match);
}

/* ---- Looking ---- */

const dew_match_view *dew_match_state(const dew_match *match) {
    return &match->view;
}

const dew_high_score *dew_match_high_score(const dew_match *match, int32_t index) {
    return index >= 0 && index < match->scores.own_count ? &match->scores.items[index] : NULL;
}

const dew_high_score *dew_match_other_score(const dew_match *match, int32_t index) {
    const dew_score_tables *const scores = &match->scores;
    if (index < 0 || index >= scores->count - scores->own_count) return NULL;
    return &scores->items[scores->own_count + index];
}

/* Where the storage is in trouble, to read it again would only warn again, and lose our score. */
void dew_match_reread_scores(dew_match *match) {
    if (match->scores.is_unstored) return;
    dew_update_scores(match->shelf, match->game, &match->slot.header, false, &match->scores);
    refresh(match);
}

dew_status dew_match_write(const dew_match *match, char **record, dew_error *error) {
    DEW_TRY(dew_game_write(match->game, record, error));
    if (!match->slot.header.is_helped && dew_game_move_count(match->game) > 0)
        dew_note_written(match->shelf, dew_digest_record(match->game));
    return DEW_OK;
}

/* ---- Playing ---- */

dew_status dew_match_play(dew_match *match, dew_cell cell, dew_change **change, dew_error *error) {
    dew_cell planned;
    if (change) *change = NULL;
    /* Any cell of the planned group will do, but the plan knows it by one. */
    if (dew_hints_next(&match->hints, match->game, &planned)) {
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
    match->hints.aims_to_clear = clears;
    refresh(match);
}

dew_status dew_match_ask(dew_match *match, dew_errand errand, dew_error *error) {
    const bool is_for_ending = errand == DEW_REVIEW || errand == DEW_REPLAY;
    if (errand != DEW_HINT && errand != DEW_SHOW_ME && !is_for_ending)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "%d is no errand to ask for", (int)errand);
    if (dew_game_is_over(match->game) != is_for_ending)
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE,
                        is_for_ending ? "the game is not over" : "the game is over");
    const dew_status status = dew_hints_begin(&match->hints, match->game, errand, error);
    match->mistake_rank = 0;
    match->shows_better = false;
    forget_shown(match);
    refresh(match);
    return status;
}

dew_status dew_match_answer(dew_match *match, const char *answer, dew_error *error) {
    const dew_status status = dew_hints_take_answer(&match->hints, match->game, answer, error);
    refresh(match);
    return status;
}

dew_status dew_match_show_next(dew_match *match, dew_change **change, dew_error *error) {
    const dew_errand errand = match->view.errand;
    if (change) *change = NULL;
    if ((errand != DEW_SHOW_ME && errand != DEW_REPLAY) || !match->view.has_advice)
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "the solver is not showing a game");
    if (errand == DEW_REPLAY) {
        DEW_TRY(dew_game_redo(match->shown, change, error));
        refresh(match);
    } else {
        DEW_TRY(dew_game_play(match->game, match->view.advice, change, error));
        after_move(match, true);
    }
    return DEW_OK;
}

void dew_match_show_mistake(dew_match *match, int32_t rank) {
    if (rank < 0 || rank >= match->view.mistake_count) return;
    match->mistake_rank = rank;
    forget_shown(match);
    refresh(match);
}

bool dew_match_play_from_here(dew_match *match) {
    if (!match->view.mistake) return false;
    dew_start_new_game(&match->slot);
    match->better = match->view.mistake->better;
    match->shows_better = go_back_to(match, match->view.mistake->index);
    refresh(match);
    return match->shows_better;
}

void dew_match_stop(dew_match *match) {
    if (match->hints.errand == DEW_NO_ERRAND || match->hints.errand == DEW_VERDICT) return;
    dew_hints_stop(&match->hints);
    match->shows_plan = false;
    look_at_ending(match);
    refresh(match);
}
