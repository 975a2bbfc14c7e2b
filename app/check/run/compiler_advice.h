/* Plain words for the compiler's messages that beginners meet most. */
#ifndef COMPILER_ADVICE_H
#define COMPILER_ADVICE_H

#include "check/run/transcript.h"

/* Sets its `advice` if there is any, and makes a warning serious if its kind is. */
void add_advice(pool *memory, compiler_message *message);

#endif
