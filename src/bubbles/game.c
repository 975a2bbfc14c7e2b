#include "bubbles/game.h"

#include "bubbles/group.h"
#include "bubbles/refill.h"
#include "bubbles/settle.h"

#include <stdlib.h>
#include <string.h>

struct dew_game {
    const dew_rules *rules;
    dew_board *start, *board;
    dew_cell_list moves; /* those played, then those undone */
    int32_t played;
    uint64_t seed;
    int32_t refills;
    int64_t points;
    int32_t left[DEW_SYMBOL_LIMIT];
    dew_group *group;
};

struct dew_change {
    int32_t rows, cols;
    int32_t removed_count;
    int32_t *origins;
    dew_cell removed[];
};

/* ---- Moving ---- */

static void restart(dew_game *game) {
    const int32_t area = dew_board_area(game->start);
    memcpy(game->board->cells, game->start->cells, (size_t)area);
    memset(game->left, 0, sizeof game->left);
    for (int32_t i = 0; i < area; i++) game->left[(int32_t)game->board->cells[i]]++;
    game->left[DEW_BLANK] = 0;
    game->played = game->refills = 0;
    game->points = 0;
}

static dew_change *describe_change(const dew_game *game) {
    const size_t size = (size_t)dew_group_size(game->group);
    const int32_t area = dew_board_area(game->board);
    dew_change *const change =
        malloc(sizeof *change + size * sizeof(dew_cell) + (size_t)area * sizeof(int32_t));
    if (!change) return NULL;
    change->rows = game->board->rows;
    change->cols = game->board->cols;
    change->removed_count = (int32_t)size;
    change->origins = (int32_t *)(change->removed + size);
    memcpy(change->removed, dew_group_cells(game->group), size * sizeof(dew_cell));
    for (int32_t i = 0; i < area; i++) change->origins[i] = i;
    return change;
}

/* The columns have closed to the right, so the empty ones are at the left. A new bubble's origin is
 * -1 less its row. */
static void refill(dew_game *game, int32_t *origins) {
    dew_board *const board = game->board;
    const int32_t floor = board->rows - 1;
    char bubbles[DEW_MAX_SIDE];
    for (int32_t col = board->cols - 1; col >= 0; col--) {
        if (board->cells[floor * board->cols + col] != DEW_BLANK) continue;
        const int32_t height = dew_make_column(game->start, game->seed, game->refills++, bubbles);
        for (int32_t level = 0; level < height; level++) {
            board->cells[(floor - level) * board->cols + col] = bubbles[level];
            game->left[(int32_t)bubbles[level]]++;
            if (origins) origins[(floor - level) * board->cols + col] = -1 - (floor - level);
        }
    }
    if (game->rules->slides_right) dew_settle(board, game->rules, (dew_gap){0, 0, floor}, origins);
}

static void remove_group(dew_game *game, int32_t *origins) {
    const dew_cell *const cells = dew_group_cells(game->group);
    const int32_t size = dew_group_size(game->group);
    dew_gap gap = {cells[0].col, cells[0].col, cells[0].row};
    game->left[(int32_t)dew_board_at(game->board, cells[0])] -= size;
    game->points += dew_rules_points(game->rules, size);
    for (int32_t i = 0; i < size; i++) {
        game->board->cells[dew_board_index(game->board, cells[i])] = DEW_BLANK;
        gap.left = DEW_MIN(gap.left, cells[i].col);
        gap.right = DEW_MAX(gap.right, cells[i].col);
        gap.bottom = DEW_MAX(gap.bottom, cells[i].row);
    }
    dew_settle(game->board, game->rules, gap, origins);
    if (game->rules->without_refills) refill(game, origins);
}

/* All that can fail comes before the first change to the game. */
static dew_status pop(dew_game *game, dew_cell cell, dew_change **change, dew_error *error) {
    if (change) *change = NULL;
    DEW_TRY(dew_board_expect_bubble(game->board, cell, error));
    DEW_TRY(dew_group_find(game->group, game->board, cell, error));
    if (dew_group_size(game->group) < DEW_SMALLEST_GROUP) {
        return DEW_FAIL(error, DEW_ILLEGAL_MOVE,
                        "(%d,%d) is a lone bubble; expected a group of two or more", cell.row,
                        cell.col);
    }
    if (!dew_cell_list_reserve(&game->moves, game->played + 1)) return DEW_OUT_OF_MEMORY(error);
    if (change) {
        *change = describe_change(game);
        if (!*change) return DEW_OUT_OF_MEMORY(error);
    }
    remove_group(game, change ? (*change)->origins : NULL);
    game->moves.items[game->played++] = cell;
    return DEW_OK;
}

dew_status dew_game_play(dew_game *game, dew_cell cell, dew_change **change, dew_error *error) {
    DEW_TRY(pop(game, cell, change, error));
    game->moves.count = game->played;
    return DEW_OK;
}

dew_status dew_game_redo(dew_game *game, dew_change **change, dew_error *error) {
    if (game->played < game->moves.count) {
        return pop(game, game->moves.items[game->played], change, error);
    }
    if (change) *change = NULL;
    return DEW_FAIL(error, DEW_ILLEGAL_MOVE, "there is no move to redo");
}

void dew_game_go_back(dew_game *game, int32_t moves) {
    if (moves >= game->played) return;
    restart(game);
    /* This handle has all the memory that these moves need. */
    for (int32_t i = 0; i < moves; i++) pop(game, game->moves.items[i], NULL, NULL);
}

bool dew_game_undo(dew_game *game) {
    if (game->played == 0) return false;
    dew_game_go_back(game, game->played - 1);
    return true;
}

/* ---- Making and freeing ---- */

dew_status dew_game_create(const dew_board *start, const dew_rules *rules, dew_game **game,
                           dew_error *error) {
    dew_game *const made = calloc(1, sizeof *made);
    *game = NULL;
    if (!made) return DEW_OUT_OF_MEMORY(error);
    made->rules = rules ? rules : dew_rules_at(0);
    made->start = dew_board_clone(start);
    made->board = dew_board_blank(start->rows, start->cols);
    if (!made->start || !made->board || dew_group_create(&made->group, error) != DEW_OK) {
        dew_game_free(made);
        return DEW_OUT_OF_MEMORY(error);
    }
    dew_settle(made->start, made->rules, (dew_gap){0, start->cols - 1, start->rows - 1}, NULL);
    made->seed = made->rules->without_refills ? dew_seed_for(made->start) : 0;
    restart(made);
    *game = made;
    return DEW_OK;
}

dew_status dew_game_copy(const dew_game *source, dew_game **game, dew_error *error) {
    dew_game *const copy = malloc(sizeof *copy);
    *game = NULL;
    if (!copy) return DEW_OUT_OF_MEMORY(error);
    *copy = *source;
    copy->start = dew_board_clone(source->start);
    copy->board = dew_board_clone(source->board);
    copy->moves = (dew_cell_list){0};
    if (dew_group_create(&copy->group, error) != DEW_OK || !copy->start || !copy->board ||
        !dew_group_reserve_like(copy->group, source->group) ||
        !dew_cell_list_reserve(&copy->moves, source->moves.count)) {
        dew_game_free(copy);
        return DEW_OUT_OF_MEMORY(error);
    }
    for (int32_t i = 0; i < source->moves.count; i++)
        copy->moves.items[copy->moves.count++] = source->moves.items[i];
    *game = copy;
    return DEW_OK;
}

void dew_game_free(dew_game *game) {
    if (!game) return;
    dew_board_free(game->start);
    dew_board_free(game->board);
    dew_group_free(game->group);
    free(game->moves.items);
    free(game);
}

/* ---- Looking ---- */

const dew_rules *dew_game_rules(const dew_game *game) {
    return game->rules;
}

const dew_board *dew_game_start(const dew_game *game) {
    return game->start;
}

const dew_board *dew_game_board(const dew_game *game) {
    return game->board;
}

int32_t dew_game_move_count(const dew_game *game) {
    return game->played;
}

const dew_cell *dew_game_moves(const dew_game *game) {
    return game->moves.items;
}

uint64_t dew_game_seed(const dew_game *game) {
    return game->seed;
}

void dew_game_set_seed(dew_game *game, uint64_t seed) {
    game->seed = seed;
}

int32_t dew_game_next_column(const dew_game *game, char bubbles[]) {
    return game->rules->without_refills
               ? dew_make_column(game->start, game->seed, game->refills, bubbles)
               : 0;
}

int32_t dew_game_undone_count(const dew_game *game) {
    return game->moves.count - game->played;
}

bool dew_game_is_same_puzzle(const dew_game *a, const dew_game *b) {
    return a->rules == b->rules && a->seed == b->seed && a->start->rows == b->start->rows &&
           a->start->cols == b->start->cols &&
           memcmp(a->start->cells, b->start->cells, (size_t)dew_board_area(a->start)) == 0;
}

int32_t dew_game_bubbles_left(const dew_game *game) {
    int32_t total = 0;
    for (int32_t symbol = 0; symbol < DEW_SYMBOL_LIMIT; symbol++) total += game->left[symbol];
    return total;
}

bool dew_game_is_over(const dew_game *game) {
    const dew_board *const board = game->board;
    for (int32_t i = dew_board_area(board) - 1; i > 0; i--) {
        const char colour = board->cells[i];
        if (colour == DEW_BLANK) continue;
        if (board->cells[i - 1] == colour && i % board->cols > 0) return false;
        if (i >= board->cols && board->cells[i - board->cols] == colour) return false;
    }
    return true;
}

int64_t dew_game_score(const dew_game *game) {
    /* A board that was empty from the start has not been cleared. */
    const bool never_began = game->played == 0 && dew_game_bubbles_left(game) == 0;
    if (never_began || !dew_game_is_over(game)) return game->points;
    return game->points + dew_rules_ending(game->rules, game->left, DEW_SYMBOL_LIMIT);
}

/* Each group is blanked on `unseen` once it is listed. */
static bool list_groups(dew_board *unseen, dew_group *group, dew_cell_list *moves) {
    for (int32_t i = 0; i < dew_board_area(unseen); i++) {
        const dew_cell cell = {i / unseen->cols, i % unseen->cols};
        if (dew_group_find(group, unseen, cell, NULL) != DEW_OK) return false;
        if (dew_group_size(group) < DEW_SMALLEST_GROUP) continue;
        if (!dew_cell_list_add(moves, cell)) return false;
        for (int32_t j = 0; j < dew_group_size(group); j++) {
            unseen->cells[dew_board_index(unseen, dew_group_cells(group)[j])] = DEW_BLANK;
        }
    }
    return true;
}

dew_status dew_game_legal_moves(const dew_game *game, dew_cell **moves, int32_t *count,
                                dew_error *error) {
    dew_board *const unseen = dew_board_clone(game->board);
    dew_group *group = NULL;
    dew_cell_list list = {0};
    const bool has_memory =
        unseen && dew_group_create(&group, error) == DEW_OK && list_groups(unseen, group, &list);
    dew_board_free(unseen);
    dew_group_free(group);
    if (!has_memory) free(list.items);
    *moves = has_memory ? list.items : NULL;
    *count = has_memory ? list.count : 0;
    return has_memory ? DEW_OK : DEW_OUT_OF_MEMORY(error);
}

/* ---- Changes ---- */

int32_t dew_change_removed_count(const dew_change *change) {
    return change->removed_count;
}

const dew_cell *dew_change_removed(const dew_change *change) {
    return change->removed;
}

dew_cell dew_change_origin(const dew_change *change, dew_cell cell) {
    if (!dew_is_inside(cell, change->rows, change->cols)) return cell;
    const int32_t origin = change->origins[cell.row * change->cols + cell.col];
    return origin < 0 ? (dew_cell){-1 - origin, -1}
                      : (dew_cell){origin / change->cols, origin % change->cols};
}

void dew_change_free(dew_change *change) {
    free(change);
}
