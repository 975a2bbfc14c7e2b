#include "tui/viewport.h"

int32_t room_for_grid(void) {
    return LINES - 5;
}

static int32_t scroll_to(int32_t first, int32_t shown, int32_t total, int32_t focus,
                         int32_t margin) {
    margin = MIN(margin, (shown - 1) / 2);
    first = MAX(MIN(first, focus - margin), focus + margin - shown + 1);
    return MAX(0, MIN(first, total - shown));
}

void frame_viewport(viewport *view, int32_t rows, int32_t cols, int32_t width, dew_cell focus,
                    int32_t margin) {
    view->rows = MAX(1, MIN(rows, room_for_grid() / view->cell_height));
    view->cols = MAX(1, MIN(cols, (width - 2) / view->cell_width));
    view->first.row = scroll_to(view->first.row, view->rows, rows, focus.row, margin);
    view->first.col = scroll_to(view->first.col, view->cols, cols, focus.col, margin);
    view->y = 2 + (room_for_grid() - view->rows * view->cell_height) / 2;
    view->x = (width - view->cols * view->cell_width) / 2;

    const int32_t top = view->y - 1;
    const int32_t left = view->x - 1;
    const int32_t bottom = view->y + view->rows * view->cell_height;
    const int32_t right = view->x + view->cols * view->cell_width;
    for (int32_t x = view->x; x < right; x++) {
        put(top, x, FAINT, "%s", glyph("─", "-"));
        put(bottom, x, FAINT, "%s", glyph("─", "-"));
    }
    for (int32_t y = top; y <= bottom; y++) {
        put(y, left, FAINT, "%s",
            y == top      ? glyph("╭", "+")
            : y == bottom ? glyph("╰", "+")
                          : glyph("│", "|"));
        put(y, right, FAINT, "%s",
            y == top      ? glyph("╮", "+")
            : y == bottom ? glyph("╯", "+")
                          : glyph("│", "|"));
    }
    if (view->first.row > 0) put(top, (left + right) / 2, ACCENT, "%s", glyph("↑", "^"));
    if (view->first.col > 0) put((top + bottom) / 2, left, ACCENT, "%s", glyph("←", "<"));
    if (view->first.row + view->rows < rows)
        put(bottom, (left + right) / 2, ACCENT, "%s", glyph("↓", "v"));
    if (view->first.col + view->cols < cols)
        put((top + bottom) / 2, right, ACCENT, "%s", glyph("→", ">"));
}

bool is_in_view(const viewport *view, dew_cell cell) {
    return dew_is_inside((dew_cell){cell.row - view->first.row, cell.col - view->first.col},
                         view->rows, view->cols);
}

dew_cell cell_under(const viewport *view, input pointer) {
    if (pointer.y < view->y || pointer.x < view->x) return (dew_cell){-1, -1};
    return (dew_cell){view->first.row + (pointer.y - view->y) / view->cell_height,
                      view->first.col + (pointer.x - view->x) / view->cell_width};
}
