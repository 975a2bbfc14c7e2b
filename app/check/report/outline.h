/* What every kind of report says, and in which order. */
#ifndef OUTLINE_H
#define OUTLINE_H

#include "check/grade/result.h"

#define ALL_RIGHT "It does what the exercise asks."
#define NOT_YET_MEANS "\"Not yet\" is no further fault: such a check waits for one that fails."

/* What works, then what fails, and then what waits. A penalty is listed only if it applies. Returns
 * how many. */
int32_t list_checks(const result *r, const check_result *listed[MOST_CHECKS]);
/* Where nothing was run, a list of all that waits would bury the cause. */
bool is_worth_listing(const check_result *c);
const char *name_outcome(outcome o);
/* Such as "3 of 4", or "-20" for a penalty. */
phrase describe_points(const check_result *c);
/* The listed check, at or before `c`, whose earlier failure tells of the same error; or NULL. */
const check_result *find_earlier_telling(const result *r, const check_result *c, const failure *f);
/* The check's first few failures that tell something new. Returns how many. */
int32_t list_new_failures(const result *r, const check_result *c, const failure *told[MOST_SHARES]);
/* Whether the message belongs before the checks, as a likely cause of their failures. */
bool is_urgent(const result *r, const compiler_message *m);
/* The first few that are urgent, or the first few that are not. Returns how many. */
int32_t list_messages(const result *r, bool are_urgent,
                      const compiler_message *shown[MOST_MESSAGES]);
/* The student's name where the download tells it. */
const char *shown_name(const result *r);

/* These texts are the caller's. The first two are NULL where there is nothing to say. */
char *describe_decision(const result *r);
char *describe_next_step(const result *r);
char *describe_checking(const result *r);
/* The failed checks and the notes, on one line. With `is_brief`, only in the task's words. */
char *summarise(const result *r, bool is_brief);

#endif
