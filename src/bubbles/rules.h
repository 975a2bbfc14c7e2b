#ifndef DEW_RULES_H
#define DEW_RULES_H

#include <dewdrop/rules.h>

enum { DEW_SMALLEST_GROUP = 2 };

struct dew_rules {
    const char *name;
    const char *summary;
    int32_t square, linear, constant; /* a group of n scores square n^2 + linear n + constant */
    int32_t clear_bonus;
    int32_t usual_rows, usual_cols, usual_colours;
    bool penalises_leftovers;
    bool closes_right;                /* the side to which the columns move when one empties */
    bool slides_right;                /* bubbles also slide within their rows */
    const dew_rules *without_refills; /* NULL, unless a new column comes for each that empties */
};

/* What the end of a game adds, given how many bubbles of each colour are left. */
int64_t dew_rules_ending(const dew_rules *rules, const int32_t left[], int32_t colours);

/* "samegame, samegame-penalty, ...", for messages. */
typedef struct {
    char text[160];
} dew_rules_names;
dew_rules_names dew_list_rules(void);

#endif
