/* All that is known of a program: its source, what the compiler said, and what it did on each
 * input. The checks see nothing else, so whoever can fill one in can have a program marked: the
 * command, the students' page, or a test that has stored the runs. */
#ifndef TRANSCRIPT_H
#define TRANSCRIPT_H

#include "check/pool.h"
#include "check/submission/c_tokens.h"
#include "common/wording.h"

/* ---- One run ---- */

typedef struct {
    const char *file;      /* It stands in the current folder under each of the exercise's names. */
    const char *typed;     /* Standard input has this text, and then many presses of Enter. */
    int64_t clock;         /* what time() gives at the start. It decides a seeded rand() too. */
    bool substitutes_file; /* The file is opened in place of any that is missing. */
    bool has_garbage;      /* Unset variables and memory from malloc hold garbage, not zeros. */
    bool is_long;          /* It gets the full limit, whatever earlier runs did. */
    bool waits;            /* An executable has the real clock, so a second must pass first. */
    int32_t repeat;        /* tells apart runs that are otherwise the same */
} run_input;

typedef enum {
    RUN_ENDED,   /* by itself, with any status */
    RUN_CRASHED, /* A bad free is a crash too, as it is for the student. */
    RUN_ENDLESS, /* It passed a limit: of steps, time, stack, output, memory or files. */
    RUN_SKIPPED  /* It could not start, or has been stopped too often to be run again. */
} run_ending;

typedef struct {
    const char *id; /* crash, hang, stops, out-of-memory or memory; NULL where there is no error */
    phrase text;    /* a clause, such as "it crashes: it divides by zero" */
    int32_t line;   /* in the main source, or 0 */
} runtime_error;

enum { MOST_STRAYS = 12 };

typedef struct {
    run_input input;
    char *output; /* from malloc; all that it printed, even if it then crashed or was stopped */
    run_ending ending;
    runtime_error fatal; /* Why it did not end; or that it failed before it printed anything. */
    runtime_error strays[MOST_STRAYS]; /* uses of memory after which it went on; no two alike */
    int32_t stray_count;
    bool has_read_keys;
    /* The rest is known only of a source. */
    int64_t steps;
    int64_t rolls;          /* calls of rand */
    int32_t seedings;       /* calls of srand */
    int32_t repeated_seeds; /* of those, with the same seed as the one before */
    char missing_file[128]; /* the first that it could not open for reading */
} run_record;

/* ---- The source ---- */

typedef enum {
    COMPILER_ERROR,
    SERIOUS_WARNING, /* of a kind that makes programs go wrong */
    OTHER_WARNING
} message_kind;

typedef struct {
    message_kind kind;
    int32_t line, column; /* in the main source, or 0 */
    const char *text;     /* the compiler's own words, on one line, without the place */
    const char *advice;   /* a plain sentence for a beginner, or NULL */
} compiler_message;

/* ---- The whole ---- */

typedef struct {
    pool memory;             /* owns all that the transcript points at */
    const char *source;      /* the main one, in UTF-8 and with LF; NULL for an executable */
    const char *source_name; /* likewise */
    token_list tokens;       /* after the preprocessor */
    compiler_message *messages;
    int32_t message_count;
    bool is_built;
    const char *notes[4]; /* what could not be checked, as clauses; NULL after the last */
    double seconds;       /* --time, which scales the limit on steps */

    /* Makes a run. The record's `input` is filled in for it. */
    run_record (*run)(void *runner, const run_input *input, int64_t most_steps);
    /* The compiler's warning of a variable that is used unset, or NULL. May itself be NULL. */
    const compiler_message *(*find_unset_variable)(void *runner);
    void *runner;

    const run_record **runs;
    int32_t run_count, run_capacity;
} transcript;

#define DEFAULT_SECONDS 3.0

/* The run on that input, which is made the first time that it is asked for. Its output has no
 * terminal codes. It is borrowed, and never changes. */
const run_record *run_on(transcript *t, const run_input *input);
void add_note(transcript *t, const char *clause);
void clear_transcript(transcript *t);

#endif
