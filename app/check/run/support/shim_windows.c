/* What Microsoft's C library adds to the standard one, as prelude.h and conio.h declare it. */
#include "shim.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

/* ---- scanf_s ---- */

enum { MOST_TARGETS = 32 };

#define FOUR(t, i) (t)[i], (t)[(i) + 1], (t)[(i) + 2], (t)[(i) + 3]
#define SIXTEEN(t, i) FOUR(t, i), FOUR(t, (i) + 4), FOUR(t, (i) + 8), FOUR(t, (i) + 12)
#define ALL_TARGETS(t) SIXTEEN(t, 0), SIXTEEN(t, 16)

/* A size follows the address for each %c, %s and %[. It is dropped, so a text that is too long
 * shows as the stray access that it would be with scanf. */
static void list_targets(const char *format, va_list arguments, void *targets[MOST_TARGETS]) {
    int32_t count = 0;
    for (const char *at = strchr(format, '%'); at && count < MOST_TARGETS; at = strchr(at, '%')) {
        const bool is_skipped = at[1] == '*';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        const char conversion = *at++;
        if (conversion == '\0') return;
        if (conversion == '[') {
            at += *at == '^';
            at += *at == ']';
            at += strcspn(at, "]");
        }
        if (conversion == '%' || is_skipped) continue;
        targets[count++] = va_arg(arguments, void *);
        if (strchr("cs[", conversion)) (void)va_arg(arguments, unsigned);
    }
}

static int scan_targets(FILE *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int count = shim_scan(file, format, arguments);
    va_end(arguments);
    return count;
}

int dewdrop_fscanf_s(FILE *file, const char *format, ...) {
    void *targets[MOST_TARGETS] = {0};
    va_list arguments;
    va_start(arguments, format);
    list_targets(format, arguments, targets);
    va_end(arguments);
    return scan_targets(file, format, ALL_TARGETS(targets));
}

int dewdrop_scanf_s(const char *format, ...) {
    void *targets[MOST_TARGETS] = {0};
    va_list arguments;
    va_start(arguments, format);
    list_targets(format, arguments, targets);
    va_end(arguments);
    return scan_targets(stdin, format, ALL_TARGETS(targets));
}

int dewdrop_sscanf_s(const char *text, const char *format, ...) {
    void *targets[MOST_TARGETS] = {0};
    va_list arguments;
    va_start(arguments, format);
    list_targets(format, arguments, targets);
    va_end(arguments);
    return sscanf(text, format, ALL_TARGETS(targets));
}

/* ---- Other input and output ---- */

int dewdrop_fopen_s(FILE **file, const char *name, const char *mode) {
    *file = dewdrop_fopen(name, mode);
    return *file ? 0 : errno;
}

size_t dewdrop_fread_s(void *items, size_t room, size_t size, size_t count, FILE *file) {
    return fread(items, size, count, file);
}

char *dewdrop_gets_s(char *text, size_t size) {
    if (!dewdrop_fgets(text, (int)size, stdin)) return NULL;
    text[strcspn(text, "\n")] = '\0';
    return text;
}

int dewdrop_printf_s(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int count = dewdrop_vfprintf(stdout, format, arguments);
    va_end(arguments);
    return count;
}

int dewdrop_fprintf_s(FILE *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int count = dewdrop_vfprintf(file, format, arguments);
    va_end(arguments);
    return count;
}

int dewdrop_sprintf_s(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int count = vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return count;
}

/* ---- Texts ---- */

int dewdrop_strncpy_s(char *to, size_t size, const char *from, size_t most) {
    size_t length = 0;
    while (length < most && from[length] != '\0') length++;
    if (size == 0) return ERANGE;
    const bool fits = length < size;
    if (!fits) length = size - 1;
    memmove(to, from, length);
    to[length] = '\0';
    return fits ? 0 : ERANGE;
}

int dewdrop_strcpy_s(char *to, size_t size, const char *from) {
    return dewdrop_strncpy_s(to, size, from, SIZE_MAX);
}

int dewdrop_strncat_s(char *to, size_t size, const char *from, size_t most) {
    const size_t length = strlen(to);
    return length < size ? dewdrop_strncpy_s(to + length, size - length, from, most) : ERANGE;
}

int dewdrop_strcat_s(char *to, size_t size, const char *from) {
    return dewdrop_strncat_s(to, size, from, SIZE_MAX);
}

int dewdrop_memcpy_s(void *to, size_t size, const void *from, size_t count) {
    if (count > size) return ERANGE;
    memcpy(to, from, count);
    return 0;
}

size_t dewdrop_strnlen_s(const char *text, size_t most) {
    size_t length = 0;
    while (text && length < most && text[length] != '\0') length++;
    return length;
}

int dewdrop_strerror_s(char *text, size_t size, int number) {
    return dewdrop_strcpy_s(text, size, strerror(number));
}

char *dewdrop_strtok_s(char *text, const char *separators, char **rest) {
    char *start = text ? text : *rest;
    start += strspn(start, separators);
    char *const end = start + strcspn(start, separators);
    *rest = *end == '\0' ? end : end + 1;
    *end = '\0';
    return start == end ? NULL : start;
}

char *dewdrop__strdup(const char *text) {
    const size_t size = strlen(text) + 1;
    char *const copy = dewdrop_malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

int dewdrop__strnicmp(const char *a, const char *b, size_t most) {
    for (size_t i = 0; i < most; i++) {
        const int difference = tolower((uint8_t)a[i]) - tolower((uint8_t)b[i]);
        if (difference != 0 || a[i] == '\0') return difference;
    }
    return 0;
}

int dewdrop__stricmp(const char *a, const char *b) {
    return dewdrop__strnicmp(a, b, SIZE_MAX);
}

char *dewdrop__strupr(char *text) {
    for (char *at = text; *at != '\0'; at++) *at = (char)toupper((uint8_t)*at);
    return text;
}

char *dewdrop__strlwr(char *text) {
    for (char *at = text; *at != '\0'; at++) *at = (char)tolower((uint8_t)*at);
    return text;
}

char *dewdrop__strrev(char *text) {
    const size_t length = strlen(text);
    for (size_t i = 0; i < length / 2; i++) {
        const char letter = text[i];
        text[i] = text[length - 1 - i];
        text[length - 1 - i] = letter;
    }
    return text;
}

char *dewdrop__itoa(int number, char *text, int base) {
    const bool has_sign = number < 0 && base == 10;
    unsigned rest = has_sign ? -(unsigned)number : (unsigned)number;
    char *at = text;
    do {
        *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (unsigned)base];
        rest /= (unsigned)base;
    } while (rest > 0);
    if (has_sign) *at++ = '-';
    *at = '\0';
    return dewdrop__strrev(text);
}

int dewdrop__itoa_s(int number, char *text, size_t size, int base) {
    char digits[40];
    return dewdrop_strcpy_s(text, size, dewdrop__itoa(number, digits, base));
}

/* ---- The console, where Enter is always being pressed ---- */

int dewdrop_getch(void) {
    shim_charge(READING_INPUT, 50);
    return '\r';
}

int dewdrop_kbhit(void) {
    return 1;
}

void dewdrop_clrscr(void) {
}
