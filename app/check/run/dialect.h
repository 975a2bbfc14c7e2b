/* Lets a source build here if it builds for its author. Compilers differ in the names that they
 * know, and no one set of names suits every program: one uses `bool` without a header, and the
 * next defines it. So the compiler's complaints decide what a source gets. */
#ifndef DIALECT_H
#define DIALECT_H

#include "check/run/embedded.h"
#include "common/buffer.h"

/* For every compiler, and for clang besides. NULL comes after the last. */
extern const char *const DIALECT_FLAGS[], *const CLANG_FLAGS[];
/* Headers that only stand for another, or for nothing. */
extern const embedded_file OTHER_HEADERS[];

typedef struct {
    uint64_t supplied; /* a bit for each name that we define for it */
    uint64_t hidden;   /* and for each that our headers must leave to it */
} dialect;

/* Adapts it to what the compiler and linker said. False if that changes nothing. */
bool widen_dialect(dialect *d, const char *complaints);
/* What to put before a source. `preprocessed` is from the last try, or "". The caller's. */
char *write_preamble(const dialect *d, const char *preprocessed);

#endif
