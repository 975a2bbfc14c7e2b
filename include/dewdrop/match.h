/* Bubble Breaker as one person plays it.
 *
 * A match owns the flow of the game: undo and redo, the solver's help, the ending, the save and the
 * high score. A front end tells it what the player did, and draws dew_match_state. */
#ifndef DEWDROP_MATCH_H
#define DEWDROP_MATCH_H

#include <dewdrop/review.h>
#include <dewdrop/shelf.h>

typedef struct dew_match dew_match;

/* ---- Starting. Each hands the caller a match. Boards go up to the solver's limits. ---- */

/* It is saved from its first move or hint. */
DEW_API dew_status dew_match_deal(dew_shelf *shelf, const dew_deal_options *options,
                                  dew_beginning how, dew_match **match, dew_error *error);
/* Copies the game, and saves it at once. Moves that were not played on this shelf count as help. */
DEW_API dew_status dew_match_open(dew_shelf *shelf, const dew_game *game, const char *title,
                                  dew_match **match, dew_error *error);
/* DEW_BAD_INPUT where no usable game has that name. */
DEW_API dew_status dew_match_resume(dew_shelf *shelf, const char *name, dew_match **match,
                                    dew_error *error);
/* As dew_match_resume, but only to look at: other windows are not told. */
DEW_API dew_status dew_match_peek(dew_shelf *shelf, const char *name, dew_match **match,
                                  dew_error *error);
DEW_API void dew_match_free(dew_match *match);

/* Lists the kept games for dew_shelf_game, and returns how many there are. */
DEW_API int32_t dew_match_list(dew_shelf *shelf);
/* The latest kept game with the same start and rules, or NULL. Borrowed until the shelf is used
 * again. */
DEW_API const dew_kept_game *dew_match_find(dew_shelf *shelf, const dew_game *game);

/* ---- Looking ---- */

/* All is borrowed until the match changes. Later releases may add fields at the end. */

typedef enum {
    DEW_NO_ERRAND,
    DEW_HINT,
    DEW_SHOW_ME, /* it plays on from here */
    DEW_VERDICT, /* at the end, unasked: its own score on the board */
    DEW_REVIEW,  /* at the end: the player's costliest moves */
    DEW_REPLAY   /* at the end: its own game, from the start */
} dew_errand;

typedef struct {
    const dew_game *game;
    const dew_game
        *shown; /* the one to draw: the game, or another position during a review or a replay */
    const char *name; /* of its save, or "" */
    const char *title;
    const dew_deal_options *deal; /* that gives this board, or NULL */
    bool is_helped;
    dew_errand errand;       /* what the solver is doing for the player */
    const char *question;    /* for dew_think, or NULL */
    int32_t question_number; /* when this changes, drop any thinking on an earlier one */
    double seconds;          /* that the question deserves */
    bool aims_to_clear;
    bool has_advice;
    dew_cell advice; /* the solver's next move, to show until a move is made */
    bool has_verdict, is_verdict_proved;
    int64_t verdict; /* the solver's score from the start, once the game is over */
    const dew_reviewed_move
        *mistake; /* in a review, the move that is next on the shown board; NULL if none lost */
    int32_t mistake_rank, mistake_count;
    const dew_game *plan; /* the solver's game that the advice is from, or NULL */
    bool is_new_best; /* it is over, had no help, and beats every other such game in its table */
    bool would_mark;  /* the board has no mark yet, and any errand would give it one */
} dew_match_view;
DEW_API const dew_match_view *dew_match_state(const dew_match *match);

typedef struct {
    int32_t points;
    int32_t date; /* YYYYMMDD */
    bool is_helped;
    bool is_own; /* this match's */
    /* Its table. */
    const dew_rules *rules;
    int32_t rows, cols, colours;
} dew_high_score;
/* For these rules, size and number of colours, the best first. NULL past the last. */
DEW_API const dew_high_score *dew_match_high_score(const dew_match *match, int32_t index);
/* Those of all the other tables, one table after another. NULL past the last. */
DEW_API const dew_high_score *dew_match_other_score(const dew_match *match, int32_t index);
/* Takes in what other windows have scored. */
DEW_API void dew_match_reread_scores(dew_match *match);

/* The record, as a string that is the caller's: dew_free. The shelf remembers it, so that opening
 * it later is no help, however the game goes on. */
DEW_API dew_status dew_match_write(const dew_match *match, char **record, dew_error *error);

/* ---- Playing. Each of these stops the solver. `change` is as for dew_game_play. ---- */

DEW_API dew_status dew_match_play(dew_match *match, dew_cell cell, dew_change **change,
                                  dew_error *error);
DEW_API dew_status dew_match_redo(dew_match *match, dew_change **change, dew_error *error);
/* Both are false if no move has been played. What they undo can be redone. */
DEW_API bool dew_match_undo(dew_match *match);
DEW_API bool dew_match_restart(dew_match *match);

/* ---- The solver. The front end has dew_think answer each question, on any thread or none. ---- */

/* Whether hints and showings put clearing the board before points. At first they do not. */
DEW_API void dew_match_aim(dew_match *match, bool clears);
/* For a hint or a showing during the game, and for a review or a replay after it. Each counts as
 * help from then on. */
DEW_API dew_status dew_match_ask(dew_match *match, dew_errand errand, dew_error *error);
/* The answer is the caller's: dew_free. */
DEW_API dew_status dew_think(const char *question, const dew_solve_options *options, char **answer,
                             dew_error *error);
/* To the present question. NULL, or a failure, ends the errand. */
DEW_API dew_status dew_match_answer(dew_match *match, const char *answer, dew_error *error);
/* Under DEW_SHOW_ME or DEW_REPLAY, plays the advice and gives the next. The front end sets the
 * pace. */
DEW_API dew_status dew_match_show_next(dew_match *match, dew_change **change, dew_error *error);
/* In a review, shows the mistake of that rank, from 0. */
DEW_API void dew_match_show_mistake(dew_match *match, int32_t rank);
/* Goes on from the mistake that is shown, as a new game, with the better move as its advice. The
 * finished one stays on the shelf. */
DEW_API bool dew_match_play_from_here(dew_match *match);
/* Ends any errand that was asked for, as when the player looks away. */
DEW_API void dew_match_stop(dew_match *match);

#endif
