#include "picture/canvas.h"

#include "system/atomic_file.h"
#include "system/system.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 32767, MOST_PIXELS = 100000000, MOST_VECTOR_CELLS = 1100000, SMALL_SIDE = 900 };

static cairo_status_t collect(void *context, const unsigned char *bytes, unsigned int count) {
    canvas *const c = context;
    append_bytes(&c->file, (const char *)bytes, (int32_t)count);
    return CAIRO_STATUS_SUCCESS;
}

cairo_t *open_canvas(canvas *c, const char *path, double width, double height, double cells) {
    *c = (canvas){.path = path};
    width = ceil(width);
    height = ceil(height);
    if (fmax(width, height) > MOST_SIDE || width * height > MOST_PIXELS) {
        fail(path,
             "the picture would be %.0f x %.0f pixels; expected at most %d a side and %d million "
             "in all",
             width, height, MOST_SIDE, MOST_PIXELS / 1000000);
    }
    cairo_surface_t *surface;
    if (has_ending(path, ".png")) {
        const int32_t sharpness = fmax(width, height) <= SMALL_SIDE ? 2 : 1;
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, sharpness * (int32_t)width,
                                             sharpness * (int32_t)height);
        cairo_surface_set_device_scale(surface, sharpness, sharpness);
    } else if (cells > MOST_VECTOR_CELLS) {
        fail(path, "the picture would have %.0f cells; expected at most %d, or a .png", cells,
             MOST_VECTOR_CELLS);
    } else if (has_ending(path, ".svg")) {
        surface = cairo_svg_surface_create_for_stream(collect, c, width, height);
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    } else {
        surface = cairo_pdf_surface_create_for_stream(collect, c, width, height);
    }
    c->pen = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_font_options_t *const options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(c->pen, options);
    cairo_font_options_destroy(options);
    cairo_select_font_face(c->pen, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_line_cap(c->pen, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(c->pen, CAIRO_LINE_JOIN_ROUND);
    fill_box(c->pen, PAPER, 0, 0, width, height);
    return c->pen;
}

void save_canvas(canvas *c) {
    cairo_surface_t *const surface = cairo_get_target(c->pen);
    cairo_status_t status = cairo_status(c->pen);
    if (!status && has_ending(c->path, ".png"))
        status = cairo_surface_write_to_png_stream(surface, collect, c);
    cairo_surface_finish(surface);
    if (!status) status = cairo_surface_status(surface);
    if (status) fail(c->path, "cannot draw: %s", cairo_status_to_string(status));
    write_file(c->path, c->file.text, (size_t)c->file.length);
    cairo_destroy(c->pen);
    free(c->file.text);
}

void set_ink(cairo_t *pen, uint32_t rgb) {
    cairo_set_source_rgb(pen, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0);
}

void fill_box(cairo_t *pen, uint32_t rgb, double x, double y, double width, double height) {
    set_ink(pen, rgb);
    cairo_rectangle(pen, x, y, width, height);
    cairo_fill(pen);
}

void add_disc(cairo_t *pen, double x, double y, double radius) {
    cairo_new_sub_path(pen);
    cairo_arc(pen, x, y, radius, 0, 2 * M_PI);
}

double write_text(cairo_t *pen, double x, double y, double size, double anchor, const char *format,
                  ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cairo_text_extents_t extents;
    cairo_set_font_size(pen, size);
    cairo_text_extents(pen, text, &extents);
    cairo_move_to(pen, x - anchor * extents.x_advance, y + 0.36 * size);
    cairo_show_text(pen, text);
    cairo_new_path(pen);
    return x + (1 - anchor) * extents.x_advance;
}
