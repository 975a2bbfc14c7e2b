/* The C library is not instrumented, and would read through NULL without a sign. So these look at
 * what a student passes to its commonest functions, such as a file that did not open. */
#include "student/engine/runtime.h"

#include <stdlib.h>
#include <string.h>

static FILE *opened(FILE *file) {
    runtime_check_address(file, 1);
    return file;
}

static char *checked_text(const char *text, bool is_write) {
    runtime_check_address(text, 1);
    runtime_check(text, strlen(text) + 1, is_write);
    return (char *)text;
}

/* These functions may stop before the text's end, which then need not be there. */
static char *present(const char *text) {
    runtime_check(text, 1, false);
    return (char *)text;
}

int dewdrop_fgetc(FILE *file);
int dewdrop_fputc(int letter, FILE *file);
int dewdrop_fputs(const char *text, FILE *file);
int dewdrop_puts(const char *text);
int dewdrop_fseek(FILE *file, long offset, int origin);
void dewdrop_rewind(FILE *file);
char *dewdrop__strdup(const char *text);

#define READ(text) checked_text(text, false)
#define WRITTEN(text) checked_text(text, true)
#define DEFINE(type, name, parameters, call)                                                       \
    type browser_##name parameters {                                                               \
        return call;                                                                               \
    }

/* clang-format off */
DEFINE(int, fgetc, (FILE *file), dewdrop_fgetc(opened(file)))
DEFINE(int, getc, (FILE *file), dewdrop_fgetc(opened(file)))
DEFINE(int, ungetc, (int letter, FILE *file), ungetc(letter, opened(file)))
DEFINE(int, fputc, (int letter, FILE *file), dewdrop_fputc(letter, opened(file)))
DEFINE(int, fputs, (const char *text, FILE *file), dewdrop_fputs(READ(text), opened(file)))
DEFINE(int, puts, (const char *text), dewdrop_puts(READ(text)))
DEFINE(int, feof, (FILE *file), feof(opened(file)))
DEFINE(int, fclose, (FILE *file), fclose(opened(file)))
DEFINE(long, ftell, (FILE *file), ftell(opened(file)))
DEFINE(int, fseek, (FILE *file, long offset, int origin), dewdrop_fseek(opened(file), offset, origin))
DEFINE(int, atoi, (const char *text), atoi(present(text)))
DEFINE(int, strcmp, (const char *a, const char *b), strcmp(present(a), present(b)))
DEFINE(int, strncmp, (const char *a, const char *b, size_t most), strncmp(present(a), present(b), most))
DEFINE(size_t, strlen, (const char *text), strlen(READ(text)))
DEFINE(size_t, strcspn, (const char *text, const char *stops), strcspn(present(text), stops))
DEFINE(char *, strchr, (const char *text, int letter), strchr(present(text), letter))
DEFINE(char *, strdup, (const char *text), dewdrop__strdup(READ(text)))
/* NOLINTBEGIN(clang-analyzer-security.insecureAPI.strcpy): they stand in for those very calls. */
DEFINE(char *, strcpy, (char *to, const char *from), WRITTEN(strcpy(present(to), READ(from))))
DEFINE(char *, strcat, (char *to, const char *from), WRITTEN(strcat(present(to), READ(from))))
/* NOLINTEND(clang-analyzer-security.insecureAPI.strcpy) */
/* clang-format on */

void browser_rewind(FILE *file) {
    dewdrop_rewind(opened(file));
}

char *browser_fgets(char *text, int size, FILE *file) {
    return dewdrop_fgets(present(text), size, opened(file)) ? WRITTEN(text) : NULL;
}

size_t browser_fread(void *items, size_t size, size_t count, FILE *file) {
    const size_t taken = fread(present(items), size, count, opened(file));
    runtime_check(items, taken * size, true);
    return taken;
}

/* ---- Formats ---- */

/* Checks what scanf has stored. A missing & leaves a small number in place of an address. */
static void check_scanned(const char *format, va_list targets, int count) {
    for (const char *at = strchr(format, '%'); at && count > 0; at = strchr(at, '%')) {
        const bool is_skipped = at[1] == '*' || at[1] == '%';
        at += 1 + strspn(at + 1, "*0123456789");
        const size_t modifiers = strspn(at, "hlLjzt");
        const char conversion = at[modifiers];
        if (conversion == '\0') return;
        at += modifiers + 1;
        if (is_skipped) continue;
        const char *const target = va_arg(targets, const char *);
        count -= conversion != 'n';
        if (conversion == 's' || conversion == '[') {
            WRITTEN(target);
        } else {
            runtime_check(target, conversion == 'c' || modifiers > 0 ? 1 : sizeof(int), true);
        }
    }
}

/* Checks the texts that printf is to print. It gives up at anything unusual. */
static void check_printed(const char *format, va_list values) {
    for (const char *at = strchr(READ(format), '%'); at; at = strchr(at + 1, '%')) {
        at += 1 + strspn(at + 1, "-+ #0123456789");
        if (*at == '\0' || !strchr("%sdiucx", *at)) return;
        const char *const text = *at == '%' ? NULL : va_arg(values, const char *);
        if (*at == 's' && text) READ(text);
    }
}

/* Each needs its arguments twice: `values` for the call, and `copy` for the check. */
#define DEFINE_FORMATTED(name, parameters, body)                                                   \
    int browser_##name parameters {                                                                \
        va_list values;                                                                            \
        va_list copy;                                                                              \
        va_start(values, format);                                                                  \
        va_copy(copy, values);                                                                     \
        int count;                                                                                 \
        body;                                                                                      \
        va_end(copy);                                                                              \
        va_end(values);                                                                            \
        return count;                                                                              \
    }

/* clang-format off */
DEFINE_FORMATTED(fscanf, (FILE *file, const char *format, ...),
    count = shim_scan(opened(file), format, values); check_scanned(format, copy, count))
DEFINE_FORMATTED(scanf, (const char *format, ...),
    count = shim_scan(stdin, format, values); check_scanned(format, copy, count))
DEFINE_FORMATTED(sscanf, (const char *text, const char *format, ...),
    count = vsscanf(present(text), format, values); check_scanned(format, copy, count))
DEFINE_FORMATTED(printf, (const char *format, ...),
    check_printed(format, copy); count = dewdrop_vfprintf(stdout, format, values))
DEFINE_FORMATTED(fprintf, (FILE *file, const char *format, ...),
    check_printed(format, copy); count = dewdrop_vfprintf(opened(file), format, values))
DEFINE_FORMATTED(sprintf, (char *text, const char *format, ...),
    check_printed(format, copy); count = vsprintf(present(text), format, values); WRITTEN(text))
/* clang-format on */
