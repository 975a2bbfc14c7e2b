/* The forest, with a route and a walk on it. */
#include "picture/canvas.h"
#include "picture/picture.h"

#include <math.h>

enum {
    GROUND = 0xFAF7EC,
    TREE = 0x24503A,
    ROUTE = 0x1149B8,
    BOTANIST = 0xC2410C,
    FLOWER = 0xC0168C,
    LEAST_WIDTH = 440,
    SHADES = 5
};

/* All lighter than the trees, even in grey. */
static const uint32_t HEAT[SHADES] = {0xFDE3A0, 0xFBC873, 0xF7A84F, 0xEE8538, 0xDC6228};

typedef struct {
    cairo_t *pen;
    const forest_picture *picture;
    double cell;
    double scale;            /* of the marks, which must show on a large map too */
    uint32_t floors[SHADES]; /* the fewest visits for each shade */
} painter;

static void choose_floors(painter *p) {
    uint32_t most = 1;
    for (int32_t i = 0; i < forest_area(p->picture->forest); i++)
        most = MAX(most, p->picture->visits[i]);
    for (int32_t shade = 0; shade < SHADES; shade++) {
        p->floors[shade] =
            MAX((uint32_t)shade + 1, (uint32_t)lround(pow(most, (double)shade / SHADES)));
        if (p->floors[shade] > most) p->floors[shade] = UINT32_MAX;
    }
}

static uint32_t colour_at(const painter *p, dew_cell cell) {
    const forest_picture *const picture = p->picture;
    uint32_t colour = dew_forest_at(picture->forest, cell) == DEW_TREE ? TREE : GROUND;
    for (int32_t shade = 0; picture->walker && shade < SHADES; shade++) {
        if (picture->visits[index_of(cell, dew_forest_cols(picture->forest))] >= p->floors[shade])
            colour = HEAT[shade];
    }
    return colour;
}

/* Runs of cells, filled a band of rows at a time: few shapes, and few seams between them. */
static void paint_cells(const painter *p, uint32_t colour) {
    const dew_forest *const forest = p->picture->forest;
    set_ink(p->pen, colour);
    for (int32_t row = 0; row < dew_forest_rows(forest); row++) {
        for (int32_t col = 0; col < dew_forest_cols(forest); col++) {
            const int32_t first = col;
            while (col < dew_forest_cols(forest) && colour_at(p, (dew_cell){row, col}) == colour)
                col++;
            if (col > first)
                cairo_rectangle(p->pen, first * p->cell, row * p->cell, (col - first) * p->cell,
                                p->cell);
        }
        if (row % 64 == 63) cairo_fill(p->pen);
    }
    cairo_fill(p->pen);
}

static void stroke_route(cairo_t *pen, double width) {
    set_ink(pen, PAPER);
    cairo_set_line_width(pen, 1.7 * width);
    cairo_stroke_preserve(pen);
    set_ink(pen, ROUTE);
    cairo_set_line_width(pen, width);
    cairo_stroke(pen);
}

static void paint_badge(cairo_t *pen, double x, double y, double radius, uint32_t colour,
                        const char *letter) {
    add_disc(pen, x, y, radius);
    set_ink(pen, colour);
    cairo_fill_preserve(pen);
    set_ink(pen, PAPER);
    cairo_set_line_width(pen, radius / 6);
    cairo_stroke(pen);
    write_text(pen, x, y, 1.25 * radius, CENTRED, "%s", letter);
}

static void mark_cell(const painter *p, dew_cell cell, uint32_t colour, const char *letter) {
    paint_badge(p->pen, (cell.col + 0.5) * p->cell, (cell.row + 0.5) * p->cell,
                fmax(0.42 * p->cell, 9 * p->scale), colour, letter);
}

static void paint_map(const painter *p) {
    const forest_picture *const picture = p->picture;
    const dew_forest *const forest = picture->forest;
    fill_box(p->pen, FAINT_INK, -1, -1, dew_forest_cols(forest) * p->cell + 2,
             dew_forest_rows(forest) * p->cell + 2);
    fill_box(p->pen, GROUND, 0, 0, dew_forest_cols(forest) * p->cell,
             dew_forest_rows(forest) * p->cell);
    paint_cells(p, TREE);
    for (int32_t shade = 0; picture->walker && shade < SHADES; shade++) paint_cells(p, HEAT[shade]);
    for (int32_t i = 0; picture->has_route && i <= picture->route_length; i++) {
        cairo_line_to(p->pen, (picture->route[i].col + 0.5) * p->cell,
                      (picture->route[i].row + 0.5) * p->cell);
    }
    stroke_route(p->pen, fmax(0.18 * p->cell, 2.2 * p->scale));
    for (dew_cell cell = {0, 0}; cell.row < dew_forest_rows(forest); cell.row++) {
        for (cell.col = 0; cell.col < dew_forest_cols(forest); cell.col++) {
            if (dew_forest_at(forest, cell) == DEW_FLOWER) mark_cell(p, cell, FLOWER, "F");
        }
    }
    if (picture->walker && !dew_walk_has_found(picture->walk))
        mark_cell(p, dew_walk_position(picture->walk), INK, "×");
    if (dew_forest_botanist(forest).row >= 0)
        mark_cell(p, dew_forest_botanist(forest), BOTANIST, "B");
}

static double write_key(cairo_t *pen, double x, double y, uint32_t colour, const char *letter,
                        const char *meaning) {
    paint_badge(pen, x + 9, y, 9, colour, letter);
    set_ink(pen, INK);
    return write_text(pen, x + 24, y, TEXT_SIZE, FROM_LEFT, "%s", meaning) + 16;
}

static void write_legend(const painter *p) {
    const forest_picture *const picture = p->picture;
    cairo_t *const pen = p->pen;
    double y = LINE_HEIGHT;
    double x =
        write_key(pen, write_key(pen, 0, y, BOTANIST, "B", "botanist"), y, FLOWER, "F", "flower");
    if (picture->walker && !dew_walk_has_found(picture->walk))
        x = write_key(pen, x, y, INK, "×", "fainted");
    set_ink(pen, FAINT_INK);
    if (dew_forest_water(picture->forest) >= 0)
        write_text(pen, x, y, TEXT_SIZE, FROM_LEFT, "%d ml", dew_forest_water(picture->forest));
    if (picture->has_route) {
        y += LINE_HEIGHT;
        cairo_move_to(pen, 2, y);
        cairo_line_to(pen, 16, y);
        stroke_route(pen, 4);
        set_ink(pen, INK);
        write_text(pen, 24, y, TEXT_SIZE, FROM_LEFT,
                   picture->route_length < 0 ? "there is no way to a flower"
                                             : "the shortest way: %d steps",
                   picture->route_length);
    }
    if (!picture->walker) return;
    set_ink(pen, INK);
    write_text(pen, 0, y += LINE_HEIGHT, TEXT_SIZE, FROM_LEFT, "%s %s after %d steps",
               picture->walker, dew_walk_has_found(picture->walk) ? "found it" : "fainted",
               dew_walk_steps(picture->walk));
    x = write_text(pen, 0, y += LINE_HEIGHT, TEXT_SIZE, FROM_LEFT, "visits, from");
    for (int32_t shade = 0; shade < SHADES && p->floors[shade] != UINT32_MAX; shade++) {
        fill_box(pen, HEAT[shade], x + 8, y - 7, 14, 14);
        set_ink(pen, INK);
        x = write_text(pen, x + 25, y, 12, FROM_LEFT, "%.4g", (double)p->floors[shade]);
    }
}

void draw_map(const forest_picture *picture, const char *path) {
    const dew_forest *const forest = picture->forest;
    const double side = MAX(dew_forest_rows(forest), dew_forest_cols(forest));
    painter p = {.picture = picture,
                 .cell = floor(fmin(fmax(fmin(720 / side, 44), 4), 4096 / side))};
    p.scale = fmax(1, side * p.cell / 1000);
    const double margin = floor(MARGIN * p.scale);
    const double legend =
        (1 + picture->has_route + (picture->walker ? 2 : 0)) * LINE_HEIGHT * p.scale;
    canvas c;
    if (picture->walker) choose_floors(&p);
    p.pen = open_canvas(&c, path,
                        fmax(dew_forest_cols(forest) * p.cell, LEAST_WIDTH * p.scale) + 2 * margin,
                        dew_forest_rows(forest) * p.cell + legend + 2 * margin,
                        (double)dew_forest_rows(forest) * dew_forest_cols(forest));
    cairo_translate(p.pen, margin, margin);
    paint_map(&p);
    cairo_translate(p.pen, 0, dew_forest_rows(forest) * p.cell);
    cairo_scale(p.pen, p.scale, p.scale);
    write_legend(&p);
    save_canvas(&c);
}
