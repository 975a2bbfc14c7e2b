/* The files that the teacher named, and the entries of each folder among them. */
#ifndef ENTRIES_H
#define ENTRIES_H

#include "check/submission/site_name.h"

typedef struct {
    int32_t operand; /* which of the paths that the teacher gave it is in */
    char *path;      /* from that path's last part */
    bool is_folder;  /* or an archive */
    bool has_main;   /* whatever its name ends in */
    const char *trouble;
    char **copies; /* where it is to be unpacked */
    int32_t copy_count, copy_capacity;
} listed_file;

typedef struct {
    listed_file *items; /* by operand and path, a folder just before its files */
    int32_t count, capacity;
} file_list;

/* A file, or a folder with all that is in it. */
typedef struct {
    listed_file *first, *end;
    int32_t path_length; /* of its own path, with which each of theirs starts */
    char name[MOST_NAME];
    bool is_folder;
    bool has_work; /* a program, or something unreadable that may be one */
} folder_entry;

typedef struct {
    folder_entry *items; /* the caller's */
    int32_t count, capacity;
} entry_list;

#define FOR_EACH_ENTRY(e, list)                                                                    \
    for (const folder_entry *(e) = (list)->items; (e) < (list)->items + (list)->count; (e)++)

/* The order of a file_list, for qsort and bsearch. */
int compare_files(const void *one, const void *other);
entry_list list_operands(const file_list *all);
entry_list list_entries(const folder_entry *folder);
/* Without its ending, as a text that is the caller's. */
char *stem_of(const char *name);

#endif
