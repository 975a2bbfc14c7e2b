/* What students handed in, found in the files, folders and archives that the teacher names. */
#ifndef HAND_IN_H
#define HAND_IN_H

#include "check/submission/students.h"

enum { MOST_OTHER_SOURCES = 15, MOST_PROGRAMS = 12 };

/* A program that may be the one which the student meant. */
typedef struct {
    char *name;    /* as a remark calls it; NULL for an executable */
    char *folder;  /* that has its sources, and nobody else's; NULL for an executable */
    char *path;    /* of its main source or its executable */
    char **others; /* its sources without a main */
    int32_t other_count;
    bool has_task_name;
    char *misnaming; /* or NULL */
} candidate;

typedef struct {
    char *place;      /* as the teacher would name it: download.zip/123.zip */
    char *student;    /* no two are alike */
    char *name, *id;  /* as far as the download tells; else "" */
    course_site site; /* whose names the download has, and so whose id that is */
    bool is_late;
    bool is_from_download;

    candidate programs[MOST_PROGRAMS]; /* those with the task's name first */
    int32_t program_count;
    char *trouble;       /* why it is unusable, or NULL */
    bool is_our_trouble; /* Then it gets no mark, rather than 0. */
    char *remark;        /* on its attempts and programs, where it has several; or NULL */
    bool is_foreign;     /* no such file, or none of a kind that can be handed in */
} hand_in;

typedef struct {
    hand_in *items;
    int32_t count, capacity;
    char *summary; /* of what was understood, or NULL where there is no class */
} hand_in_list;

/* ---- hand_in.c ---- */

bool has_cpp_ending(const char *path);
/* Lists the student's programs, and notes in each file that marking needs where to unpack it.
 * `source_name` is the one that the exercise prescribes, or NULL for the student's number. */
void find_programs(const student_files *student, const char *source_name, hand_in *work);
/* Its remark, and which program was marked where it has several. The caller's, or NULL. */
char *complete_remark(const hand_in *work, int32_t marked);

/* ---- download.c ---- */

typedef struct {
    const char *const *paths;
    int32_t count;
    const char *source_name;
    layout_choice layout;
    const char *code_page;
} download;

/* Needs the temporary folder. Fails where a folder can be read in two ways. */
hand_in_list find_hand_ins(const download *given);
void clear_hand_ins(hand_in_list *list);

#endif
