/* A game of Bubble Breaker: its rules, its start and its moves. */
#ifndef DEWDROP_GAME_H
#define DEWDROP_GAME_H

#include <dewdrop/board.h>
#include <dewdrop/rules.h>

typedef struct dew_game dew_game;

/* ---- Starting. Each of these hands the caller a game; NULL rules mean the default. ---- */

/* Copies the board, and settles any bubbles in mid-air. */
DEW_API dew_status dew_game_create(const dew_board *start, const dew_rules *rules, dew_game **game,
                                   dew_error *error);

/* Reads a record, checking every move, or one board in any format.
 * With NULL rules, a file that brings its own keeps them. */
DEW_API dew_status dew_game_read(const void *bytes, size_t size, const dew_rules *rules,
                                 dew_game **game, dew_error *error);

enum { DEW_MAX_DEALT_COLOURS = 26 };

typedef struct {
    size_t reserved; /* Ignored. It lets an initialiser by position start with any number. */
    uint64_t seed;
    const dew_rules *rules;
    int32_t rows, cols, colours; /* 0: what is usual under these rules */
    bool clearable;              /* some game is certain to clear the board */
} dew_deal_options;
#define DEW_DEAL_OPTIONS_INIT                                                                      \
    { 0, 0, NULL, 0, 0, 0, false }

/* A random board: the same on every platform for the same options. It always has a move,
 * unless it is a single cell. */
DEW_API dew_status dew_game_deal(const dew_deal_options *options, dew_game **game,
                                 dew_error *error);

/* Takes as long as copying the board and the list of moves. */
DEW_API dew_status dew_game_copy(const dew_game *source, dew_game **game, dew_error *error);
DEW_API void dew_game_free(dew_game *game);

/* ---- Looking. Pointers are borrowed until the game changes. ---- */

DEW_API const dew_rules *dew_game_rules(const dew_game *game);
DEW_API const dew_board *dew_game_start(const dew_game *game);
DEW_API const dew_board *dew_game_board(const dew_game *game);
/* Includes the bonus or penalty once the game is over. */
DEW_API int64_t dew_game_score(const dew_game *game);
DEW_API int32_t dew_game_bubbles_left(const dew_game *game);
DEW_API bool dew_game_is_over(const dew_game *game);
/* The moves played so far, without those that are undone. */
DEW_API int32_t dew_game_move_count(const dew_game *game);
DEW_API const dew_cell *dew_game_moves(const dew_game *game);

/* The column that comes when one is next left empty: its bubbles from the floor up, for which there
 * must be room for a whole column, and how many. 0 under rules that bring none. */
DEW_API int32_t dew_game_next_column(const dew_game *game, char bubbles[]);
/* How many moves can be redone. */
DEW_API int32_t dew_game_undone_count(const dew_game *game);
/* Whether they have the same start and the same rules. */
DEW_API bool dew_game_is_same_puzzle(const dew_game *a, const dew_game *b);

/* One cell of each group that can be popped. The array is the caller's: dew_free. */
DEW_API dew_status dew_game_legal_moves(const dew_game *game, dew_cell **moves, int32_t *count,
                                        dew_error *error);
/* The record, as a string that is the caller's: dew_free. */
DEW_API dew_status dew_game_write(const dew_game *game, char **record, dew_error *error);

/* ---- Playing ---- */

/* What one move did, for whoever draws it. */
typedef struct dew_change dew_change;

/* Pops the group at `cell`, and forgets the undone moves.
 * If `change` is not NULL, it is given a report that is the caller's. */
DEW_API dew_status dew_game_play(dew_game *game, dew_cell cell, dew_change **change,
                                 dew_error *error);
/* Plays "R,C R,C ...", up to any that is illegal, which it names by its number. */
DEW_API dew_status dew_game_play_text(dew_game *game, const char *moves, dew_error *error);
/* False if no move has been played. Takes as long as replaying the moves before it. */
DEW_API bool dew_game_undo(dew_game *game);
/* Undoes all but the first `moves`, in the time of one undo. */
DEW_API void dew_game_go_back(dew_game *game, int32_t moves);
/* DEW_ILLEGAL_MOVE if no move is undone. */
DEW_API dew_status dew_game_redo(dew_game *game, dew_change **change, dew_error *error);

DEW_API int32_t dew_change_removed_count(const dew_change *change);
/* Borrowed. The cells are those of the board before the move. */
DEW_API const dew_cell *dew_change_removed(const dew_change *change);
/* Where the bubble now at `cell` stood before the move. One of a new column stood in column -1. */
DEW_API dew_cell dew_change_origin(const dew_change *change, dew_cell cell);
DEW_API void dew_change_free(dew_change *change);

#endif
