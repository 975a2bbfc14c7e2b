/* How a process ended, as seen from outside. */
#ifndef ENDING_H
#define ENDING_H

typedef enum {
    NOT_ENDED,
    EXITED,
    CRASHED,
    TIMED_OUT,
    USED_TOO_MUCH_MEMORY,
    USED_TOO_MUCH_DISK,
    STARTED_TOO_MANY,
    PRINTED_TOO_MUCH,
    NEVER_STARTED
} ending;

#endif
