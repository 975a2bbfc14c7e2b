/* Simulated programs. Each answers as a student's would, with any set of slips in it, so that
 * thousands can be marked with no compiler. */
#ifndef MODEL_H
#define MODEL_H

#include "check/exercise/exercise.h"

/* A bit for each of a model's slips. */
typedef uint64_t slip_set;
#define SLIP(number) ((slip_set)1 << (number))

typedef struct {
    const char *name;
    const char *fails; /* the id of a check that it fails, when it is the only slip */
} slip;

typedef struct {
    const char *name;
    const exercise *task;
    const slip *slips;
    int32_t slip_count;
    slip_set impossible; /* in a program of this style */
    /* Pairs that are not two independent slips. The one after the last is empty. */
    const slip_set *entangled;
    run_record (*run)(slip_set slips, const run_input *input);
    /* Enough of a source for the checks that read it. The text is the caller's. */
    char *(*write_source)(slip_set slips);
} model;

extern const model RANDOM_WALKER, BACKTRACKER, BUBBLE_BREAKER;

static inline void end_badly(run_record *run, run_ending ending) {
    run->ending = ending;
    run->fatal = ending == RUN_CRASHED ? (runtime_error){"crash", {"it crashes"}, 1}
                                       : (runtime_error){"hang", {"it does not end"}, 0};
}

/* Only the first at each line is reported. */
static inline void add_stray(run_record *run, int32_t line) {
    for (int32_t i = 0; i < run->stray_count; i++) {
        if (run->strays[i].line == line) return;
    }
    run->strays[run->stray_count++] = (runtime_error){"memory", {"it reads past an array"}, line};
}

#endif
