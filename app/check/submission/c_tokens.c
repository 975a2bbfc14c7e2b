#include "check/submission/c_tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool is_in_word(char c) {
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

static void add_token(token_list *list, span word, int32_t line) {
    const token *const last = list->count > 0 ? &list->items[list->count - 1] : NULL;
    int32_t depth = last ? last->depth + (*last->word.text == '{') : 0;
    if (*word.text == '}' && depth > 0) depth--;
    list->items = grow(list->items, &list->capacity, list->count + 1, sizeof(token));
    list->items[list->count++] = (token){word, line, depth};
}

token_list split_source(const char *source) {
    token_list list = {0};
    int32_t line = 1;
    for (const char *at = source + (starts_with(source, "\uFEFF") ? 3 : 0); *at != '\0';) {
        const char *const end = end_of_token(at);
        if (!is_passed_over(at)) add_token(&list, (span){at, (size_t)(end - at)}, line);
        for (; at < end; at++) line += *at == '\n';
    }
    return list;
}

/* The preprocessor says where its text comes from in lines such as: # 12 "bubbles.c" */
token_list split_preprocessed(const char *text) {
    token_list list = {0};
    const char *main_name = NULL; /* The main source is the first of the student's files. */
    bool is_main = false;
    bool is_students = false;
    int32_t number = 0;
    for (span line; take_line(&text, &line); number++) {
        const char *const quote = starts_with(line.text, "# ") ? find_in(line, "\"") : NULL;
        if (quote) {
            number = (int32_t)strtol(line.text + 1, NULL, 10) - 1;
            is_students = !strchr("/<", quote[1]);
            if (is_students && !main_name) main_name = quote;
            is_main = is_students && strncmp(quote, main_name, strcspn(quote + 1, "\"") + 2) == 0;
        }
        if (!is_students || *line.text == '#') continue;
        for (const char *at = line.text; at < line.text + line.length; at = end_of_token(at)) {
            if (!is_passed_over(at))
                add_token(&list, (span){at, (size_t)(end_of_token(at) - at)}, is_main ? number : 0);
        }
    }
    return list;
}

bool are_same(span a, span b) {
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

bool is_at(const token_list *source, int32_t index, const char *word) {
    return index >= 0 && index < source->count &&
           are_same(source->items[index].word, (span){word, strlen(word)});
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

/* A definition is a name and parentheses at the top level, and then a brace. In the old style, the
 * parameters' declarations stand in between. */
function_list list_functions(const token_list *source) {
    function_list all = {0};
    int32_t parentheses = 0;
    int32_t opening = 0;
    int32_t name = -1;
    for (int32_t i = 1; i < source->count; i++) {
        if (source->items[i].depth > 0) continue;
        if (is_at(source, i, "(") && parentheses++ == 0) opening = i;
        if (is_at(source, i, ")") && parentheses > 0 && --parentheses == 0 &&
            i + 1 < source->count &&
            (is_at(source, i + 1, "{") || is_in_word(*source->items[i + 1].word.text)))
            name = opening - 1;
        const bool may_be_body = is_at(source, i - 1, ")") || is_at(source, i - 1, ";");
        if (name < 0 || !is_at(source, i, "{") || !may_be_body) continue;
        int32_t end = i + 1;
        while (end < source->count && source->items[end].depth > 0) end++;
        all.items = grow(all.items, &all.capacity, all.count + 1, sizeof(function));
        all.items[all.count++] = (function){source->items[name].word, name, i + 1, end};
    }
    return all;
}

const function *find_function(const function_list *all, span name) {
    for (int32_t i = 0; i < all->count; i++) {
        if (are_same(all->items[i].name, name)) return &all->items[i];
    }
    return NULL;
}

bool defines_main(const char *source) {
    const token_list tokens = split_source(source);
    const function_list functions = list_functions(&tokens);
    const bool has_it = find_function(&functions, (span){"main", strlen("main")}) ||
                        find_function(&functions, (span){"_tmain", strlen("_tmain")});
    free(functions.items);
    free(tokens.items);
    return has_it;
}
