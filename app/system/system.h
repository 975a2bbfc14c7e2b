/* What the library leaves to its programs: files, clocks and giving up. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "common/buffer.h"

/* Fails with "FILE:LINE: cause" unless the status is DEW_OK. */
void insist(dew_status status, const char *path, const dew_error *error);
/* Fails if anything written to standard output was lost. */
void flush_output(void);

typedef struct {
    char *bytes; /* the caller's, with a NUL after the last */
    size_t size;
} file_content;

/* These return 0 or an errno. A file past the library's limit gives EFBIG. */
int try_read_file(const char *path, file_content *content);
/* The file is replaced whole or not at all. */
int try_write_file(const char *path, const void *bytes, size_t size);
int try_make_folders(const char *path);

/* In either letter case. */
bool has_ending(const char *path, const char *ending);
/* What follows the last slash. */
const char *name_of(const char *path);
/* The caller's: "." for a bare name. */
char *folder_of(const char *path);

/* These fail instead, and take "-" for standard input or output. */
file_content read_file(const char *path);
void write_file(const char *path, const void *bytes, size_t size);
/* This fails instead too. */
void make_folders(const char *path);

double seconds_now(void);
/* Below 2^53, so that JSON readers keep every digit. */
uint64_t fresh_seed(void);
int32_t core_count(void);
/* NO_COLOR is not set. */
bool is_colour_welcome(void);

#endif
