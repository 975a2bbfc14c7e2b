/* The sheet that a course site exports, filled in for it to take back. */
#ifndef ROSTER_H
#define ROSTER_H

#include "check/class.h"
#include "check/sheet/csv_table.h"

typedef struct {
    const char *path;
    csv_table table;
    int32_t mark_column, comment_column; /* the second is -1 where there is none */
    int32_t points_row;                  /* Canvas's; or 0 */
    int32_t *hand_in_of_row;             /* or -1 */
} roster;

/* `column` is the heading of the one for the marks, or NULL. Fails where the sheet cannot be filled
 * in, and lists on standard error who is unmatched. */
roster open_roster(const char *path, const char *column, bool replaces,
                   const hand_in_list *hand_ins);
void print_roster(const roster *r, const marked_class *class);
void clear_roster(roster *r);

#endif
