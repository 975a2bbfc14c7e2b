/* Looks in C source for what the Bubble Breaker exercise forbids. */
#include "check/exercise.h"

#include <ctype.h>
#include <string.h>

static const char *const STRUCTURES[] = {"struct", "union", NULL};
static const char *const ALLOCATORS[] = {
    "malloc",        "calloc",         "realloc", "reallocarray", "alloca",
    "aligned_alloc", "posix_memalign", "strdup",  "strndup",      "getline",
    "getdelim",      "asprintf",       "mmap",    "sbrk",         NULL};

static bool is_among(const char *word, size_t length, const char *const names[]) {
    while (*names && (strlen(*names) != length || strncmp(*names, word, length) != 0)) names++;
    return *names;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* A word, a comment, a literal, an #include line, or else one character. */
static const char *end_of_token(const char *at) {
    const char *end = at + 1;
    if (starts_with(at, "/*"))
        return strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at + strlen(at);
    if (starts_with(at, "//") || (*at == '#' && starts_with(end + strspn(end, " \t"), "include")))
        return at + strcspn(at, "\r\n");
    if (*at == '"' || *at == '\'') {
        while (*end && *end != *at && *end != '\n') end += *end == '\\' && end[1] ? 2 : 1;
        return *end ? end + 1 : end;
    }
    while ((isalnum((uint8_t)*at) || *at == '_') && (isalnum((uint8_t)*end) || *end == '_')) end++;
    return end;
}

char *find_structures_or_allocation(const char *source) {
    int32_t line = 1;
    for (const char *at = source; *at;) {
        const size_t length = (size_t)(end_of_token(at) - at);
        const bool is_structure = is_among(at, length, STRUCTURES);
        if (is_structure || is_among(at, length, ALLOCATORS)) {
            return format_text("line %d has '%.*s', but the exercise allows no %s", line,
                               (int)length, at, is_structure ? "structures" : "dynamic memory");
        }
        for (const char *const end = at + length; at < end; at++) line += *at == '\n';
    }
    return NULL;
}
