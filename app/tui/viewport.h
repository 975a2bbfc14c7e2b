/* The part of a grid that is in view, between the heading and the status line. */
#ifndef VIEWPORT_H
#define VIEWPORT_H

#include "tui/screen.h"

typedef struct {
    int32_t y, x; /* on the screen */
    int32_t cell_height, cell_width;
    int32_t rows, cols;
    dew_cell first;
} viewport;

/* Centres the grid in the `width` leftmost columns, scrolls `focus` into view with `margin` cells
 * to spare, and draws a frame, with arrows where there is more. Set the cell's size first. */
void frame_viewport(viewport *view, int32_t rows, int32_t cols, int32_t width, dew_cell focus,
                    int32_t margin);
int32_t room_for_grid(void); /* in lines */
bool is_in_view(const viewport *view, dew_cell cell);
dew_cell cell_under(const viewport *view, input pointer);

#endif
