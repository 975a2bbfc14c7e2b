/* What the checker and the fork server in shim.c tell each other, through two pipes. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include <stdbool.h>
#include <stdint.h>

enum { REQUEST_PIPE = 3, REPLY_PIPE = 4 };

typedef struct {
    uint64_t dice; /* decides all that rand() and the clocks give */
    int64_t most_rolls;
    int64_t most_microseconds; /* of processor time */
    char substitute[32];       /* if not empty, it is opened instead of any file that is missing */
} server_request;

/* What a program did with the shim's functions. */
typedef struct {
    int64_t rolls;
    uint32_t seed;          /* that srand had been given at the last roll, or 0 */
    int32_t repeated_seeds; /* how often srand got the same again, with rolls in between */
    bool is_stuck;          /* it was stopped at most_rolls */
    char missing_file[128]; /* the first that it could not open for reading */
} library_use;

typedef struct {
    int32_t status; /* as wait() gives it */
    int64_t microseconds;
    library_use use;
} server_reply;

#endif
