/* Turns a botanist's cries into the cells of his trail. */
#include "check/exercise/walk.h"

#include <assert.h>

bool is_placed(const sighting *run) {
    return run->cry.line > 0 && (run->cry.has_cell || run->cry.has_found);
}

dew_cell place_of(const walk *w, const sighting *run, const habits *h) {
    assert(is_placed(run));
    if (!run->cry.has_cell || (run->cry.has_found && h->finds_next_door)) return w->map.flower;
    const numbering *const n = &h->numberings[run->cry.has_found];
    dew_cell cell = run->cry.cell;
    if (n->is_swapped) cell = (dew_cell){cell.col, cell.row};
    if (n->is_from_one) cell = (dew_cell){cell.row - 1, cell.col - 1};
    if (n->counts_commas) cell.col = cell.col % 2 == 0 ? cell.col / 2 : -1;
    return cell;
}

trail trace(const walk *w, const habits *h) {
    trail t = {.cells = {w->map.start}, .length = 1};
    while (h->is_traceable || t.length == 1) {
        const int32_t water = (t.length - h->extra_steps) * (h->drinks_twice ? 2 : 1);
        if (water >= w->count || (h->reads_one_digit && water > 9)) break;
        const sighting *const run = &w->runs[water];
        if (run->water != water || !is_placed(run)) break;
        t.cells[t.length] = place_of(w, run, h);
        t.runs[t.length++] = water;
        if (run->cry.has_found) break;
    }
    return t;
}

static bool was_on(const trail *t, int32_t last, dew_cell cell) {
    for (int32_t i = 0; i <= last; i++) {
        if (dew_same_cell(t->cells[i], cell)) return true;
    }
    return false;
}

bool is_dead_end(const walk *w, const habits *h, const trail *t, int32_t index) {
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        const dew_cell next = dew_neighbour(t->cells[index], way);
        if (h->misses_flower && ground_at(&w->map, next) == 'F') continue;
        if (can_step(&w->map, &h->limits, t->cells[index], way) && !was_on(t, index, next))
            return false;
    }
    return true;
}

bool could_be_return(const walk *w, const habits *h, const trail *t, int32_t index) {
    if (index < 2) return false;
    /* If each call has its own bottle, he may have come by cells that no cry showed. */
    if (is_dead_end(w, h, t, index - 1)) return true;
    for (int32_t i = 0; i < index - 1; i++) {
        if (steps_between(t->cells[i], t->cells[index]) <= 1) return true;
    }
    return false;
}

/* A cell shows the last step that came to it. */
static phrase label_cell(const walk *w, const trail *t, int32_t step, dew_cell cell) {
    if (dew_same_cell(cell, t->cells[step])) return say("[%d]", step);
    for (int32_t i = step - 1; i > 0; i--) {
        if (dew_same_cell(cell, t->cells[i])) return say("%d ", i);
    }
    if (dew_same_cell(cell, w->map.start)) return say("B ");
    return say("%c ", ground_at(&w->map, cell) == OUTSIDE ? ' ' : ground_at(&w->map, cell));
}

char *draw_trail(const walk *w, const habits *h, int32_t step) {
    const trail t = trace(w, h);
    assert(step > 0 && step < t.length);
    const dew_cell last = t.cells[step];
    text_buffer picture = {0};
    /* A step off the map gets a row or a column of its own. */
    for (int32_t row = -(last.row == -1); row < w->map.rows + (last.row == w->map.rows); row++) {
        for (int32_t col = -(last.col == -1); col < w->map.cols + (last.col == w->map.cols); col++)
            append(&picture, "%4s", label_cell(w, &t, step, (dew_cell){row, col}).text);
        append(&picture, "\n");
    }
    return finish_text(&picture);
}
