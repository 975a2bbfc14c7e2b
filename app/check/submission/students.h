/* Whose each file is. */
#ifndef STUDENTS_H
#define STUDENTS_H

#include "check/submission/layout.h"

/* How much of the naming was the student's doing. */
typedef enum { NAMED_BY_OTHERS, NAMED_WITHIN, NAMED_WHOLLY } naming;

typedef struct {
    listed_file *file;
    char *own_path; /* as the student made it, without what a site has added */
    naming naming;
    int64_t upload; /* larger for a later file, where the site tells */
} owned_file;

/* The later date is the later attempt, and then the download that was named later. */
typedef struct {
    int64_t date; /* 0 where the site gives none */
    int32_t download;
} attempt;

/* All but `has_earlier_attempt` is of the latest attempt. */
typedef struct {
    site_name who;
    const listed_file *first;
    int32_t path_length; /* of the part of first->path that is this student's file or folder */
    bool is_in_class;
    attempt attempt;
    bool has_earlier_attempt;
    owned_file *files;
    int32_t count, capacity;
} student_files;

typedef struct {
    student_files *items;
    int32_t count, capacity;
    text_buffer left_out;         /* the names of a class's files that are nobody's */
    const listed_file *ambiguous; /* the first in a folder that can be read both ways, or NULL */
} student_list;

#define FOR_EACH_FILE(f, student)                                                                  \
    for (const owned_file *(f) = (student)->files; (f) < (student)->files + (student)->count; (f)++)

/* `source_name` is the one that the exercise prescribes, or NULL. */
student_list find_students(const file_list *all, const char *source_name, layout_choice choice);
void clear_students(student_list *students);

#endif
