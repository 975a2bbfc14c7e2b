/* C source as tokens and functions. */
#ifndef C_TOKENS_H
#define C_TOKENS_H

#include "check/text.h"

typedef struct {
    span word;
    int32_t line;  /* 0 outside the main source */
    int32_t depth; /* of braces; a brace itself counts as outside */
} token;

/* All but the comments, the spacing and the #include lines. */
typedef struct {
    token *items; /* the caller's; their words are borrowed from the source */
    int32_t count, capacity;
} token_list;

token_list split_source(const char *source);
/* What `cc -E` printed, without the system's headers. */
token_list split_preprocessed(const char *text);

bool is_in_word(char c);
bool are_same(span a, span b);
/* False for an index outside the list. */
bool is_at(const token_list *source, int32_t index, const char *word);
/* The first of the words, a list that ends with NULL, to stand in the source; or NULL. */
const token *find_any(const token_list *source, const char *const words[]);

typedef struct {
    span name;
    int32_t head;      /* the index of its name */
    int32_t body, end; /* of the first token after its opening brace, and of its closing brace */
} function;

typedef struct {
    function *items; /* the caller's */
    int32_t count, capacity;
} function_list;

function_list list_functions(const token_list *source);
const function *find_function(const function_list *all, span name);
bool defines_main(const char *source);

#endif
