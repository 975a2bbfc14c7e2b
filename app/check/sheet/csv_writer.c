#include "check/sheet/csv_writer.h"

#include "check/text.h"

#include <string.h>

void write_csv_field(text_buffer *out, const char *text) {
    char *const safe = escape(text);
    const char first = safe[strspn(safe, " ")];
    const bool is_quoted = strpbrk(safe, "\",; ");
    if (is_quoted) append(out, "\"");
    if (first != '\0' && strchr("=+-@", first)) append(out, "'");
    for (const char *at = safe; *at != '\0'; at++) {
        if (*at == '"') append(out, "\"");
        append_bytes(out, at, 1);
    }
    if (is_quoted) append(out, "\"");
    free(safe);
}
