/* What this platform's parts of the shim share. */
#ifndef NATIVE_H
#define NATIVE_H

#include "shim.h"

/* The innermost call in the student's code that is under way, or 0. */
uint64_t native_find_caller(void);
void native_catch_signals(void);
void native_listen_to_sanitizer(void);

#endif
