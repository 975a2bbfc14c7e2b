#include "check/source.h"

#include <dewdrop/random.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_in_word(char c) {
    return isalnum((uint8_t)c) || c == '_' || (uint8_t)c > 0x7F;
}

static bool is_passed_over(const char *at) {
    return isspace((uint8_t)*at) || starts_with(at, "/*") || starts_with(at, "//") ||
           (*at == '#' && starts_with(at + 1 + strspn(at + 1, " \t"), "include"));
}

/* A word, a comment, a literal, an #include line, or else one character. */
static const char *end_of_token(const char *at) {
    const char *end = at + 1;
    if (starts_with(at, "/*"))
        return strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at + strlen(at);
    if (!isspace((uint8_t)*at) && is_passed_over(at)) return at + strcspn(at, "\r\n");
    if (*at == '"' || *at == '\'') {
        while (*end && *end != *at && *end != '\n') end += *end == '\\' && end[1] ? 2 : 1;
        return *end ? end + 1 : end;
    }
    while (is_in_word(*at) && is_in_word(*end)) end++;
    return end;
}

token_list split_source(const char *source) {
    token_list list = {0};
    int32_t line = 1;
    int32_t depth = 0;
    for (const char *at = source + (starts_with(source, "\uFEFF") ? 3 : 0); *at != '\0';) {
        const char *const end = end_of_token(at);
        if (!is_passed_over(at)) {
            depth -= *at == '}' && depth > 0;
            list.items = grow(list.items, &list.capacity, list.count + 1, sizeof(token));
            list.items[list.count++] = (token){{at, (size_t)(end - at)}, line, depth};
            depth += *at == '{';
        }
        for (; at < end; at++) line += *at == '\n';
    }
    return list;
}

static bool are_same(span a, span b) {
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

static bool is_at(const token_list *source, int32_t index, const char *word) {
    return index < source->count && are_same(source->items[index].word, (span){word, strlen(word)});
}

const token *find_any(const token_list *source, const char *const words[]) {
    for (int32_t i = 0; i < source->count; i++) {
        for (const char *const *word = words; *word; word++) {
            if (is_at(source, i, *word)) return &source->items[i];
        }
    }
    return NULL;
}

/* ---- Functions ---- */

enum { MOST_FUNCTIONS = 512 };

typedef struct {
    span name;
    int32_t body; /* its first token after the brace */
    enum { UNSEEN, CALLING, DONE } state;
} function;

/* A body is a brace at the top level after a closing parenthesis; its name is before the opening
 * one. */
static int32_t list_functions(const token_list *source, function found[MOST_FUNCTIONS]) {
    int32_t count = 0;
    int32_t parentheses = 0;
    int32_t name = -1;
    for (int32_t i = 1; i < source->count && count < MOST_FUNCTIONS; i++) {
        if (source->items[i].depth > 0) continue;
        if (is_at(source, i, "(") && parentheses++ == 0) name = i - 1;
        parentheses -= is_at(source, i, ")") && parentheses > 0;
        if (name >= 0 && is_at(source, i, "{") && is_at(source, i - 1, ")"))
            found[count++] = (function){source->items[name].word, i + 1, UNSEEN};
    }
    return count;
}

static function *find_function(function all[], int32_t count, span name) {
    for (int32_t i = 0; i < count; i++) {
        if (are_same(all[i].name, name)) return &all[i];
    }
    return NULL;
}

bool defines(const token_list *source, const char *name) {
    function all[MOST_FUNCTIONS];
    return find_function(all, list_functions(source, all), (span){name, strlen(name)});
}

static bool leads_to_cycle(const token_list *source, function all[], int32_t count,
                           function *caller) {
    if (!caller || caller->state != UNSEEN) return caller && caller->state == CALLING;
    caller->state = CALLING;
    for (int32_t i = caller->body; i < source->count && source->items[i].depth > 0; i++) {
        if (is_at(source, i + 1, "(") &&
            leads_to_cycle(source, all, count, find_function(all, count, source->items[i].word)))
            return true;
    }
    caller->state = DONE;
    return false;
}

bool recurses(const token_list *source, const char *name) {
    function all[MOST_FUNCTIONS];
    const int32_t count = list_functions(source, all);
    return leads_to_cycle(source, all, count,
                          find_function(all, count, (span){name, strlen(name)}));
}

/* ---- The rest ---- */

char *file_opened(const token_list *source) {
    for (int32_t i = 0; i + 2 < source->count; i++) {
        const span literal = source->items[i + 2].word;
        if (!is_at(source, i, "fopen") || *literal.text != '"' || literal.length < 3) continue;
        char *const name = format_text("%.*s", (int)literal.length - 2, literal.text + 1);
        for (char *at = name; (at = strstr(at, "\\\\")); at++) memmove(at, at + 1, strlen(at));
        return name;
    }
    return NULL;
}

bool has_own_chance(const token_list *source) {
    if (!find_any(source, (const char *[]){"rand", "random", NULL}) &&
        find_any(source, (const char *[]){"gettimeofday", "clock_gettime", "timespec_get", NULL}))
        return true;
    return find_any(source,
                    (const char *[]){"\"/dev/urandom\"", "\"/dev/random\"", "getrandom",
                                     "getentropy", "arc4random", "arc4random_uniform", "__rdtsc",
                                     "__builtin_ia32_rdtsc", "pthread_create", NULL});
}

/* A name counts only as its place among the names of its function, in the order that they come. */
uint64_t fingerprint(const token_list *source) {
    enum { MOST_NAMES = 256 };
    span names[MOST_NAMES];
    int32_t count = 0;
    uint64_t hash = 0;
    for (int32_t i = 0; i < source->count; i++) {
        const span word = source->items[i].word;
        if (is_in_word(*word.text) && !isdigit((uint8_t)*word.text)) {
            int32_t place = 0;
            while (place < count && !are_same(names[place], word)) place++;
            if (place == count && count < MOST_NAMES) names[count++] = word;
            hash = dew_mix(hash + 256 + (uint64_t)place);
        } else {
            for (size_t at = 0; at < word.length; at++)
                hash = dew_mix(hash + (uint8_t)word.text[at]);
        }
        if (source->items[i].depth == 0 && strchr("};", *word.text)) count = 0;
    }
    return hash;
}
