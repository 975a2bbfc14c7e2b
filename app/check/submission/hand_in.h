/* What students handed in, found in the files, folders and archives that the teacher names. */
#ifndef HAND_IN_H
#define HAND_IN_H

#include "check/grade/exercise.h"

typedef struct {
    char *place;   /* as the teacher would name it: download.zip/123.zip */
    char *student; /* no two are alike */
    char *path;    /* of its source or executable; NULL where it is unusable */
    char *trouble; /* why it is unusable, or else how it is misnamed; or NULL */
    bool is_source;
    bool is_foreign; /* no such file, or none of a kind that can be handed in */
    bool is_from_download;
} hand_in;

typedef struct {
    hand_in *items;
    int32_t count, capacity;
} hand_in_list;

/* Needs the tempdir. If `may_be_classes`, a folder or archive of hand-ins gives one for each. */
hand_in_list find_hand_ins(const exercise *task, const char *const paths[], int32_t count,
                           bool may_be_classes);
/* The sources without a main beside that one. The paths and their list are the caller's. */
char **list_other_sources(const char *path, int32_t *count);
void clear_hand_ins(hand_in_list *list);

#endif
