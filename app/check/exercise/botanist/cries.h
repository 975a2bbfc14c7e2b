/* His cry, among all else that a program prints, in the task's words or in its own. */
#ifndef CRIES_H
#define CRIES_H

#include "common/wording.h"

typedef enum { NO_CRY_HEARD, FOR_HELP, FOUND_IT } cry_kind;

typedef struct {
    cry_kind kind;
    int32_t line, second_line; /* of the output, from 1; or 0 */
    bool has_cell;
    dew_cell cell;
    bool is_exact;
} cry;

/* The letters of a program's own two cries, where they are not the task's; else "". */
typedef struct {
    phrase help, found;
} cry_words;

typedef struct {
    const char *items[8];
    int32_t count;
} output_list;

/* From runs on one map in which he must faint, and runs in which he cannot miss the flower. */
cry_words learn_cries(const output_list *faints, const output_list *finds);
/* The first cry counts. */
cry find_cry(const cry_words *words, const char *output);

#endif
