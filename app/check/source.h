/* What can be told from C source without compiling it. */
#ifndef SOURCE_H
#define SOURCE_H

#include "check/text.h"

typedef struct {
    span word;
    int32_t line;
    int32_t depth; /* of braces; a brace itself counts as outside */
} token;

/* All but the comments, the spacing and the #include lines. */
typedef struct {
    token *items; /* the caller's; their words are borrowed from the source */
    int32_t count, capacity;
} token_list;

token_list split_source(const char *source);

/* The first of the words, a list that ends with NULL, to stand in the source; or NULL. */
const token *find_any(const token_list *source, const char *const words[]);
bool defines(const token_list *source, const char *function);
/* Whether a call of the function can lead to one that calls itself, directly or not. */
bool recurses(const token_list *source, const char *function);
/* The first name that it gives fopen as a literal, as a text that is the caller's; or NULL. */
char *file_opened(const token_list *source);
/* It takes chance from where no seed of ours reaches. */
bool has_own_chance(const token_list *source);
/* Equal for sources that differ only in names, comments and spacing. */
uint64_t fingerprint(const token_list *source);

#endif
