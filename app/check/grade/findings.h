/* From observations to findings, and from those to a mark. Nothing here runs a program. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "check/grade/exercise.h"

/* An observation, and where it was made. */
typedef struct {
    observation what;
    const test_case *c;  /* NULL for one about the source */
    const case_run *run; /* likewise */
    int32_t source_line; /* or 0 */
    char *picture;       /* of the trail, or NULL */
} evidence;

typedef struct {
    evidence *items;
    int32_t count, capacity;
} evidence_list;

/* One cause, however many cases and symptoms it has. */
typedef struct {
    evidence witness; /* the smallest case that shows it */
    extent extent;
    int32_t points;
} finding;

enum { MOST_FINDINGS = 32 };

typedef struct {
    finding items[MOST_FINDINGS];
    int32_t count;
} finding_list;

/* The result is good until the next is added. */
evidence *add_evidence(evidence_list *all, evidence added);
/* Whether some evidence proves that fault. */
bool is_proved(const evidence_list *all, fault id);
/* Drops the evidence that another fault explains, and renames that from the extra cases. */
void weigh_evidence(evidence_list *all);
/* `case_count` is how many of the exercise's own cases ran. */
finding_list gather_findings(const evidence_list *all, int32_t case_count);
/* Sets their points, puts the gravest first, and returns the mark. */
int32_t score(finding_list *findings, const rubric *r);

#endif
