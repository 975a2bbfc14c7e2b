/* A source's bytes as the text that the compiler and the report get. */
#ifndef SOURCE_TEXT_H
#define SOURCE_TEXT_H

#include <stddef.h>

/* With LF for each line end, and no byte order mark or NUL. UTF-16 is known by its mark, and
 * becomes UTF-8; other bytes stay as they are. The text is the caller's. */
char *decode_source(const char *bytes, size_t size);

#endif
