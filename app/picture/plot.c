/* The chance against the water. */
#include "common/wording.h"
#include "picture/canvas.h"
#include "picture/picture.h"

#include <math.h>

enum {
    WIDTH = 560,
    HEIGHT = 300,
    LEFT = 90,
    TOP = 64,
    GRID = 0xE1E5EA,
    CURVE = 0x1149B8,
    BOTTLE = 0xC2410C
};

/* 1, 2 or 5 times a power of ten, for about five ticks. */
static double tick_step(double range) {
    const double power = pow(10, floor(log10(range / 5)));
    const double ratio = range / 5 / power;
    return power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
}

static void paint_axes(cairo_t *pen, double most_water, double most_chance) {
    const double water_step = fmax(1, tick_step(most_water));
    for (int32_t tick = 0; tick * water_step <= most_water; tick++) {
        const double x = round(tick * water_step / most_water * WIDTH);
        fill_box(pen, tick ? GRID : FAINT_INK, x, 0, 1, HEIGHT);
        set_ink(pen, FAINT_INK);
        write_text(pen, x, HEIGHT + 16, 12, CENTRED, "%.0f", tick * water_step);
    }
    for (int32_t tick = 0; tick * tick_step(most_chance) <= most_chance * 1.001; tick++) {
        const double y = round(HEIGHT * (1 - tick * tick_step(most_chance) / most_chance));
        fill_box(pen, tick ? GRID : FAINT_INK, 1, y, WIDTH, 1);
        set_ink(pen, FAINT_INK);
        write_text(pen, -8, y, 12, FROM_RIGHT, "%g%%", 100 * tick * tick_step(most_chance));
    }
    set_ink(pen, INK);
    write_text(pen, 0, -TOP / 2.0 - 6, 16, FROM_LEFT, "The forgetful walker's odds");
    write_text(pen, WIDTH / 2.0, HEIGHT + 42, TEXT_SIZE, CENTRED, "Water (ml)");
    cairo_save(pen);
    cairo_rotate(pen, -M_PI / 2);
    write_text(pen, -HEIGHT / 2.0, MARGIN - LEFT, TEXT_SIZE, CENTRED,
               "Chance of finding the flower");
    cairo_restore(pen);
}

static void mark_bottle(cairo_t *pen, const odds_curve *curve, double x, double y) {
    set_ink(pen, BOTTLE);
    cairo_set_line_width(pen, 1.5);
    cairo_set_dash(pen, (const double[]){4}, 1, 0);
    cairo_move_to(pen, x, -4);
    cairo_line_to(pen, x, HEIGHT);
    cairo_stroke(pen);
    add_disc(pen, x, y, 5);
    cairo_fill(pen);
    write_text(pen, x, -14, 13, x / WIDTH, "the bottle, %d ml: %s", curve->bottle,
               chance_percent(curve->bottle_chance).text);
}

void draw_odds(const odds_curve *curve, const char *path) {
    const double most_water = curve->waters[CURVE_POINTS];
    const double highest = curve->chances[CURVE_POINTS] > 1e-9 ? curve->chances[CURVE_POINTS] : 1;
    const double most_chance = fmin(1, ceil(highest / tick_step(highest)) * tick_step(highest));
    canvas c;
    cairo_t *const pen =
        open_canvas(&c, path, LEFT + WIDTH + 3 * MARGIN, TOP + HEIGHT + 3 * MARGIN, 0);
    cairo_translate(pen, LEFT, TOP);
    paint_axes(pen, most_water, most_chance);
    for (int32_t i = 0; i <= CURVE_POINTS; i++)
        cairo_line_to(pen, curve->waters[i] / most_water * WIDTH,
                      HEIGHT * (1 - curve->chances[i] / most_chance));
    set_ink(pen, CURVE);
    cairo_set_line_width(pen, 2.5);
    cairo_stroke(pen);
    if (!curve->has_route)
        write_text(pen, WIDTH / 2.0, HEIGHT / 2.0, TEXT_SIZE, CENTRED,
                   "There is no way to a flower.");
    mark_bottle(pen, curve, curve->bottle / most_water * WIDTH,
                HEIGHT * (1 - curve->bottle_chance.probability / most_chance));
    save_canvas(&c);
}
