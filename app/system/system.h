/* What the library leaves to its programs: files, clocks and giving up. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "system/files.h"

/* Fails with "FILE:LINE: cause" unless the status is DEW_OK. */
void insist(dew_status status, const char *path, const dew_error *error);
/* Fails if anything written to standard output was lost. */
void flush_output(void);

double seconds_now(void);
/* Below 2^53, so that JSON readers keep every digit. */
uint64_t fresh_seed(void);
int32_t core_count(void);
/* NO_COLOR is not set. */
bool is_colour_welcome(void);

#endif
