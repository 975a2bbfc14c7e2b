/* Whose each file is. The contents decide, and what the names have in common; the name of the
 * download itself decides nothing. */
#ifndef LAYOUT_H
#define LAYOUT_H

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

typedef struct {
    listed_file *file;
    char *own_path; /* as the student made it, without what a site has added */
    int64_t attempt, upload;
} owned_file;

/* How much of the naming was the student's doing. */
typedef enum { NAMED_BY_OTHERS, NAMED_WITHIN, NAMED_WHOLLY } naming;

typedef struct {
    site_name who;
    const listed_file *first;
    int32_t path_length; /* of the part of first->path that is this student's file or folder */
    bool is_in_class;
    naming naming;
    owned_file *files;
    int32_t count, capacity;
} student_files;

typedef enum { BY_CONTENTS, AS_CLASS, AS_ONE } layout_choice;

typedef struct {
    student_files *items;
    int32_t count, capacity;
    text_buffer left_out;         /* the names of a class's files that are nobody's */
    const listed_file *ambiguous; /* the first in a folder that can be read both ways, or NULL */
} student_list;

/* The order of a file_list, for qsort and bsearch. */
int compare_files(const void *one, const void *other);
/* `source_name` is the one that the exercise prescribes, or NULL. */
student_list find_students(const file_list *all, const char *source_name, layout_choice choice);
void clear_students(student_list *students);
/* Without its ending, as a text that is the caller's. */
char *stem_of(const char *name);

#endif
