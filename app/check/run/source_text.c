#include "check/run/source_text.h"

#include "common/buffer.h"

#include <iconv.h>
#include <string.h>

static bool has_mark(const char *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* Returns the length of the text, which ends where the bytes stop making sense. */
static size_t convert_utf16(const char *bytes, size_t size, char *text, size_t room) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) return 0;
    char *from = (char *)bytes;
    char *to = text;
    iconv(converter, &from, &size, &to, &room);
    iconv_close(converter);
    return (size_t)(to - text);
}

static void tidy_in_place(char *text, size_t length) {
    const char end_of_dos_file = '\x1A';
    char *kept = text;
    for (size_t i = has_mark(text, length, "\uFEFF") ? strlen("\uFEFF") : 0; i < length; i++) {
        char letter = text[i];
        if (letter == '\r' && i + 1 < length && text[i + 1] == '\n') continue;
        if (letter == '\r') letter = '\n';
        if (letter == '\0' || letter == end_of_dos_file) letter = ' ';
        *kept++ = letter;
    }
    *kept = '\0';
}

char *decode_source(const char *bytes, size_t size) {
    const size_t room = 2 * size;
    char *const text = need(malloc(room + 1));
    size_t length = size;
    if (has_mark(bytes, size, "\xFF\xFE") || has_mark(bytes, size, "\xFE\xFF")) {
        length = convert_utf16(bytes, size, text, room);
    } else {
        memcpy(text, bytes, size);
    }
    tidy_in_place(text, length);
    return text;
}
