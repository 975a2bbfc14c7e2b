/* What the checker asks of the shim for one run, and what the shim tells of it. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MOST_PROCESSES = 64, /* that a run may have when the checker looks */
    SPARE_TASKS = 512,   /* processes and threads that the system lets it start before then */
    CANNOT_FORK = -1     /* the server's reply in place of a status */
};

enum { MOST_MEGABYTES = 512, MOST_OUTPUT_MEGABYTES = 4 };

/* How far a stack has grown. Levels are about the depth of calls, whatever the frames' size. */
typedef struct {
    int64_t bytes, levels;
} stack_size;

typedef struct {
    int64_t clock; /* what time() gives at the start */
    int64_t most_steps;
    stack_size most_stack;
    int64_t most_microseconds; /* of processor time */
    bool has_garbage;          /* in memory from malloc */
    char substitute[32];       /* if not empty, it is opened instead of any file that is missing */
} shim_request;

/* The C library's work is charged in steps too. */
typedef enum {
    ROLLING,
    PRINTING,
    READING_INPUT,
    OPENING,
    ALLOCATING,
    WAITING,
    ACTIVITIES
} activity;

typedef enum {
    NO_INCIDENT,
    /* The program goes on after these. */
    BAD_INDEX,
    OUTSIDE_VARIABLE,
    OUTSIDE_BLOCK,
    OUTSIDE_SOMETHING,
    USE_AFTER_FREE,
    USE_AFTER_RETURN,
    USE_AFTER_SCOPE,
    OVERLAPPING_COPY,
    /* These end it. */
    OUT_OF_STEPS,
    OUT_OF_TIME,
    OUT_OF_STACK,
    TOO_MUCH_OUTPUT,
    DOUBLE_FREE,
    BAD_FREE,
    NULL_POINTER,
    BAD_POINTER,
    DIVISION_BY_ZERO,
    ABORTED,
    BROKEN_MEMORY
} incident_kind;

_Static_assert(OUT_OF_STACK == 11 && TOO_MUCH_OUTPUT == 12 && BAD_POINTER == 16 &&
                   DIVISION_BY_ZERO == 17,
               "app/student/engine/sandbox.ts has these numbers");

typedef struct {
    incident_kind kind;
    uint64_t address; /* of the student's instruction, or 0 */
    int32_t line;     /* The checker finds it from the address. */
    int64_t index;
    uint8_t is_write, is_before; /* Not bool, since a wild program may write anything here. */
    char variable[40];
} incident;

enum { MOST_INCIDENTS = 24 };

typedef struct {
    int64_t steps;
    int64_t steps_for[ACTIVITIES];
    stack_size stack;
    int64_t rolls;
    int32_t seedings, repeated_seeds;
    char missing_file[128]; /* the first that it could not open for reading */
    incident fatal;
    /* Where it ran out of steps, `fatal` has the loop's first address, and this its last. */
    uint64_t loop_end;
    incident strays[MOST_INCIDENTS]; /* one for each instruction */
    int32_t stray_count;
} shim_report;

/* The fork server reads requests from one pipe, and writes replies to another. */
enum { REQUEST_PIPE = 3, REPLY_PIPE = 4 };

typedef struct {
    int32_t status; /* as wait() gives it */
    shim_report report;
} server_reply;

#endif
