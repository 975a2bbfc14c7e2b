/* Whether an edge of a board, as it was read, is really the labels of its rows or columns. */
#ifndef DEW_LABELS_H
#define DEW_LABELS_H

#include "bubbles/board.h"

typedef enum { DEW_SURELY_BUBBLES, DEW_LIKELY_BUBBLES, DEW_LIKELY_LABELS } dew_edge_reading;

/* `side` is DEW_UP for the first row, DEW_LEFT for the first column, and so on. */
dew_edge_reading dew_read_edge(const dew_board *board, dew_direction side);

#endif
