/* Reads what gcc, clang and their linkers print. */
#ifndef COMPILER_MESSAGES_H
#define COMPILER_MESSAGES_H

#include "check/run/transcript.h"

typedef struct {
    compiler_message *items; /* The pool owns them, and their texts. */
    int32_t count;
} message_list;

typedef struct {
    const char *text;        /* as printed in the C locale */
    const char *source;      /* the main one */
    const char *source_name; /* as the compiler calls it */
    bool has_failed;         /* The list then starts with an error, whatever the text. */
} compiler_output;

/* Errors come first, and then the serious warnings. No two are alike, and none has a path. */
message_list read_compiler_messages(pool *memory, const compiler_output *output);

/* The first that tells of a variable which is used before it is set, or NULL. */
const compiler_message *find_unset_warning(const message_list *list);
/* Whether the linker says that it found no definition of that name. */
bool is_undefined(const char *text, span name);
/* The number in the line's first NAME:LINE, or 0. */
int32_t find_source_line(span line, const char *source_name);

#endif
