/* The C library's slow functions, each charged roughly what it takes. A loop that spends its time
 * in them would otherwise be minutes from its limit of steps. */
#include "shim.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { CALL_STEPS = 50, SYSTEM_CALL_STEPS = 500 };

/* ---- Printing ---- */

static void charge_printing(int64_t bytes) {
    shim_charge(PRINTING, CALL_STEPS + 2 * bytes);
}

int dewdrop_vfprintf(FILE *file, const char *format, va_list arguments) {
    const int count = vfprintf(file, format, arguments);
    charge_printing(count);
    return count;
}

int dewdrop_fprintf(FILE *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int count = dewdrop_vfprintf(file, format, arguments);
    va_end(arguments);
    return count;
}

int dewdrop_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int count = dewdrop_vfprintf(stdout, format, arguments);
    va_end(arguments);
    return count;
}

/* gcc turns some calls of printf into these, and clang does not, so they cost the same. */
int dewdrop_puts(const char *text) {
    return dewdrop_printf("%s\n", text);
}

int dewdrop_fputs(const char *text, FILE *file) {
    return dewdrop_fprintf(file, "%s", text);
}

size_t dewdrop_fwrite(const void *items, size_t size, size_t count, FILE *file) {
    const size_t written = fwrite(items, size, count, file);
    charge_printing((int64_t)(written * size));
    return written;
}

int dewdrop_fputc(int letter, FILE *file) {
    charge_printing(1);
    return fputc(letter, file);
}

int dewdrop_putc(int letter, FILE *file) {
    return dewdrop_fputc(letter, file);
}

int dewdrop_putchar(int letter) {
    return dewdrop_fputc(letter, stdout);
}

void dewdrop_perror(const char *text) {
    shim_charge(PRINTING, SYSTEM_CALL_STEPS);
    perror(text);
}

/* ---- Reading ---- */

static void charge_reading(FILE *file, int64_t steps) {
    shim_charge(READING_INPUT, feof(file) ? SYSTEM_CALL_STEPS : steps);
}

int shim_scan(FILE *file, const char *format, va_list arguments) {
    const int count = vfscanf(file, format, arguments);
    charge_reading(file, CALL_STEPS);
    return count;
}

/* glibc's headers give these two other names, which depend on its version. */
#define DEFINE_SCANNERS(prefix)                                                                    \
    int prefix##fscanf(FILE *file, const char *format, ...) {                                      \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        const int count = shim_scan(file, format, arguments);                                      \
        va_end(arguments);                                                                         \
        return count;                                                                              \
    }                                                                                              \
    int prefix##scanf(const char *format, ...) {                                                   \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        const int count = shim_scan(stdin, format, arguments);                                     \
        va_end(arguments);                                                                         \
        return count;                                                                              \
    }

DEFINE_SCANNERS(dewdrop_)
DEFINE_SCANNERS(dewdrop___isoc99_)
DEFINE_SCANNERS(dewdrop___isoc23_)

char *dewdrop_fgets(char *text, int size, FILE *file) {
    char *const line = fgets(text, size, file);
    charge_reading(file, CALL_STEPS);
    return line;
}

int dewdrop_fgetc(FILE *file) {
    const int letter = fgetc(file);
    charge_reading(file, 5);
    return letter;
}

int dewdrop_getc(FILE *file) {
    return dewdrop_fgetc(file);
}

int dewdrop_getchar(void) {
    return dewdrop_fgetc(stdin);
}

/* ---- Files ---- */

FILE *dewdrop_fopen(const char *name, const char *mode) {
    const bool is_for_reading = *mode == 'r';
    shim_charge(OPENING, is_for_reading ? 4000 : 40000);
    FILE *const file = fopen(name, mode);
    if (file || !is_for_reading || errno == EMFILE) return file;
    char *const missing = shim_seen->missing_file;
    if (*missing == '\0') snprintf(missing, sizeof shim_seen->missing_file, "%s", name);
    return *shim_asked.substitute ? fopen(shim_asked.substitute, mode) : NULL;
}

int dewdrop_fseek(FILE *file, long offset, int origin) {
    shim_charge(READING_INPUT, SYSTEM_CALL_STEPS);
    return fseek(file, offset, origin);
}

void dewdrop_rewind(FILE *file) {
    shim_charge(READING_INPUT, SYSTEM_CALL_STEPS);
    rewind(file);
}

int dewdrop_fflush(FILE *file) {
    shim_charge(PRINTING, 2 * CALL_STEPS);
    return fflush(file);
}

/* Students call it to pause, or to clear the screen. */
int dewdrop_system(const char *command) {
    shim_charge(WAITING, CALL_STEPS);
    return 0;
}

/* ---- Memory ---- */

/* False for a block that no run may have. */
static bool charge_block(size_t size) {
    const bool is_allowed = size <= (size_t)MOST_MEGABYTES << 20;
    shim_charge(ALLOCATING, 200 + (is_allowed ? (int64_t)size / 3 : 0));
    return is_allowed;
}

void *dewdrop_malloc(size_t size) {
    enum { MOST_FILLED = 1 << 20, GARBAGE = 0xBE };
    void *const block = charge_block(size) ? malloc(size) : NULL;
    const size_t filled = size < MOST_FILLED ? size : MOST_FILLED;
    if (block) memset(block, shim_asked.has_garbage ? GARBAGE : 0, filled);
    return block;
}

void *dewdrop_calloc(size_t count, size_t size) {
    return charge_block(count * size) ? calloc(count, size) : NULL;
}

void *dewdrop_realloc(void *block, size_t size) {
    if (!block) return dewdrop_malloc(size);
    return charge_block(size) ? realloc(block, size) : NULL;
}

/* ---- For the checker's gcc_edits.h ---- */

void *dewdrop___returned_address(void *address) {
    return address;
}

int dewdrop___always(void) {
    return 1;
}
