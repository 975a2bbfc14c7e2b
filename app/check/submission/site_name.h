/* What the course sites put into the names of the files and folders in a download. */
#ifndef SITE_NAME_H
#define SITE_NAME_H

#include "common/buffer.h"

typedef enum { NO_SITE, MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS } course_site;

enum { MOST_NAME = 256 };

typedef struct {
    course_site site;
    char student[MOST_NAME]; /* the same in all of one student's files */
    char name[MOST_NAME], id[MOST_NAME];
    bool is_late;
    int64_t attempt;          /* larger for a later one; 0 where the site keeps only the last */
    int64_t upload;           /* likewise, for the files of one attempt */
    char own_name[MOST_NAME]; /* that the student gave the file, or "" */
} site_name;

/* Only Canvas's names can be mistaken: hw1_2026_10_12.zip looks like one. */
site_name read_site_name(const char *name);
const char *name_site(course_site site);

#endif
