/* The whole pages of a feedback folder. Each stands alone, with its style inside. The texts that
 * these return are the caller's. */
#ifndef PAGES_H
#define PAGES_H

#include "check/report/likeness.h"

#define NOT_PROOF                                                                                  \
    "Likeness is not proof. Short programs can be alike by chance, or through code that you gave " \
    "out. No points are taken for it."

/* ---- pages.c ---- */

/* `extra_style` names another file of assets/, or is NULL. */
void begin_page(text_buffer *out, const char *title, const char *extra_style);
const char *find_asset(const char *name);
char *write_student_page(const result *r);
/* Two sources side by side, with their matching lines coloured. */
char *write_likeness_page(const comparison *sources, const likeness *pair);

/* ---- class_page.c ---- */

typedef struct {
    const exercise *task;
    const result_list *results;
    const char *const *report_files; /* for each result */
    const comparison *sources;
    const likeness_list *pairs;
    const char *const *pair_files; /* for each pair */
} class_view;

char *write_class_page(const class_view *view);

#endif
