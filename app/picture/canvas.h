/* One surface for all three formats, and the strokes that every picture needs. */
#ifndef CANVAS_H
#define CANVAS_H

#include "common/buffer.h"

#include <cairo.h>

enum {
    PAPER = 0xFFFFFF,
    INK = 0x1D2733,
    FAINT_INK = 0x5F6B78,
    MARGIN = 20,
    TEXT_SIZE = 14,
    LINE_HEIGHT = 24
};

typedef struct {
    cairo_t *pen;
    const char *path;
    text_buffer file;
} canvas;

/* `cells` is how many it will show. The canvas must stay where it is until it is saved. */
cairo_t *open_canvas(canvas *c, const char *path, double width, double height, double cells);
void save_canvas(canvas *c);

void set_ink(cairo_t *pen, uint32_t rgb);
void fill_box(cairo_t *pen, uint32_t rgb, double x, double y, double width, double height);
void add_disc(cairo_t *pen, double x, double y, double radius);

#define FROM_LEFT 0.0
#define CENTRED 0.5
#define FROM_RIGHT 1.0

/* In the present ink, with its middle at the height y. Returns where it ends. */
double write_text(cairo_t *pen, double x, double y, double size, double anchor, const char *format,
                  ...) PRINTF_LIKE(6);

#endif
