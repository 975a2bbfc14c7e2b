/* Finds what $CC can do, by building and running an empty program with it. */
#ifndef FIND_COMPILER_H
#define FIND_COMPILER_H

#include "check/run/compiler.h"

/* Fails if it can build nothing that runs. */
compiler find_compiler(void);

#endif
