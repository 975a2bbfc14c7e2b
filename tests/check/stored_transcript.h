/* A real program's runs, kept in a file so that it can be marked again with no compiler.
 *
 * The first line has the exercise and the source's path in the project. Each later line is one of:
 *
 *   | TEXT                      a line of output. They are numbered from 0, and each is given once.
 *   run KEY NUMBER... : LINES   a run: its input's hash, its record's numbers, and its output
 *   fatal ID LINE TEXT          these three belong to the run before
 *   stray ID LINE TEXT
 *   missing NAME
 */
#ifndef STORED_TRANSCRIPT_H
#define STORED_TRANSCRIPT_H

#include "check/grade/grade.h"

typedef struct {
    const exercise *task;
    phrase source_path; /* within the project */
    const char *text;   /* of the file */
} stored_transcript;

/* `path` is that of the stored file. What it reads is in the pool. */
stored_transcript read_stored(pool *memory, const char *path);
/* Fills in an empty transcript, which gives the stored runs and fails on any other input. */
void open_stored(transcript *t, const stored_transcript *stored);
/* The new text of the file, with the runs of `t`. It is the caller's. */
char *write_stored(const stored_transcript *stored, const transcript *t);

/* Under the options that every stored transcript is recorded with. */
result *grade_stored(const stored_transcript *stored, transcript *t);

#endif
