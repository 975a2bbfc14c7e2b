#include "check/page/html_picture.h"

#include "check/page/html.h"

#include <assert.h>

/* A cell's side. The numbers of the rows and columns, and a step off the map, take a cell's room.
 */
enum { SIDE = 30, HALF = SIDE / 2 };

typedef struct {
    int32_t x, y;
} point;

/* A cell far outside is drawn just outside. */
static point centre_of(const picture *p, dew_cell cell) {
    const int32_t row = MAX(-1, MIN(cell.row, p->rows));
    const int32_t col = MAX(-1, MIN(cell.col, p->cols));
    return (point){(col + 1) * SIDE + HALF, (row + 1) * SIDE + HALF};
}

static void put_label(text_buffer *out, point at, const char *class, phrase text) {
    put_html(out, "<text class=\"%S\" x=\"%d\" y=\"%d\">%s</text>", class, at.x, at.y + 5,
             text.text);
}

static void put_disc(text_buffer *out, point at, const char *class, int32_t radius) {
    put_html(out, "<circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>", class, at.x, at.y, radius);
}

static void put_square(text_buffer *out, point at, const char *class) {
    put_html(out, "<rect class=\"%S\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>", class,
             at.x - HALF, at.y - HALF, SIDE, SIDE);
}

static void put_bubble(text_buffer *out, const picture *p, int32_t index) {
    const point at = centre_of(p, cell_of(index, p->cols));
    const char mark = p->cells[index];
    if (dew_same_cell(cell_of(index, p->cols), p->start)) put_square(out, at, "selected");
    if (mark != '_') put_disc(out, at, say("bubble %c", mark).text, 11);
    put_label(out, at, mark == '_' ? "number" : "letter", say("%c", mark));
    if (p->rings && p->rings[index] == 'o') put_disc(out, at, "ring", 14);
}

static void put_ground(text_buffer *out, const picture *p, int32_t index) {
    const point at = centre_of(p, cell_of(index, p->cols));
    put_square(out, at, p->cells[index] == '#' ? "tree" : "ground");
    if (p->cells[index] != 'F') return;
    put_disc(out, at, "flower", 12);
    put_label(out, at, "letter", say("F"));
}

/* The lines come first, so that none crosses a number. */
static void put_trail(text_buffer *out, const picture *p) {
    for (int32_t i = 0; i < p->trail_length; i++) {
        const point from = centre_of(p, i == 0 ? p->start : p->trail[i - 1]);
        const point to = centre_of(p, p->trail[i]);
        const bool is_wrong = p->has_wrong_step && i + 1 == p->trail_length;
        put_html(out, "<path data-step=\"%d\" class=\"trail%S\" d=\"M%d %dL%d %d\"/>", i + 1,
                 is_wrong ? " wrong" : "", from.x, from.y, to.x, to.y);
    }
    put_disc(out, centre_of(p, p->start), "start", 12);
    put_label(out, centre_of(p, p->start), "letter", say("B"));
    for (int32_t i = 0; i < p->trail_length; i++) {
        const point to = centre_of(p, p->trail[i]);
        put_html(out, "<g data-step=\"%d\">", i + 1);
        put_disc(out, to, "stop", 9);
        put_label(out, to, "step", say("%d", i + 1));
        if (p->has_wrong_step && i + 1 == p->trail_length) put_disc(out, to, "ring", 14);
        put_html(out, "</g>");
    }
}

void put_picture(text_buffer *out, const picture *p) {
    assert(p->rows > 0 && p->cols > 0);
    const int32_t margin = p->kind == MAP_PICTURE ? 2 : 1;
    put_html(out, "<figure><svg role=\"img\" aria-label=\"%s\" viewBox=\"0 0 %d %d\">", p->caption,
             (p->cols + margin) * SIDE + 2, (p->rows + margin) * SIDE + 2);
    for (int32_t row = 0; row < p->rows; row++)
        put_label(out, centre_of(p, (dew_cell){row, -1}), "number", say("%d", row));
    for (int32_t col = 0; col < p->cols; col++)
        put_label(out, centre_of(p, (dew_cell){-1, col}), "number", say("%d", col));
    for (int32_t i = 0; i < p->rows * p->cols; i++)
        (p->kind == MAP_PICTURE ? put_ground : put_bubble)(out, p, i);
    if (p->kind == MAP_PICTURE) put_trail(out, p);
    put_html(out, "</svg><figcaption>%s</figcaption></figure>\n", p->caption);
}
