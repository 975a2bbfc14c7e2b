/* A result as text: to pass it from a worker, and to keep it in a feedback folder for a later run.
 * docs/formats.md has the format. */
#ifndef PACKED_RESULT_H
#define PACKED_RESULT_H

#include "check/grade/result.h"

/* The text is the caller's. */
text_buffer pack_result(const result *r);
/* Takes over the text, which is from malloc. Returns NULL if it is no whole result. */
result *unpack_result(char *text);

#endif
