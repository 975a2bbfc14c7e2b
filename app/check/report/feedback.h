/* The folder of a class's reports. It keeps each student's result, so that a later run, such as on
 * one resubmission, brings the class up to date and loses nobody. */
#ifndef FEEDBACK_H
#define FEEDBACK_H

#include "check/grade/result.h"
#include "check/report/own_folder.h"

typedef struct {
    own_folder folder;
    const exercise *task;
    result_list stored; /* from earlier runs, each at the index that its file is numbered by */
} feedback;

/* Fails now, rather than after the marking, if the folder cannot be used. */
feedback open_feedback(const char *path, const exercise *task);
/* The whole class: those results, and the stored ones of other students. A new result takes over
 * the decision of the one that it replaces. The array is the caller's, and its items are borrowed.
 */
result_list merge_results(const feedback *f, const result_list *marked);
/* Takes what merge_results gave. */
void write_feedback(feedback *f, const result_list *class);
void close_feedback(feedback *f);

#endif
