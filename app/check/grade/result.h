/* One hand-in's result: all that any report is made from. */
#ifndef RESULT_H
#define RESULT_H

#include "check/grade/rubric.h"

typedef enum { PASSED, FAILED, NOT_YET } outcome;

typedef struct {
    const char *id, *title, *meaning;
    check_kind kind;
    outcome outcome;
    int32_t points, earned;
    /* What the mark loses by its failure, with the points of the checks that wait for it. These add
     * up to all that is lost. */
    int32_t lost;
    int32_t waits_for; /* the failed check that it waits for, or NO_CHECK */
    failure failures[MOST_SHARES];
    int32_t failure_count;
    const char *passed_cases; /* their names, a line each */
} check_result;

/* The teacher's last word on a mark. Both are NULL where there is none. */
typedef struct {
    const char *change; /* "70" sets the mark, and "-10" or "+5" moves it */
    const char *reason;
} decision;

enum { MOST_MESSAGES = 12, MOST_NOTES = 8 };

typedef struct {
    pool memory;
    const char *student;
    const char *name, *id; /* as far as the download tells; else "" */
    const char *lateness;  /* what the course site says of late work, or NULL */
    const char *remark;    /* on which of its attempts and programs was marked, or NULL */
    bool is_from_moodle;
    const char *version, *rubric_name, *file_name;
    uint64_t seed;
    bool is_strict, is_repeatable;
    const char *trouble; /* Where we could not check it, why not. Then it has no checks. */
    int32_t checked_mark;
    const char *replaced; /* what became of an earlier, other program of the student's; or NULL */
    decision decision;
    int32_t mark;                     /* after the decision */
    check_result checks[MOST_CHECKS]; /* in the exercise's order */
    int32_t check_count;
    const char *source, *source_name, *other_sources; /* or NULL */
    compiler_message messages[MOST_MESSAGES];
    int32_t message_count;
    const char *notes[MOST_NOTES]; /* clauses; NULL after the last */
} result;

typedef struct {
    result **items;
    int32_t count, capacity;
} result_list;

/* NOLINTBEGIN(bugprone-macro-parentheses): c is a name that it declares. */
#define FOR_EACH_CHECK(c, r)                                                                       \
    for (const check_result *c = (r)->checks; c < (r)->checks + (r)->check_count; c++)
/* NOLINTEND(bugprone-macro-parentheses) */

void add_result_note(result *r, const char *clause);
/* The failed checks, the costliest first. Returns how many. */
int32_t list_findings(const result *r, const check_result *findings[MOST_CHECKS]);
/* A failure and its hint, as a text that is the caller's. */
char *describe_failure(const failure *f);
bool has_failure(const result *r);
/* It has none if we could not check it, unless the teacher has set one. */
bool has_mark(const result *r);

/* Sets the mark from the checker's, within 0 and the full mark. It copies the texts. */
void decide(result *r, decision d);
void free_result(result *r);

void add_result(result_list *list, result *r);
/* Frees each result too. */
void clear_results(result_list *list);

#endif
