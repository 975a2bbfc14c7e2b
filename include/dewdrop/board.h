/* A grid of bubbles, and the groups on it. */
#ifndef DEWDROP_BOARD_H
#define DEWDROP_BOARD_H

#include <dewdrop/base.h>

/* A cell holds its colour's symbol, a lower-case letter or a digit, or this. */
enum { DEW_BLANK = '_' };

typedef struct dew_board dew_board;

/* `cells` holds rows * cols symbols, the top row first. The board is the caller's. */
DEW_API dew_status dew_board_create(int32_t rows, int32_t cols, const char *cells,
                                    dew_board **board, dew_error *error);
DEW_API void dew_board_free(dew_board *board);

DEW_API int32_t dew_board_rows(const dew_board *board);
DEW_API int32_t dew_board_cols(const dew_board *board);
/* DEW_BLANK also for a cell off the board. */
DEW_API char dew_board_at(const dew_board *board, dew_cell cell);

/* How many different symbols it has. */
DEW_API int32_t dew_board_colour_count(const dew_board *board);

/* The exercise's move: the group goes, even a lone bubble, and nothing falls. The board `after` is
 * the caller's. */
DEW_API dew_status dew_board_delete_group(const dew_board *board, dew_cell cell, dew_board **after,
                                          int32_t *deleted, dew_error *error);

/* The bubbles linked to one by its colour. Reuse a handle: a search then takes time in
 * proportion to the group, however large the board. */
typedef struct dew_group dew_group;

DEW_API dew_status dew_group_create(dew_group **group, dew_error *error);
DEW_API void dew_group_free(dew_group *group);

/* The group is empty where `cell` is blank or off the board, and after a failure. */
DEW_API dew_status dew_group_find(dew_group *group, const dew_board *board, dew_cell cell,
                                  dew_error *error);
DEW_API int32_t dew_group_size(const dew_group *group);
/* Borrowed until the next search. */
DEW_API const dew_cell *dew_group_cells(const dew_group *group);

#endif
