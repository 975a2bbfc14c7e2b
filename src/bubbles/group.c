/* A breadth-first fill whose queue is its result. */
#include "bubbles/group.h"

#include "bubbles/board.h"

#include <stdlib.h>

struct dew_group {
    dew_cell_list cells;
    bool *is_queued; /* all false between searches, so that none has to clear the whole board */
    int32_t area;
};

dew_status dew_group_create(dew_group **group, dew_error *error) {
    *group = calloc(1, sizeof **group);
    return *group ? DEW_OK : DEW_OUT_OF_MEMORY(error);
}

void dew_group_free(dew_group *group) {
    if (!group) return;
    free(group->cells.items);
    free(group->is_queued);
    free(group);
}

static bool reserve_marks(dew_group *group, int32_t area) {
    if (group->is_queued && group->area >= area) return true;
    bool *const marks = calloc((size_t)area, sizeof *marks);
    if (!marks) return false;
    free(group->is_queued);
    group->is_queued = marks;
    group->area = area;
    return true;
}

bool dew_group_reserve_like(dew_group *group, const dew_group *other) {
    return (other->area == 0 || reserve_marks(group, other->area)) &&
           dew_cell_list_reserve(&group->cells, other->cells.capacity);
}

static bool visit(dew_group *group, const dew_board *board, dew_cell cell, char colour) {
    if (!dew_is_inside(cell, board->rows, board->cols)) return true;
    const int32_t index = dew_board_index(board, cell);
    if (board->cells[index] != colour || group->is_queued[index]) return true;
    return group->is_queued[index] = dew_cell_list_add(&group->cells, cell);
}

dew_status dew_group_find(dew_group *group, const dew_board *board, dew_cell cell,
                          dew_error *error) {
    dew_cell_list *const cells = &group->cells;
    cells->count = 0;
    const char colour = dew_board_at(board, cell);
    if (colour == DEW_BLANK) return DEW_OK;
    if (!reserve_marks(group, dew_board_area(board))) return DEW_OUT_OF_MEMORY(error);
    bool has_memory = visit(group, board, cell, colour);
    for (int32_t next = 0; has_memory && next < cells->count; next++) {
        for (dew_direction way = 0; has_memory && way < DEW_DIRECTIONS; way++) {
            has_memory = visit(group, board, dew_neighbour(cells->items[next], way), colour);
        }
    }
    for (int32_t i = 0; i < cells->count; i++) {
        group->is_queued[dew_board_index(board, cells->items[i])] = false;
    }
    if (has_memory) return DEW_OK;
    cells->count = 0;
    return DEW_OUT_OF_MEMORY(error);
}

int32_t dew_group_size(const dew_group *group) {
    return group->cells.count;
}

const dew_cell *dew_group_cells(const dew_group *group) {
    return group->cells.items;
}

dew_status dew_board_delete_group(const dew_board *board, dew_cell cell, dew_board **after,
                                  int32_t *deleted, dew_error *error) {
    dew_group *group;
    *after = NULL;
    DEW_TRY(dew_board_expect_bubble(board, cell, error));
    DEW_TRY(dew_group_create(&group, error));
    if (dew_group_find(group, board, cell, error) == DEW_OK) *after = dew_board_clone(board);
    *deleted = group->cells.count;
    for (int32_t i = 0; *after && i < *deleted; i++)
        (*after)->cells[dew_board_index(board, group->cells.items[i])] = DEW_BLANK;
    dew_group_free(group);
    return *after ? DEW_OK : DEW_OUT_OF_MEMORY(error);
}
