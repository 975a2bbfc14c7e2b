/* The values of options and operands. Each getter refuses a malformed one as a wrong call. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "cli/command.h"

#define JSON_OPTION                                                                                \
    { "json", NULL, "print one JSON object a line", 0 }
#define THREADS_OPTION                                                                             \
    { "threads", "N", "how many threads (default: one for each core)", 0 }
#define PICTURE_OPTION                                                                             \
    { "output", "OUT", "the picture to write: .png, .svg or .pdf", 'o' }
#define SEED_OPTION                                                                                \
    { "seed", "N", "repeat a run exactly", 0 }

bool has_option(const cli_call *call, const char *name);
const char *text_option(const cli_call *call, const char *name); /* NULL where it is not given */
int64_t number_option(const cli_call *call, const char *name, int64_t least, int64_t most,
                      int64_t fallback);
double decimal_option(const cli_call *call, const char *name, double least, double most,
                      double fallback);
/* "R,C" or "RxC". Returns false where the option is not given. */
bool pair_option(const cli_call *call, const char *name, int32_t least, int32_t most,
                 dew_cell *pair);
/* The index of the name that was given, or 0. `name_at` returns NULL past the last. */
int32_t choice_option(const cli_call *call, const char *name, const char *(*name_at)(int32_t));
/* --seed, or else a fresh one that JSON readers can hold. */
uint64_t seed_option(const cli_call *call);
int32_t threads_option(const cli_call *call);
const char *picture_option(const cli_call *call);
/* Tells someone at a terminal how to repeat a run that had no --seed. */
void report_seed(const cli_call *call, uint64_t seed);

int64_t parse_number(const cli_call *call, const char *what, const char *text, int64_t least,
                     int64_t most);
/* A wrong call unless there is a screen, and keys. Where the FILE is -, they come from /dev/tty. */
void expect_terminal(const cli_call *call);
void forbid_together(const cli_call *call, const char *one, const char *other);

/* What to call a game that comes from that FILE. */
const char *title_of(const char *path);

#endif
