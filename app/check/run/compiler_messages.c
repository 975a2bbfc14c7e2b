#include "check/run/compiler_messages.h"

#include "check/run/compiler_advice.h"

#include <string.h>

enum { MOST_MESSAGES = 100, MOST_LETTERS = 400 };

static const char *end_of(span line) {
    return line.text + line.length;
}

/* What follows "NAME:" at the start of the line or of a file's name, or NULL. */
static const char *find_place(span line, const char *source_name) {
    const size_t length = strlen(source_name);
    for (const char *at = line.text; at + length < end_of(line); at++) {
        const bool starts_name = at == line.text || strchr("/ ", at[-1]);
        if (starts_name && strncmp(at, source_name, length) == 0 && at[length] == ':')
            return at + length + 1;
    }
    return NULL;
}

int32_t find_source_line(span line, const char *source_name) {
    const char *const place = find_place(line, source_name);
    return place ? (int32_t)strtol(place, NULL, 10) : 0;
}

/* ---- The linker ---- */

/* The name that the line says is undefined. Its text is NULL for any other line. */
static span find_undefined(span line) {
    static const char *const SIGNS[] = {"undefined reference to ", "undefined symbol: "};
    for (int32_t i = 0; i < COUNT(SIGNS); i++) {
        const char *name = find_in(line, SIGNS[i]);
        if (!name) continue;
        name += strlen(SIGNS[i]);
        name += strspn(name, "`'");
        return (span){name, strcspn(name, "'\n")};
    }
    return (span){NULL, 0};
}

bool is_undefined(const char *text, span name) {
    for (span line; take_line(&text, &line);) {
        const span undefined = find_undefined(line);
        if (undefined.text && are_same(undefined, name)) return true;
    }
    return false;
}

/* Linkers differ in whether they give a line, so the name's first use is looked up. */
static int32_t find_use(const token_list *tokens, span name) {
    for (const token *t = tokens->items; t < tokens->items + tokens->count; t++) {
        if (t->depth > 0 && are_same(t->word, name)) return t->line;
    }
    return 0;
}

/* ---- One line ---- */

/* Each absolute path is cut down to its file's name, and the option in brackets goes. */
static const char *tidy_words(pool *memory, const char *start, const char *end) {
    const char *const option = find_in((span){start, (size_t)(end - start)}, " [-W");
    if (option) end = option;
    end = start + MIN(end - start, MOST_LETTERS);
    char *const text = pool_alloc(memory, (size_t)(end - start) + 1);
    char *kept = text;
    for (const char *at = start; at < end; at++) {
        const bool starts_word = at == start || strchr(" '`\"(", at[-1]);
        if (starts_word && *at == '/' && is_in_word(at[1])) {
            const char *const path_end = at + strcspn(at, " '\"\n");
            for (const char *part = at; part + 1 < MIN(path_end, end); part++) {
                if (*part == '/') at = part + 1;
            }
        }
        *kept++ = *at;
    }
    return text;
}

/* As in "a.c:13:45: error: expected ';'". The text is NULL for a line of another kind. */
static compiler_message read_diagnostic(pool *memory, span line, const char *source_name) {
    const char *const error = find_in(line, "error: ");
    const char *const warning = find_in(line, "warning: ");
    const bool is_error = error && (!warning || error < warning);
    const char *const label = is_error ? error : warning;
    if (!label) return (compiler_message){.text = NULL};
    const span place = {line.text, (size_t)(label - line.text)};
    const bool is_summary = find_in(line, "ld returned") || find_in(line, "linker command failed");
    /* The linker's own warnings, which name no line, are of nothing that the student wrote. */
    const bool has_line = find_in(place, ".c:") || find_in(place, ".h:");
    if (is_summary || (!is_error && !has_line) || find_in(place, "note: "))
        return (compiler_message){.text = NULL};

    compiler_message message = {.kind = is_error ? COMPILER_ERROR : OTHER_WARNING};
    message.text = tidy_words(memory, strchr(label, ' ') + 1, end_of(line));
    const char *const numbers = find_place(place, source_name);
    if (numbers) {
        char *rest;
        message.line = (int32_t)strtol(numbers, &rest, 10);
        if (*rest == ':') message.column = (int32_t)strtol(rest + 1, NULL, 10);
    } else if (*line.text != '/' && has_line) {
        /* It is in another of the student's files, so only the text can say where. */
        message.text = pool_text(memory, "%s (in %.*s)", message.text, (int)strcspn(line.text, ":"),
                                 line.text);
    }
    return message;
}

static compiler_message read_line(pool *memory, span line, const compiler_output *output,
                                  const token_list *tokens) {
    const span name = find_undefined(line);
    if (name.text)
        return (compiler_message){COMPILER_ERROR, find_use(tokens, name),
                                  .text = pool_text(memory, "undefined reference to '%.*s'",
                                                    (int)name.length, name.text)};
    const char *const twice = find_in(line, "multiple definition of ");
    if (twice)
        return (compiler_message){COMPILER_ERROR,
                                  .text = tidy_words(memory, twice, twice + strcspn(twice, ";\n"))};
    return read_diagnostic(memory, line, output->source_name);
}

/* ---- The list ---- */

static bool is_repeated(const message_list *list, const compiler_message *message) {
    for (const compiler_message *other = list->items; other < list->items + list->count; other++) {
        if (other->line != message->line) continue;
        if (strcmp(other->text, message->text) == 0) return true;
        /* One slip often draws several complaints, and they get the same advice. */
        if (other->advice && message->advice && strcmp(other->advice, message->advice) == 0)
            return true;
    }
    return false;
}

/* A misspelt call draws a warning from the compiler, and then the linker's error. */
static bool is_told_by_linker(const compiler_message *message, const char *text) {
    const char *const quote = strchr(message->text, '\'');
    return quote && strstr(message->text, "implicit declaration") &&
           is_undefined(text, (span){quote + 1, strcspn(quote + 1, "'")});
}

static void insert_by_kind(message_list *list, compiler_message message) {
    int32_t place = list->count;
    while (place > 0 && list->items[place - 1].kind > message.kind) place--;
    if (place == MOST_MESSAGES) return;
    list->count = MIN(list->count + 1, MOST_MESSAGES);
    for (int32_t i = list->count - 1; i > place; i--) list->items[i] = list->items[i - 1];
    list->items[place] = message;
}

static bool is_cpp(const char *source, const token_list *tokens) {
    static const char *const HEADERS[] = {"<iostream",    "<fstream",  "<cstdio>",
                                          "<cstdlib>",    "<cstring>", "<ctime>",
                                          "<bits/stdc++", "<vector>",  "<string>"};
    for (int32_t i = 0; i < tokens->count; i++) {
        if (is_at(tokens, i, "using") && is_at(tokens, i + 1, "namespace")) return true;
        if (is_at(tokens, i, "std") && is_at(tokens, i + 1, ":") && is_at(tokens, i + 2, ":"))
            return true;
        if (is_at(tokens, i, "cout") && is_at(tokens, i + 1, "<") && is_at(tokens, i + 2, "<"))
            return true;
    }
    for (span line; take_line(&source, &line);) {
        const bool is_directive = line.text[strspn(line.text, " \t")] == '#';
        for (int32_t i = 0; is_directive && i < COUNT(HEADERS); i++) {
            if (find_in(line, HEADERS[i])) return true;
        }
    }
    return false;
}

message_list read_compiler_messages(pool *memory, const compiler_output *output) {
    message_list list = {pool_alloc(memory, MOST_MESSAGES * sizeof(compiler_message)), 0};
    const token_list tokens = split_source(output->source);
    const char *rest = output->text;
    for (span line; take_line(&rest, &line);) {
        compiler_message message = read_line(memory, line, output, &tokens);
        if (!message.text || is_told_by_linker(&message, output->text)) continue;
        add_advice(memory, &message);
        if (!is_repeated(&list, &message)) insert_by_kind(&list, message);
    }
    const bool has_error = list.count > 0 && list.items[0].kind == COMPILER_ERROR;
    if (output->has_failed && !has_error)
        insert_by_kind(
            &list,
            (compiler_message){COMPILER_ERROR, .text = "the compiler could not finish the build"});
    /* All its other errors would only mislead. */
    if (output->has_failed && is_cpp(output->source, &tokens)) {
        list.count = 1;
        list.items[0].advice = "This program is C++, and not C. The exercise asks for C: use "
                               "<stdio.h>, printf and fscanf.";
    }
    free(tokens.items);
    return list;
}

const compiler_message *find_unset_warning(const message_list *list) {
    for (const compiler_message *m = list->items; m < list->items + list->count; m++) {
        if (strstr(m->text, "uninitialized")) return m;
    }
    return NULL;
}
