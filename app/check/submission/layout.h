/* Whether a folder is one student's work or a class's. Its entries decide, and never its name. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "check/submission/entries.h"

typedef enum { BY_CONTENTS, AS_CLASS, AS_ONE } layout_choice;

typedef enum {
    ONE_STUDENT,
    PLAIN_CLASS, /* Each entry is a student. */
    SITE_CLASS,  /* The entries have a course site's names. */
    WRAPPER,     /* It only wraps a class, which is its one folder. */
    AMBIGUOUS
} folder_kind;

/* Whether it is a file that sites and teachers keep beside the hand-ins. */
bool is_paperwork(const folder_entry *e);
bool has_site_names(const entry_list *entries);
/* Whether it surely has a course site's names, below any folders that only wrap them. */
bool is_site_download(const folder_entry *folder);
/* `source_name` is the one that the exercise prescribes, or NULL. */
folder_kind classify_folder(const folder_entry *folder, const char *source_name,
                            layout_choice choice);

#endif
