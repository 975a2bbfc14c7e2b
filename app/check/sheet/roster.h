/* The sheet that a course site exports, or a teacher keeps, filled in with the marks. */
#ifndef ROSTER_H
#define ROSTER_H

#include "check/class.h"
#include "check/sheet/matching.h"

typedef struct {
    const char *path;
    csv_table table;
    sheet_columns columns;
    int32_t *hand_in_of_row; /* or NO_HAND_IN */
    bool replaces;           /* the marks and comments that are there */
} roster;

/* ---- roster.c ---- */

/* `column` is the heading of the one for the marks, or NULL. Fails where the sheet cannot be filled
 * in, and lists on standard error who is unmatched. */
roster open_roster(const char *path, const char *column, bool replaces,
                   const hand_in_list *hand_ins);
/* Moodle's status for the hand-in if it says that the work was late, else NULL. It is borrowed, and
 * in the sheet's own character set. The roster may be all zeros. */
const char *lateness_in(const roster *r, int32_t index);
/* Says on standard error "what: who", and the detail if it is not NULL. */
void list_row(const roster *r, int32_t row, const char *what, const char *detail);
void clear_roster(roster *r);

/* ---- filling.c ---- */

typedef struct {
    int32_t mark;
    char *comment;
    char *trouble; /* why there is no mark, or NULL */
} roster_entry;

/* The sheet's text with an entry for each hand-in, and all else byte for byte as it was. Lists on
 * standard error what it keeps, replaces or leaves empty. The caller's. */
char *fill_roster(const roster *r, const roster_entry entries[]);

/* ---- print_roster.c ---- */

void print_roster(const roster *r, const marked_class *class);

#endif
