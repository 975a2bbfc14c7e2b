#include "check/run/gcc_edits.h"

#include "check/submission/c_tokens.h"

char *keep_returned_address(const char *source, int32_t line) {
    const token_list tokens = split_source(source);
    text_buffer text = {0};
    const char *copied = source;
    for (int32_t i = 0; i + 1 < tokens.count; i++) {
        if (!is_at(&tokens, i, "return")) continue;
        int32_t end = i + 1;
        while (end + 1 < tokens.count && !is_at(&tokens, end, ";")) end++;
        if (end == i + 1 || line < tokens.items[i].line || line > tokens.items[end].line) continue;
        const char *const value = tokens.items[i + 1].word.text;
        const char *const semicolon = tokens.items[end].word.text;
        append(&text, "%.*s __returned_address(%.*s)", (int)(value - copied), copied,
               (int)(semicolon - value), value);
        copied = semicolon;
        i = end;
    }
    append(&text, "%s", copied);
    free(tokens.items);
    return finish_text(&text);
}

static bool is_empty_body(const token_list *tokens, int32_t i) {
    if (is_at(tokens, i, "{")) i += is_at(tokens, i + 1, ";") ? 2 : 1;
    return is_at(tokens, i, ";") || is_at(tokens, i, "}");
}

/* The call to put in, if the tokens from `i` are an empty loop; or NULL. */
static const char *choose_call(const token_list *tokens, int32_t i) {
    if (!is_at(tokens, i + 1, "(")) return NULL;
    if (is_at(tokens, i, "while") && is_at(tokens, i + 3, ")") && is_empty_body(tokens, i + 4))
        return "__always() && ";
    const bool is_bare = is_at(tokens, i + 2, ";") && is_at(tokens, i + 3, ";");
    if (is_at(tokens, i, "for") && is_bare && is_at(tokens, i + 4, ")") &&
        is_empty_body(tokens, i + 5))
        return "__always()";
    return NULL;
}

char *fill_empty_loops(const char *source) {
    const token_list tokens = split_source(source);
    text_buffer text = {0};
    const char *copied = source;
    for (int32_t i = 0; i < tokens.count; i++) {
        const char *const call = choose_call(&tokens, i);
        if (!call) continue;
        const char *const condition =
            tokens.items[i + (is_at(&tokens, i, "for") ? 3 : 2)].word.text;
        append(&text, "%.*s%s", (int)(condition - copied), copied, call);
        copied = condition;
    }
    append(&text, "%s", copied);
    free(tokens.items);
    return finish_text(&text);
}
