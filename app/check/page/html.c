#include "check/page/html.h"

#include <assert.h>
#include <string.h>

void put_html_line(text_buffer *out, span line) {
    text_buffer shown = {0};
    for (size_t start = 0, end = 0; end <= line.length; end++) {
        if (end < line.length && line.text[end] != '\t') continue;
        write_escaped(&shown, (span){line.text + start, end - start});
        if (end < line.length) append(&shown, "\t");
        start = end + 1;
    }
    for (int32_t i = 0; i < shown.length; i++) {
        switch (shown.text[i]) {
        case '<': append(out, "&lt;"); break;
        case '>': append(out, "&gt;"); break;
        case '&': append(out, "&amp;"); break;
        case '"': append(out, "&quot;"); break;
        default: append_bytes(out, &shown.text[i], 1);
        }
    }
    free(shown.text);
}

void put_html(text_buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        append_bytes(out, format, (int32_t)(mark - format));
        assert(strchr("dsS%", mark[1]));
        if (mark[1] == '%') append(out, "%%");
        if (mark[1] == 'd') append(out, "%d", va_arg(arguments, int32_t));
        if (mark[1] == 'S') append(out, "%s", va_arg(arguments, const char *));
        if (mark[1] != 's') continue;
        const char *const text = va_arg(arguments, const char *);
        put_html_line(out, (span){text, strlen(text)});
    }
    append(out, "%s", format);
    va_end(arguments);
}
