/* Files that the build has put into the program, since the checker needs them wherever it runs. */
#ifndef EMBEDDED_H
#define EMBEDDED_H

typedef struct {
    const char *name; /* NULL after the last */
    const char *text;
} embedded_file;

/* All in support/, which each student's program is built with. */
extern const embedded_file SUPPORT_FILES[];
/* All in page/assets/. */
extern const embedded_file PAGE_FILES[];
/* The starter, the course's answer and the classic program: of Bubble Breaker, then the botanist.
 */
extern const embedded_file COURSE_FILES[];

#endif
